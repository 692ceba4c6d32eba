"""Answers that release 0.2.0 stored, and answers of today after a later correction."""

import json
import re
from copy import deepcopy
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from tests.support.clients import Duel, attribute_values, text_of
from tests.support.duels import Table
from tests.support.puzzles import PUZZLES, SURVIVAL, play_out
from tests.support.teaching import path_in
from webapp.engine import read_step
from webapp.learning import puzzles
from webapp.quiz import kinds
from webapp.quiz.files import load_stored_question, stored_question
from webapp.quiz.puzzles.answers import finished_line, first_edition_key, wins_today
from webapp.quiz.puzzles.first_edition import plays_as_then
from webapp.quiz.puzzles.lines import first_choice
from webapp.store import practice, tables
from webapp.store.tries import Graded, OutOfTurn
from webapp.store.viewers import Viewer

_LINES = Path(__file__).with_name("answers.jsonl").read_text(encoding="utf-8").splitlines()
RECORDS = {record["name"]: record for record in map(json.loads, _LINES)}
SHOWN = [name for name in RECORDS if name != "corrected"]
LOST_AT_A_TABLE = ["bait-and-switch", "hold-your-fire", "the-smallest-finishes-it", "patience-pays"]


def question_of(name):
    return load_stored_question(RECORDS[name]["question"], "wiki")


@pytest.fixture
def stored(client, web_app):
    """Stores an answer for the client's learner, and gives the path of its page."""
    play_out(Duel(client, "/puzzles/too-late-for-the-cylinder"), PUZZLES["too-late-for-the-cylinder"])
    db = web_app.extensions["database"]
    with db.read() as connection:
        learner_id = connection.scalar(select(tables.learners.c.id))

    def store(name, document, answer, try_number=1):
        practice.record(
            db, learner_id, name, try_number, Graded(answer["response"], answer["correct"]), document
        )
        kind, *parts = name.split(":")
        if kind == "daily":
            return "/daily"
        return "/".join(["/puzzles/endless" if kind == "endless" else "/puzzles", *parts])

    return store


def test_wins_and_losses_were_recorded():
    assert {answer["correct"] for name in SHOWN for answer in RECORDS[name]["answers"]} == {True, False}


@pytest.mark.parametrize("name", SHOWN)
def test_an_answer_gives_the_game_and_the_mistake_that_the_learner_saw(name):
    question = question_of(name)
    for answer in RECORDS[name]["answers"]:
        line = finished_line(question, answer["response"])
        assert line.position.game.timeline == tuple(map(read_step, answer["timeline"]))
        assert (line.mistake and len(line.mistake.after.own_plies)) == answer["mistake"]
        assert kinds.grade(question, answer["response"]).correct == answer["correct"]


@pytest.mark.parametrize("name", SHOWN)
def test_its_page_opens_with_its_grade_and_its_game(client, stored, monkeypatch, name):
    monkeypatch.setattr(puzzles, "today", lambda: date(2026, 12, 28))
    for try_number, answer in enumerate(RECORDS[name]["answers"], 1):
        board = Duel(client, stored(name, RECORDS[name]["question"], answer, try_number))
        assert board.values("data-result") == ["right" if answer["correct"] else "wrong"]
        assert board.values("data-stored") == []
        links = [link for step in answer["timeline"] for link in step.get("chain", ())]
        told = re.findall(r"(?:You play|Your opponent plays) (.+?)[:.]", board.text)
        assert told == [link["card"] for link in links[len(question_of(name).scenario.links) :]]
        assert (f"Your move {answer['mistake']} threw it away" in board.text) != answer["correct"]
        assert board.send("step_through").status_code == 200


@pytest.mark.parametrize("puzzle_id", LOST_AT_A_TABLE)
def test_a_puzzle_that_a_real_opponent_would_save_stays_playable_and_says_so(client, stored, puzzle_id):
    name = f"puzzle:{puzzle_id}"
    question, record = question_of(name), RECORDS[name]
    assert not first_choice(question).node.wins
    assert (kinds.has_key(question), bool(first_edition_key(question))) == (False, True)
    loss = next(answer for answer in record["answers"] if not answer["correct"])
    board = Duel(client, stored(name, record["question"], loss)).act("retry")
    assert "data-first-edition" in board.html
    assert play_out(board, question).values("data-result") == ["right"]


@pytest.mark.parametrize(("puzzle_id", "is_mended"), [("hold-your-fire", True), ("stay-on-target", False)])
def test_an_answer_to_an_earlier_version_leads_on_to_the_mended_one(client, stored, puzzle_id, is_mended):
    record = RECORDS[f"puzzle:{puzzle_id}"]
    loss = next(answer for answer in record["answers"] if not answer["correct"])
    path = stored(record["name"], record["question"], loss)
    old = Duel(client, path)
    assert ("An earlier version" in old.text, f"{path}?mended=1" in old.html) == (is_mended, is_mended)
    if is_mended:
        assert play_out(Duel(client, f"{path}?mended=1"), PUZZLES[puzzle_id]).values("data-result") == [
            "right"
        ]
        assert Duel(client, path).values("data-result") == ["wrong"]
        assert client.get("/puzzles").text.count("data-solved") == 2


