"""While nothing can be stored, the learner is told so, and the same answer can be sent again later."""

import socket
import sqlite3
import sys
from contextlib import closing, contextmanager, suppress
from random import Random
from threading import Thread

import psutil
import pytest
from sqlalchemy import make_url

from tests.support.classroom import Classroom, as_stored, send
from tests.support.servers import QuickServer
from webapp.store.opening import FILE_NAME


def assert_answers_outlast(
    classroom, fault, health, cause="the disk may be full, or the database out of reach"
):
    tasks, random = classroom.assign_new_set(6), Random(1)
    [(name, browser)] = classroom.join(1).items()
    first, second = (classroom.some_answer(task, random) for task in tasks[:2])
    assert send(browser, first).status == 200

    with fault():
        refused = send(browser, second)
        assert browser.send("GET", "/health").status == health
    assert refused.status == 503
    assert cause in refused.text
    assert refused.headers["Retry-After"]
    assert classroom.stored() == as_stored([(name, first)])

    assert second.is_graded_in(send(browser, second).text)
    assert classroom.stored() == as_stored([(name, first), (name, second)])
    assert browser.send("GET", "/health").status == 200
    log = classroom.servers[0].output
    assert "The database is unavailable" in log
    assert "Traceback" not in log


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_full_disk(own_server):
    @contextmanager
    def full_disk():
        """The kernel refuses every write past a file's first 4 kB, which leaves room for the log."""
        workers = own_server.process.children()
        usual = own_server.process.rlimit(psutil.RLIMIT_FSIZE)
        for worker in workers:
            worker.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
        yield
        for worker in workers:
            worker.rlimit(psutil.RLIMIT_FSIZE, usual)

    with Classroom(own_server) as classroom:
        assert_answers_outlast(classroom, full_disk, health=200)


def test_another_program_holds_the_database(own_server):
    @contextmanager
    def held():
        with closing(sqlite3.connect(own_server.data_dir / FILE_NAME, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    with Classroom(own_server) as classroom:
        assert_answers_outlast(classroom, held, health=200, cause="The database is busy")


class Relay:
    """The network between the server and PostgreSQL."""

    def __init__(self, host, port):
        self._target = host, port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets = []
        self._is_cut = False
        Thread(target=self._accept, daemon=True).start()

    @contextmanager
    def cut(self):
        self._is_cut = True
        self._drop_connections()
        yield
        self._is_cut = False

    def close(self):
        self._sockets.append(self._listener)
        self._drop_connections()

    def _drop_connections(self):
        while self._sockets:
            with closing(self._sockets.pop()) as each, suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self._is_cut:
                    near.close()
                    continue
                far = socket.create_connection(self._target)
                self._sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    Thread(target=self._pass_on, args=ends, daemon=True).start()

    @staticmethod
    def _pass_on(source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


@pytest.mark.postgres_only
def test_postgres_out_of_reach(tmp_path, database_url):
    direct = make_url(database_url)
    with closing(Relay(direct.host, direct.port or 5432)) as relay:
        url = direct.set(host="127.0.0.1", port=relay.port).render_as_string(hide_password=False)
        with (
            QuickServer(tmp_path / "data", MAKIMODOSHI_DATABASE_URL=url) as server,
            Classroom(server) as classroom,
        ):
            assert_answers_outlast(classroom, relay.cut, health=503)
