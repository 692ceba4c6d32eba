"""The `makimodoshi` command."""

from importlib import import_module

import click

_COMMANDS = ("serve", "judge", "play", "check", "export", "cards", "backup", "restore", "reset-password")


class _LazyCommands(click.Group):
    """Imports a command only when it is run, so that `judge` does not wait for Flask and SQLAlchemy."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"webapp.commands.{cmd_name.replace('-', '_')}").command
        return command


@click.group(cls=_LazyCommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="makimodoshi")
def main() -> None:
    """A trainer for the Yu-Gi-Oh! replay rule."""
