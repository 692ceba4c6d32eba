"""Options that several commands share."""

from pathlib import Path

import click

from webapp.settings import SettingError, Settings

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Folder for the stored data. Default: your user data folder.",
)


def settings_for(data: Path | None) -> Settings:
    try:
        return Settings.from_environment(data)
    except SettingError as error:
        raise click.ClickException(str(error)) from None
