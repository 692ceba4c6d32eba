"""Decks are read with Anki's own library."""

import time
from pathlib import Path

import click
import genanki
import pytest
from anki.collection import Collection, ImportAnkiPackageRequest
from click.testing import CliRunner

from tests.support.authoring import OwnSet, confirm, offer, upload
from tests.support.clients import text_of
from tests.support.teaching import new_teacher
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


@pytest.fixture(autouse=True)
def settings_folder(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("settings")
    monkeypatch.setattr(click, "get_app_dir", lambda name: folder / name)


@pytest.fixture
def on_day(monkeypatch):
    """Sets the trainer's clock so many days from now. Anki keeps the real one."""
    today = time.time()
    return lambda days: monkeypatch.setattr(time, "time", lambda: today + days * 86_400)


@pytest.fixture
def anki(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


def export(text, *options, name="friday.yaml", output="deck.apkg"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return CliRunner().invoke(main, ["export", name, "--to", "anki", "--output", output, *options])


def imported(anki, *arguments, **options):
    result = export(*arguments, **options)
    assert result.exit_code == 0, result.output
    return cards_after_import(anki)


def cards_after_import(anki):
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
def test_a_corrected_set_updates_the_cards_and_keeps_their_reviews(anki, name, options):
    first, second = imported(anki, QUIZ)
    first.start_timer()
    anki.sched.answerCard(first, 4)
    first.load()

    corrected = QUIZ.replace("do: leave, monster: d1", "do: negate_attack")
    card, other = imported(anki, corrected, *options, name=name)
    assert (card.id, card.reps, card.due, other.id) == (first.id, 1, first.due, second.id)
    assert len(anki.get_review_logs(card.id)) == 1
    assert "Answer: It stops" in text_of(card.answer())


@pytest.mark.parametrize("source", ["file", "server"])
def test_only_a_changed_question_replaces_a_learners_edits(anki, web_app, on_day, source):
    teacher = new_teacher(web_app)
    own = OwnSet(teacher, upload(teacher, QUIZ))

    def notes_after_import(text):
        if source == "file":
            return [card.note() for card in imported(anki, text)]
        confirm(own, offer(own, text.encode()))
        Path("deck.apkg").write_bytes(own.get("/deck.apkg").data)
        return [card.note() for card in cards_after_import(anki)]

    for note in notes_after_import(QUIZ):
        note["Back"] += "My own note"
        note.add_tag("hard")
        anki.update_note(note)

    def kept(text):
        return ["My own note" in note["Back"] and "hard" in note.tags for note in notes_after_import(text)]

    on_day(1)
    assert kept(QUIZ) == [True, True]
    on_day(2)
    corrected = QUIZ.replace("do: leave, monster: d1", "do: negate_attack")
    inserted = "  - {id: new, kind: predict, board: *board, attack: *attack}\n  - {id: quiet"
    assert kept(corrected.replace("  - {id: quiet", inserted)) == [False, True, False]


def test_a_lessons_deck_keeps_its_stamps(anki, client, on_day):
    def changed_by_import():
        Path("deck.apkg").write_bytes(client.get("/quizzes/first-steps/deck.apkg").data)
        request = ImportAnkiPackageRequest(package_path=str(Path("deck.apkg").resolve()))
        log = anki.import_anki_package(request).log
        return len(log.new) + len(log.updated)

    assert changed_by_import() == 12
    on_day(1)
    assert changed_by_import() == 0


def test_two_files_of_one_name_keep_their_own_cards_and_a_moved_file_is_known(anki, on_day):
    other = QUIZ.replace("Battle Ox", "Mystical Elf")
    for day, (text, name) in enumerate([(QUIZ, "7a/quiz.yaml"), (other, "7b/quiz.yaml")] * 2):
        on_day(day)
        cards = imported(anki, text, name=name)
    assert ["Mystical Elf" in card.question() for card in cards] == [False, False, True, True]
    Path("7b/quiz.yaml").unlink()
    on_day(5)
    cards = imported(anki, other.replace("Mystical Elf", "Baby Dragon"), name="8b/quiz.yaml")
    assert ["Baby Dragon" in card.question() for card in cards] == [False, False, True, True]


def test_a_deck_of_the_last_release_is_updated(anki):
    fields = [{"name": name} for name in ("Title", "Front", "Back")]
    template = {"name": "Ruling", "qfmt": "{{Front}}", "afmt": "{{Back}}"}
    note_type, deck = genanki.Model(1_738_204_519, "Makimodoshi", fields, [template]), genanki.Deck(7, "Old")
    guid = genanki.guid_for("makimodoshi", ascii(("friday", "gone")))
    deck.add_note(genanki.Note(note_type, ["Old", "Old front", "Old back"], guid=guid))
    genanki.Package(deck).write_to_file("deck.apkg", timestamp=time.time() - 60)
    (old,) = cards_after_import(anki)
    card, _ = imported(anki, QUIZ)
    assert (card.id, "Answer: Replay" in text_of(card.answer())) == (old.id, True)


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
