"""Loads the translations: a folder of .po files for each language. There is no build step."""

from functools import cache
from gettext import NullTranslations
from io import BytesIO
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def interface_languages() -> tuple[str, ...]:
    """English, which stands in the source, and every language that has a folder."""
    return ("en", *sorted({path.parent.name for path in FOLDER.glob("*/*.po")}))


@cache
def translations(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    # Imported late: English-only commands start faster without Babel.
    from babel.messages import Catalog, mofile, pofile
    from babel.support import Translations

    catalog = Catalog(language, charset="utf-8")  # brings the language's plural rule
    for path in sorted((FOLDER / language).glob("*.po")):
        with path.open("rb") as file:
            for message in pofile.read_po(file, locale=language, charset="utf-8", abort_invalid=True):
                if message.id:  # the header has none
                    catalog[message.id] = message
    compiled = BytesIO()
    mofile.write_mo(compiled, catalog)
    compiled.seek(0)
    return Translations(compiled)