@pytest.mark.parametrize(("puzzle_id", "count"), [("bait-and-switch", 1), ("stay-on-target", 2)])
def test_the_list_marks_a_win_only_if_the_puzzle_is_still_the_same(client, stored, puzzle_id, count):
    record = RECORDS[f"puzzle:{puzzle_id}"]
    stored(record["name"], record["question"], next(each for each in record["answers"] if each["correct"]))
    assert client.get("/puzzles").text.count("data-solved") == count


def test_an_endless_puzzle_that_was_won_counts_as_solved(client, stored):
    name = next(each for each in SHOWN if each.startswith("endless"))
    stored(
        name, RECORDS[name]["question"], next(each for each in RECORDS[name]["answers"] if each["correct"])
    )
    assert 'data-puzzles-solved="2"' in client.get("/progress").text


def test_after_combining_a_try_opens_on_the_board_that_it_was_played_on(web_app, client, stored):
    name = "puzzle:bait-and-switch"
    record, other = RECORDS[name], web_app.test_client()
    path = stored(name, record["question"], record["answers"][0])
    today = puzzles.bundled(web_app.extensions["database"], Viewer(), "bait-and-switch")
    assert today.drill.question.scenario != question_of(name).scenario
    play_out(Duel(other, path), today.drill.question)
    before = Duel(other, path).text
    other.post(path_in(client.post("/progress/link").text, "/me/"))
    later = " This was try 2. The first try is the one that scores."
    assert [Duel(each, path).text.replace(later, "") for each in (other, client)] == [before] * 2
    with pytest.raises(OutOfTurn):  # a page that was left open gets no answer from the other board
        stored(name, today.drill.document, record["answers"][0])


def test_a_key_that_still_wins_is_not_reported_as_changed(client):
    name = "puzzle:wait-for-the-hero"
    answers = RECORDS[name]["answers"]
    assert first_edition_key(question_of(name)) is None
    assert [wins_today(question_of(name), each["response"]) for each in answers] == [
        each["correct"] for each in answers
    ]
    assert "data-first-edition" not in client.get("/puzzles/wait-for-the-hero").text


def test_a_game_that_a_corrected_card_may_have_changed_is_not_made_up(client, stored):
    record = RECORDS["corrected"]
    for try_number, answer in enumerate(record["answers"], 1):
        board = Duel(client, stored(f"puzzle:{SURVIVAL.id}", record["question"], answer, try_number))
        assert board.values("data-result") == ["right" if answer["correct"] else "wrong"]
        assert board.values("data-stored") == ["moves"]
        assert "Your opponent plays" not in board.text
        played = any(move["do"] == "activate" for move in answer["response"]["moves"])
        assert ("Book of Moon: " in board.text.split("Your answer:")[1]) == played
        assert board.send("inspect", card="a1").status_code == 200


def test_an_answer_of_today_shows_its_own_game_after_a_later_correction(client, stored):
    response = deepcopy(kinds.right_response(SURVIVAL))
    # As if Relieve Monster had cost LP when this was played.
    response["timeline"][0]["chain"][0]["effects"].append({"do": "lp", "side": "attacker", "change": -123})
    answer = {"response": response, "correct": True}
    page = client.get(stored(f"puzzle:{SURVIVAL.id}", stored_question(SURVIVAL), answer)).text
    assert (attribute_values(page, "data-result"), attribute_values(page, "data-stored")) == (
        ["right"],
        ["game"],
    )
    assert "123" in text_of(page)
    assert "Relieve Monster: Harpie Lady" in text_of(page)


def test_a_page_cannot_ask_for_the_first_editions_opponent(client):
    name = "puzzle:stay-on-target"
    *before, last = RECORDS[name]["answers"][0]["response"]["moves"]
    board = Duel(client, "/puzzles/stay-on-target")
    board.state["response"] = json.dumps({"moves": before})
    board.act("play", move=last)
    summon = json.loads(board.state["response"])["timeline"][0]["chain"][1]["effects"][0]
    assert summon["monster"]["position"] == "defense"


@pytest.mark.parametrize(
    ("cards", "as_then"),
    [
        (["Enemy Controller", "Call of the Haunted"], True),
        (["Enemy Controller", "Scapegoat"], False),
        (["Skill Drain"], True),
        (["Skill Drain", "Book of Moon"], False),
        (["Bystial Druiswurm", "Asura Priest"], False),
        (["Gorz the Emissary of Darkness", "Metal Reflect Slime"], False),
    ],
)
def test_an_old_game_is_in_doubt_only_where_a_correction_can_bear_on_it(cards, as_then):
    scenario = Table(["Battle Ox", "Dark Magician"]).game.scenario
    held = [SimpleNamespace(by="attacker", card=card, brings=None) for card in cards]
    assert plays_as_then(SimpleNamespace(scenario=scenario, cards=held)) is as_then
