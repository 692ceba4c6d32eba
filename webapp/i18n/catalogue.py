"""Loads the German translations. The .po files are read as they are, so there is no build step."""

from functools import cache
from pathlib import Path

GERMAN_FOLDER = Path(__file__).parent / "de"


@cache
def german() -> dict[str, str]:
    # Imported late: English-only commands start faster without Babel.
    from babel.messages.pofile import read_po

    translations: dict[str, str] = {}
    for path in sorted(GERMAN_FOLDER.glob("*.po")):
        with path.open("rb") as file:
            for message in read_po(file, locale="de", charset="utf-8", abort_invalid=True):
                if isinstance(message.id, str):
                    translations[message.id] = str(message.string)
                else:
                    translations.update(zip(message.id, message.string or (), strict=True))
    return translations
