"""The `makimodoshi` command."""

from pkgutil import resolve_name

import click

_COMMANDS = {
    "serve": "serve:serve",
    "judge": "judge:judge_lines",
    "play": "play:play",
    "check": "check:check",
    "export": "export:export",
    "cards": "cards:card_list",
    "backup": "data:backup",
    "restore": "data:restore",
    "teachers": "teachers:accounts",
    "reset-password": "teachers:reset_password",
}


class _LazyCommands(click.Group):
    """Imports a command only when it is run, so that `judge` does not wait for Flask and SQLAlchemy."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = resolve_name(f"webapp.commands.{_COMMANDS[cmd_name]}")
        return command


@click.group(cls=_LazyCommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="makimodoshi")
def main() -> None:
    """A trainer for the Yu-Gi-Oh! replay rule."""
