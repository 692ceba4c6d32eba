import os
import sys

from hypothesis import settings

# Container images often forbid .pyc files, and then each server that a test starts compiles its imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

pytest_plugins = ["tests.support.databases", "tests.support.clients", "tests.support.servers"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
