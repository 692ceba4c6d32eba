"""The baselines, served as the trainer is: a route that does nothing, and one that only writes durably."""

import sqlite3
import sys
from functools import partial
from threading import Lock

from flask import Flask

from tests.support.servers import Server
from webapp.commands import serving


class BareServer(Server):
    @property
    def command(self):
        return [sys.executable, "-m", __name__, str(self.port), f"{self.data_dir}.sqlite"]


def make_app(path):
    database, writer = sqlite3.connect(path, isolation_level=None, check_same_thread=False), Lock()
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
    database.execute("CREATE TABLE IF NOT EXISTS t (x)")

    def write():
        with writer:
            database.execute("INSERT INTO t VALUES (1)")
        return "ok"

    app = Flask(__name__)
    app.add_url_rule("/health", view_func=lambda: "ok")
    app.add_url_rule("/write", view_func=write)
    return app


if __name__ == "__main__":
    serving.run(partial(make_app, sys.argv[2]), "127.0.0.1", int(sys.argv[1]), "The bare route is running.")
