"""A fresh database for each test: SQLite, and a schema on the server that MAKIMODOSHI_TEST_POSTGRES names."""

import os
import secrets
import shutil
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import make_url

from tests.support.rows import put_back, restart_ids
from webapp.store import open_database, tables

POSTGRES = os.environ.get("MAKIMODOSHI_TEST_POSTGRES")
_DATA_FIXTURES = ("data_dir", "database_url")


def pytest_collection_modifyitems(config, items):
    unwanted = {item for item in items if _is_on_the_wrong_database(item)}
    config.hook.pytest_deselected(items=list(unwanted))
    items[:] = [item for item in items if item not in unwanted]


def _is_on_the_wrong_database(item):
    if "database_server" not in item.fixturenames:
        return False
    if item.callspec.params["database_server"]:
        return bool(item.get_closest_marker("sqlite_only"))
    return bool(POSTGRES and item.get_closest_marker("postgres_only"))


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgres_only") and not POSTGRES:
        pytest.skip("MAKIMODOSHI_TEST_POSTGRES names no server")


@pytest.fixture(
    scope="session",
    params=[None, POSTGRES] if POSTGRES else [None],
    ids=lambda url: "postgres" if url else "sqlite",
)
def database_server(request):
    """Whatever leads here runs once on each database."""
    return request.param


@contextmanager
def fresh_database_url(server_url):
    """The URL of an empty schema that is dropped afterwards, or None without a PostgreSQL server."""
    if not server_url:
        yield None
        return
    import psycopg

    schema = f"test_{secrets.token_hex(8)}"
    url = make_url(server_url).set(drivername="postgresql")
    with psycopg.connect(url.render_as_string(hide_password=False), autocommit=True) as server:
        server.execute(f"CREATE SCHEMA {schema}")
        try:
            url = url.update_query_dict({"options": f"-csearch_path={schema}", "application_name": schema})
            yield url.render_as_string(hide_password=False)
        finally:
            server.execute(f"DROP SCHEMA {schema} CASCADE")


@pytest.fixture
def database_url(database_server):
    with fresh_database_url(database_server) as url:
        yield url


@pytest.fixture(scope="session")
def migrated_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrated") / "data"
    open_database(folder, None).close()
    return folder


@pytest.fixture
def data_dir(tmp_path, migrated_folder, database_server):
    """`tmp_path / "data"`. On SQLite it holds a copy of an empty database, which saves migrating one."""
    return tmp_path / "data" if database_server else shutil.copytree(migrated_folder, tmp_path / "data")


@pytest.fixture(scope="session")
def kept_schema(database_server):
    with fresh_database_url(database_server) as url:
        yield url


@pytest.fixture
def database(request, kept_schema, tmp_path):
    """Empty. Migrating a schema takes longer than most tests, so one is emptied and used again.

    A test that reaches for the data too, as through `database_url`, gets a new one.
    """
    if kept_schema and not reaches_for_the_data(request):
        with closing(open_database(tmp_path, kept_schema)) as db:
            put_back(db, dict.fromkeys(tables.metadata.sorted_tables))
            restart_ids(db)
            yield db
    else:
        with closing(open_database(*map(request.getfixturevalue, _DATA_FIXTURES))) as db:
            yield db


def reaches_for_the_data(request):
    """Whether the test names its folder or URL, or has an app whose `database` it also opens."""
    names = set(request.fixturenames)
    return bool(names & set(_DATA_FIXTURES)) or {"web_app", "database"} <= names
