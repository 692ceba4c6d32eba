"""Decks are read with Anki's own library."""

import time
from pathlib import Path

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest
from click.testing import CliRunner

from tests.support.clients import text_of
from webapp.cli import main

QUIZ = """\
title: "Friday::judges"
questions:
  - id: gone
    kind: predict
    prompt: "<b>Now</b> [sound:x.mp3] [latex]x[/latex] {{Back}}?"
    board: &board {attacker: [{id: a1, name: Dark Magician}], defender: [{id: d1, name: Battle Ox}]}
    attack: &attack {by: a1, target: d1}
    timeline: [{chain: [{by: defender, effects: [{do: leave, monster: d1}]}]}]
  - {id: quiet, kind: predict, board: *board, attack: *attack}
"""


@pytest.fixture
def anki(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


def export(text, *options, name="friday.yaml", output="deck.apkg"):
    Path(name).write_text(text, encoding="utf-8")
    return CliRunner().invoke(main, ["export", name, "--to", "anki", "--output", output, *options])


def imported(anki, *arguments, **options):
    result = export(*arguments, **options)
    assert result.exit_code == 0, result.output
    anki.import_anki_package(ImportAnkiPackageRequest(package_path=str(Path("deck.apkg").resolve())))
    return [anki.get_card(card) for card in sorted(anki.find_cards(""))]


def test_the_front_asks_and_the_back_rules(anki):
    card, _ = imported(anki, QUIZ)
    front, back = text_of(card.question()), text_of(card.answer())
    assert "<svg" in card.question()
    assert "Battle Ox goes to the Graveyard." in front
    assert "<b>Now</b> [sound:x.mp3] [latex]x[/latex] {{Back}}?" in front
    assert card.question_av_tags() == []
    for told in ("Answer: Replay", "The defender's monsters have changed"):
        assert (told in front, told in back) == (False, True)
    assert anki.decks.name(card.did) == "Friday∷judges"


@pytest.mark.parametrize(("name", "options"), [("friday.yaml", ()), ("renamed.yaml", ("--id", "friday"))])
def test_a_corrected_set_updates_the_cards_and_keeps_their_reviews(anki, monkeypatch, name, options):
    with monkeypatch.context() as earlier:
        yesterday = time.time() - 86_400
        earlier.setattr(time, "time", lambda: yesterday)
        first, second = imported(anki, QUIZ)
    first.start_timer()
    anki.sched.answerCard(first, 4)
    first.load()

    corrected = QUIZ.replace("do: leave, monster: d1", "do: negate_attack")
    card, other = imported(anki, corrected, *options, name=name)
    assert (card.id, card.reps, card.due, other.id) == (first.id, 1, first.due, second.id)
    assert len(anki.get_review_logs(card.id)) == 1
    assert "Answer: It stops" in text_of(card.answer())


def test_another_set_gets_cards_of_its_own_in_the_language_asked_for(anki):
    imported(anki, QUIZ)
    cards = imported(anki, QUIZ, "--lang", "de", name="monday.yaml")
    assert ["Dunkler Magier" in card.question() for card in cards] == [False, False, True, True]


@pytest.mark.parametrize(
    ("text", "output", "said"),
    [
        (QUIZ.replace("kind: predict", "kind: guess"), "deck.apkg", "friday.yaml:4: "),
        (QUIZ, "missing/deck.apkg", "cannot be written"),
        (QUIZ, "friday.yaml", "the quiz file itself"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(tmp_path, monkeypatch, text, output, said):
    monkeypatch.chdir(tmp_path)
    result = export(text, output=output)
    assert (result.exit_code, said in result.stderr) == (1, True)
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == [text]
