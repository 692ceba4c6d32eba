"""`makimodoshi serve`."""

from dataclasses import replace
from pathlib import Path

import click
from granian import Granian
from granian.constants import Interfaces

from webapp.web import create_app

from .options import data_option, settings_for


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@data_option
def command(host: str, port: int, data: Path | None) -> None:
    """Serve the trainer."""
    settings = replace(settings_for(data), host=host, port=port)
    click.echo(f"Makimodoshi is running at http://{host}:{port}/")
    server = Granian("webapp", address=host, port=port, interface=Interfaces.WSGI, blocking_threads=4)
    server.serve(target_loader=lambda: create_app(settings), wrap_loader=False)
