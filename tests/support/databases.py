"""A fresh database for each test: SQLite, or a schema on the server that MAKIMODOSHI_TEST_POSTGRES names."""

import os
import secrets
import shutil
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import make_url

from webapp.store import open_database

POSTGRES = os.environ.get("MAKIMODOSHI_TEST_POSTGRES")

needs_postgres = pytest.mark.skipif(not POSTGRES, reason="MAKIMODOSHI_TEST_POSTGRES names no server")


def pytest_itemcollected(item):
    if "database_server" in item.fixturenames or needs_postgres.mark in item.iter_markers():
        item.add_marker("database")


@pytest.fixture(scope="session")
def database_server():
    """Whatever leads here can run on either database, and is selected by `-m database`."""
    return POSTGRES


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
def data_dir(tmp_path, migrated_folder):
    """`tmp_path / "data"`. On SQLite it holds a copy of an empty database, which saves migrating one."""
    return tmp_path / "data" if POSTGRES else shutil.copytree(migrated_folder, tmp_path / "data")


@pytest.fixture
def database(data_dir, database_url):
    with closing(open_database(data_dir, database_url)) as db:
        yield db
