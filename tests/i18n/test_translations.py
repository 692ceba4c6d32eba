from collections import defaultdict
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from webapp.i18n import FOLDER, Localized, listed, msg

ROOT = Path(__file__).parents[2]
KEYWORDS = {"_": None, "gettext": None, "msg": None, "ngettext": (1, 2), "nmsg": (1, 2)}


@pytest.fixture(scope="module")
def used():
    found = {}
    for folder, pattern, method in (("webapp", "**.py", "python"), ("templates", "**.html", "jinja2")):
        options = {pattern: {"silent": "false"}}
        for file, line, message, *_ in extract_from_dir(
            ROOT / folder, [(pattern, method)], options, KEYWORDS
        ):
            english = message if isinstance(message, str) else message[:2]
            found[english] = f"{folder}/{file}:{line}"
    return found


@pytest.fixture(scope="module")
def german():
    """For each English text, or pair of singular and plural, its translation in each file that has it."""
    versions = defaultdict(dict)
    for path in (FOLDER / "de").glob("*.po"):
        with path.open("rb") as file:
            for message in read_po(file, locale="de", charset="utf-8"):
                if message.id:
                    versions[message.id][path.name] = message.string
    return dict(versions)


def forms(text):
    return [text] if isinstance(text, str) else text


def placeholders(text):
    return [{name for _, name, _, _ in Formatter().parse(form) if name} for form in forms(text)]


def test_every_text_has_a_german_translation(used, german):
    done = {english for english, files in german.items() if all(all(forms(de)) for de in files.values())}
    missing = [f"{place}: {english}" for english, place in used.items() if english not in done]
    assert used
    assert not missing, "\n".join(missing)


def test_no_translation_is_left_over(used, german):
    unused = sorted(map(str, set(german) - set(used)))
    assert not unused, "\n".join(unused)


def test_translations_keep_their_placeholders(german):
    pairs = [(en, de) for en, files in german.items() for de in files.values()]
    assert [en for en, de in pairs if placeholders(en) != placeholders(de)] == []


def test_each_text_is_translated_once(german):
    assert {english: list(files) for english, files in german.items() if len(files) > 1} == {}


def test_texts_nest_and_fall_back_to_the_language_they_have():
    names = listed([Localized("Battle Ox", "Kampfochse"), Localized(de="Elfe"), "{x}"])
    assert names.render("en") == "Battle Ox, Elfe and {x}"
    assert msg("{names}!", names=names).render("de") == "Kampfochse, Elfe und {x}!"
