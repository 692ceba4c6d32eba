"""The baseline: a Flask route that does nothing, served exactly as the trainer is."""

import sys

from flask import Flask

from tests.support.servers import Server
from webapp.commands import serving


class BareServer(Server):
    @property
    def command(self):
        return [sys.executable, "-m", __name__, str(self.port)]


def make_app():
    app = Flask(__name__)
    app.add_url_rule("/health", view_func=lambda: "ok")
    return app


if __name__ == "__main__":
    serving.run(make_app, "127.0.0.1", int(sys.argv[1]), "The bare route is running.")
