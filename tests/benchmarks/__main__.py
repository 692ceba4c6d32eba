"""`scripts/bench`. The method is described in docs/performance.md."""

import os
import platform
import signal
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.support.servers import ROOT

from .figures import WrongResult

NAMES = (
    "judge",
    "play",
    "check",
    "drop",
    "longest",
    "answer",
    "hall",
    "memory",
    "strangers",
    "links",
    "growth",
    "export",
    "history",
    "listing",
    "rating",
    "cards",
    "puzzle",
    "editor",
    "revisits",
    "importing",
    "phone",
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names):
    """Run the benchmarks named, or all. The exit status is 1 if a target is missed or a result is wrong."""
    click.echo(f"{os.cpu_count()} cores, {platform.platform()}, Python {platform.python_version()}")
    # As on Ctrl-C, so that the servers and their data are cleared away.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    passed = [_run(name) for name in names or NAMES]
    sys.exit(0 if all(passed) else 1)


def _run(name):
    click.echo(f"\n== {name}")
    # Beside the checkout's files, since /tmp is often held in memory, where a durable write costs nothing.
    with TemporaryDirectory(prefix=".bench-", dir=ROOT) as folder:
        Path(folder, ".gitignore").write_text("*")
        try:
            figures = list(import_module(f"{__package__}.{name}").measure(Path(folder)))
        except WrongResult as error:
            click.echo(f"WRONG {error}")
            return False
    for figure in figures:
        click.echo(figure)
    return all(figure.met for figure in figures)


main(prog_name="scripts/bench")
