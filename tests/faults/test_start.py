"""What stands in the way of a start is one line and a failing status, from the real command."""

import socket
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.support.servers import ROOT, Server, free_port
from webapp.store import open_database
from webapp.store.opening import FILE_NAME


def refusal(server, *flags):
    command = [*server.command, *flags]
    ended = subprocess.run(
        command, cwd=ROOT, env=server.environment, capture_output=True, text=True, timeout=90
    )
    assert (ended.returncode, ended.stdout) == (1, "")
    [line] = ended.stderr.splitlines()
    return line


def test_a_port_that_another_program_holds(tmp_path):
    server = Server(tmp_path / "data")
    with socket.create_server(("127.0.0.1", server.port)):
        assert f"Port {server.port} is in use." in refusal(server)
    assert not server.data_dir.exists()


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
def test_a_port_that_an_earlier_start_holds(shared_server, host):
    assert f"Port {shared_server.port} is in use." in refusal(shared_server, "--host", host)


def test_a_malformed_host(tmp_path):
    assert "'192.168..1' is not an address" in refusal(Server(tmp_path / "data"), "--host", "192.168..1")


def test_a_data_folder_that_cannot_be_written(tmp_path):
    # Below a file, since root may write to a folder whatever its permissions.
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    assert f"The data folder {folder} cannot be written" in refusal(Server(folder))


def test_a_database_from_a_newer_release_is_left_untouched(tmp_path):
    folder = tmp_path / "data"
    open_database(folder, None).close()
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert "newer release" in refusal(Server(folder))
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_a_database_out_of_reach_is_named_without_its_password(tmp_path):
    place = f"127.0.0.1:{free_port()}/replay"
    line = refusal(Server(tmp_path / "data", MAKIMODOSHI_DATABASE_URL=f"postgresql://judge:hush@{place}"))
    assert f"{place} cannot be used" in line
    assert "hush" not in line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PUBLIC_URL", "replay.example.org"),
        ("DATABASE_URL", "mysql://judge:hush@127.0.0.1/replay"),
        ("LIMITER_URL", "redis://:hush@127.0.0.1:99999"),
        ("SECRET_KEY", "hush"),
    ],
)
def test_a_bad_setting_is_named_without_its_secret(tmp_path, name, value):
    line = refusal(Server(tmp_path / "data", **{f"MAKIMODOSHI_{name}": value}))
    assert f"MAKIMODOSHI_{name} must" in line
    assert "hush" not in line
