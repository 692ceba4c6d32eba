import gc
import os
import sys

from hypothesis import HealthCheck, settings

# Container images often forbid .pyc files, and then each server that a test starts compiles its imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

pytest_plugins = [
    "tests.support.databases",
    "tests.support.clients",
    "tests.support.servers",
    "tests.support.school",
    "tests.store.school",
]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# The default has the collector walk every module and every case again and again.
gc.set_threshold(50_000, 20, 20)


def pytest_collection_finish():
    gc.freeze()
