import os
import re
import signal
import socket
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import psutil
import pytest

from tests.support.servers import PATIENCE, QuickServer, Server
from tests.support.wire import Board, Browser, greeting, wait_until
from webapp.commands.serving.listening import CannotListen, free_address
from webapp.store import open_database, teachers
from webapp.web.guards.security import MAX_REQUEST_BYTES

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
FORM = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}


def connect(server):
    return HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)


def ask(connection, method, path, body=None, headers=()):
    connection.request(method, path, body, dict(headers))
    response = connection.getresponse()
    return response.status, response.read().decode()


def has_ended(process):
    try:
        # Without an init that collects them, as in a container, orphans stay zombies.
        return process.status() == psutil.STATUS_ZOMBIE and process.num_threads() == 1
    except psutil.NoSuchProcess:
        return True


def assert_all_ended(processes, port):
    wait_until(lambda: all(map(has_ended, processes)))
    assert free_address("127.0.0.1", port)


class SpawningServer(Server):
    """Starts its worker as Windows and macOS do."""

    @property
    def command(self):
        program = "import multiprocessing as m, webapp.cli as c; m.set_start_method('spawn'); c.main()"
        return [sys.executable, "-c", program, *super().command[3:]]


def test_prints_its_address_and_a_link_that_opens_the_first_account(tmp_path):
    with Server(tmp_path / "data") as server:
        lines = greeting(server).splitlines()
        assert lines[0] == f"Makimodoshi is running at {server.url}/"
        assert len(lines) == 4
        assert lines[2].endswith(f"{sys.executable} -m webapp cards fetch --data {tmp_path / 'data'}")
        path = re.search(rf"{server.url}(/\S+)", lines[1])[1]
        status, page = ask(connect(server), "GET", path)
    assert status == 200
    assert 'type="password"' in page


def test_prints_no_link_once_there_is_a_teacher(tmp_path):
    with closing(open_database(tmp_path / "data", None)) as db:
        teachers.sign_up(db, teachers.first_invitation(db), "Judge", "a long enough password")
    with QuickServer(tmp_path / "data") as server:
        assert greeting(server) == f"Makimodoshi is running at {server.url}/\nPress Ctrl-C to stop.\n"


def test_prints_the_public_address_and_puts_the_link_there(tmp_path):
    with QuickServer(tmp_path / "data", MAKIMODOSHI_PUBLIC_URL="https://replay.example.org/") as server:
        _, public, link, *_ = greeting(server).splitlines()
    assert public == "Its public address is https://replay.example.org/"
    assert re.search(r" https://replay\.example\.org/\w", link)


def test_on_every_interface_it_prints_addresses_of_this_machine(tmp_path):
    with QuickServer(tmp_path / "data", "--host", "0.0.0.0") as server:
        printed = greeting(server)
    own = {entry.address for entries in psutil.net_if_addrs().values() for entry in entries}
    hosts = set(re.findall(rf"http://([\d.]+):{server.port}/", printed))
    assert hosts <= own
    assert ("Phones on the same network" in printed) == (hosts != {"127.0.0.1"})
    assert ("on no network" in printed) == (hosts == {"127.0.0.1"})


def test_takes_a_host_name(tmp_path):
    with QuickServer(tmp_path / "data", "--host", "localhost") as server:
        assert f"running at {server.url}/" in greeting(server)


def test_an_address_of_another_machine_cannot_be_bound():
    with pytest.raises(CannotListen, match=r"'203\.0\.113\.7' is not an address of this machine"):
        free_address("203.0.113.7", 8000)


@posix
@pytest.mark.parametrize("kind", [Server, SpawningServer])
@pytest.mark.parametrize("stop", ["Ctrl-C", "SIGTERM"])
def test_stops_quietly_with_a_browser_connected(tmp_path, kind, stop):
    with kind(tmp_path / "data") as server, closing(connect(server)) as browser:
        printed = greeting(server)
        assert ask(browser, "GET", "/sandbox")[0] == 200
        workers = server.process.children(recursive=True)
        # A terminal sends Ctrl-C to every process; a service manager may send SIGTERM to the first alone.
        for process in [server.process, *workers] if stop == "Ctrl-C" else [server.process]:
            process.send_signal(signal.SIGINT if stop == "Ctrl-C" else signal.SIGTERM)
        assert server.process.wait(PATIENCE) == 0
        assert server.output == printed
        assert_all_ended(workers, server.port)


@posix
@pytest.mark.parametrize(
    ("kind", "name"), [(Server, "SIGKILL"), (SpawningServer, "SIGKILL"), (Server, "SIGHUP")]
)
def test_no_worker_outlives_the_main_process(tmp_path, kind, name):
    if name == "SIGHUP" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        pytest.skip("under nohup the server rightly ignores SIGHUP")
    with kind(tmp_path / "data") as server:
        workers = server.process.children(recursive=True)
        assert workers
        os.kill(server.process.pid, getattr(signal, name))
        assert_all_ended(workers, server.port)


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("size", [MAX_REQUEST_BYTES + 1, 10 * MAX_REQUEST_BYTES])
def test_an_oversized_upload_gets_its_message(shared_server, size, chunked):
    body = b"a=".ljust(size, b"x")
    with closing(connect(shared_server)) as connection:
        status, text = ask(connection, "POST", "/sandbox/moves", iter([body]) if chunked else body, FORM)
        assert (status, text) == (413, "That is too large to send: the limit is 3 MB.")
        assert ask(connection, "GET", "/health")[0] == 200


def test_a_chunked_form_arrives_whole(shared_server):
    with closing(Browser(shared_server)) as browser:
        board = Board(browser, "/sandbox")
        body = board.form(do="drop", card="d1", zone="graveyard", **{"from": "field"}).encode()
        whole = browser.send("POST", board.url, body, htmx=True)
        chunked = browser.send("POST", board.url, iter([body[:9], body[9:]]), htmx=True)
    assert (chunked.status, chunked.text) == (200, whole.text)


def test_phones_that_stall_in_mid_request_hold_nobody_up(shared_server):
    with ExitStack() as stack:
        for _ in range(20):
            phone = stack.enter_context(socket.create_connection(("127.0.0.1", shared_server.port), 60))
            phone.sendall(b"POST /sandbox/moves HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\naction=")
        assert ask(stack.enter_context(closing(connect(shared_server))), "GET", "/health")[0] == 200
        phone.shutdown(socket.SHUT_WR)
        assert phone.recv(100).startswith(b"HTTP/1.1 400")


@posix
def test_holds_more_idle_connections_than_a_hall_opens(shared_server):
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2048), hard))
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, (soft, hard))
        for _ in range(300 * 6):
            # Shorter than the 30 s after which the server drops an idle connection and so makes room.
            connection = HTTPConnection("127.0.0.1", shared_server.port, timeout=15)
            assert ask(stack.enter_context(closing(connection)), "GET", "/health")[0] == 200


class DeafServer(Server):
    """As on Windows, Ctrl-C does not wake its main thread."""

    @property
    def command(self):
        program = (
            "import signal, threading; from webapp.cli import main;"
            "threading.Thread(target=threading.Event().wait, daemon=True).start();"
            "signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]); main()"
        )
        return [sys.executable, "-c", program, *super().command[3:]]


@posix
def test_ctrl_c_stops_the_server_even_if_it_does_not_wake_the_main_thread(tmp_path):
    with DeafServer(tmp_path / "data") as server:
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        assert "Traceback" not in server.output
