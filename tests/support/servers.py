"""The real server, started on loopback as a user would start it."""

import multiprocessing
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

import psutil
import pytest
from ephemeral_port_reserve import reserve

from tests.support.apps import compiled_templates, quick_app
from webapp.cli import main
from webapp.commands import serve

ROOT = Path(__file__).parents[2]
# Seconds to wait for anything that must come. Only a test that fails waits so long, or a very busy machine.
PATIENCE = 90


def free_port():
    """The system offers it to nobody else for a minute, so no other test takes it while a server starts."""
    return reserve()


def clean_environment():
    return {name: value for name, value in os.environ.items() if not name.startswith("MAKIMODOSHI_")}


class Server:
    def __init__(self, data_dir, *flags, **environment):
        self.data_dir = Path(data_dir)
        self.flags = flags
        self.environment = {**clean_environment(), **environment}
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.data_dir.with_name(f"server-{self.port}.log")
        self.process = None

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")

    @property
    def command(self):
        return [sys.executable, "-m", "webapp", "serve", "--port", str(self.port), "--data", self.data_dir]

    def start(self):
        self.process = self._launch()
        deadline = time.monotonic() + PATIENCE
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.02)
        return self

    def _launch(self):
        with self.log.open("w") as log:
            command = [*self.command, *self.flags]
            return psutil.Popen(command, cwd=ROOT, env=self.environment, stdout=log, stderr=subprocess.STDOUT)

    def kill(self):
        """SIGKILL for the server and its workers."""
        with suppress(psutil.NoSuchProcess):
            processes = [self.process, *self.process.children(recursive=True)]
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        self.process.wait()
        while self._answers():
            time.sleep(0.02)

    def megabytes(self):
        """The resident sizes of all its processes."""
        return (
            sum(each.memory_info().rss for each in (self.process, *self.process.children(recursive=True)))
            / 1e6
        )

    def _answers(self):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request("GET", "/health")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class QuickServer(Server):
    """The same command in processes of its own, but forked from one that has imported it already.

    Importing and compiling take most of a start. Use `Server` where the start is what is tested.
    """

    def _launch(self):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, "tests.support.preloaded"])
        arguments = [*map(str, self.command[3:]), "--workers", "1", *self.flags]
        self.log.write_text("")
        child = context.Process(
            target=_run_forked, args=(arguments, self.environment, self.log, compiled_templates())
        )
        child.start()
        return _Forked(child)


class _Forked(psutil.Process):
    """What `Server` needs of a `psutil.Popen`."""

    def __init__(self, child):
        super().__init__(child.pid)
        self._child = child

    def poll(self):
        return self._child.exitcode

    def wait(self, timeout=None):
        self._child.join(timeout)
        return self.poll()


def _run_forked(arguments, environment, log, templates):
    os.environ.clear()
    os.environ.update(environment)
    with log.open("w") as file:
        os.dup2(file.fileno(), sys.stdout.fileno())
        os.dup2(file.fileno(), sys.stderr.fileno())
    multiprocessing.set_start_method("fork", force=True)  # for the worker
    serve.create_app = partial(quick_app, templates=templates)
    main(arguments)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """For tests that need no data of their own."""
    with QuickServer(tmp_path_factory.mktemp("shared") / "data") as server:
        yield server


@pytest.fixture
def own_server(tmp_path, migrated_folder):
    with QuickServer(shutil.copytree(migrated_folder, tmp_path / "data")) as server:
        yield server
