"""Plurals follow each language's own rule, and a further language is only its folder."""

import shutil

import pytest

from tests.support.authoring import new_set
from tests.support.clients import attribute_values
from tests.support.teaching import new_teacher
from webapp import i18n
from webapp.i18n import Localized, gettext, nmsg, speaking

TRIES = (
    "Too many wrong tries. Try again in {count} minute.",
    "Too many wrong tries. Try again in {count} minutes.",
)
POLISH = f"""
msgid "Puzzles"
msgstr "Zagadki"

msgid "{TRIES[0]}"
msgid_plural "{TRIES[1]}"
msgstr[0] "{{count}} minutę"
msgstr[1] "{{count}} minuty"
msgstr[2] "{{count}} minut"
"""


@pytest.fixture
def polish(tmp_path, monkeypatch):
    shutil.copytree(i18n.FOLDER / "de", tmp_path / "i18n/de")
    (tmp_path / "i18n/pl").mkdir()
    (tmp_path / "i18n/pl/common.po").write_text(POLISH, encoding="utf-8")
    monkeypatch.setattr(i18n, "FOLDER", tmp_path / "i18n")
    i18n.interface_languages.cache_clear()
    yield
    i18n.interface_languages.cache_clear()


@pytest.mark.parametrize(
    ("language", "endings"),
    [
        ("en", ["0 minutes.", "1 minute.", "2 minutes.", "5 minutes.", "22 minutes."]),
        ("pl", ["0 minut", "1 minutę", "2 minuty", "5 minut", "22 minuty"]),
    ],
)
def test_plurals_follow_the_language(polish, language, endings):
    texts = [nmsg(*TRIES, count).render(language) for count in (0, 1, 2, 5, 22)]
    assert [" ".join(text.split()[-2:]) for text in texts] == endings


def test_german_has_the_singular_for_one_alone():
    assert ["Minuten" in nmsg(*TRIES, count).render("de") for count in (0, 1, 2)] == [True, False, True]


def test_an_empty_text_stays_empty():
    with speaking("de"):
        assert gettext("") == ""


def test_a_further_language_is_offered_and_falls_back_to_english(polish, client):
    assert attribute_values(client.get("/").text, "data-language") == ["de", "pl"]
    page = client.get("/", headers={"Accept-Language": "pl-PL,en;q=0.5"}).text
    assert '<html lang="pl">' in page
    assert ">Zagadki<" in page
    assert ">Sandbox<" in page
    assert Localized("Battle Ox", "Kampfochse").render("pl") == "Battle Ox"
    for path in ("/sandbox", "/rule", "/quizzes/first-steps/1/1"):
        assert client.get(path + "?lang=pl").status_code == 200


def test_a_teacher_who_reads_a_further_language_writes_the_english_texts(polish, web_app):
    teacher = new_teacher(web_app)
    own = new_set(teacher)
    page = teacher.get(f"/teach/sets/{own.id}?lang=pl").text
    assert '<html lang="pl">' in page
    assert "In German" in page
