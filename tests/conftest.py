from hypothesis import settings

pytest_plugins = ["tests.support.databases", "tests.support.clients", "tests.support.servers"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
