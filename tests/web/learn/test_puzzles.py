import json
import re
from datetime import date
from html import unescape

import pytest

from tests.support.authoring import imported, new_set
from tests.support.clients import Duel, attribute_values, text_of
from tests.support.puzzles import PUZZLES, SURVIVAL, play_out, puzzle_set
from tests.support.teaching import assign, join, new_class
from webapp.learning import puzzles
from webapp.quiz.puzzles.generator import generate

PATH = f"/puzzles/{SURVIVAL.id}"


def test_a_loss_is_traced_and_can_be_retried_from_the_losing_move(client):
    board = Duel(client, PATH)
    assert str(SURVIVAL.hint) not in board.text
    assert str(SURVIVAL.hint) in Duel(client, PATH).act("hint").text
    assert board.send("step_through").status_code == 422
    board.drop("Relieve Monster", "defender", "effect").drop(
        "Sakuretsu Armor", "attacker", "effect", onto="a1"
    )
    picks = [action["move"] for action in board.actions if action["do"] == "play"]
    assert [(pick["brings"], pick.get("mode")) for pick in picks] == [
        (name, mode) for name in ("Harpie Lady", "Archfiend Soldier") for mode in (None, "defense")
    ]
    board.act("play", move=picks[-1])
    assert board.values("data-result") == ["wrong"]
    assert "Your move 2 threw it away" in board.text
    board.act(**next(action for action in board.actions if action["do"] == "resume"))
    assert (board.state["try"], len(json.loads(board.state["response"])["moves"])) == ("2", 1)
    for move in ({"do": "pass"}, picks[2], {"do": "pass"}):
        board.act("play", move=move)
    board.drop("Sakuretsu Armor", "attacker", "effect")
    assert board.values("data-result") == ["right"]
    assert "Archfiend Soldier" in board.act("step_through").text
    assert Duel(client, PATH).values("data-result") == ["right"]
    assert client.get("/puzzles").text.count("data-solved") == 1
    assert play_out(Duel(client, PATH).act("retry"), SURVIVAL).state["try"] == "3"


def test_a_drop_with_several_meanings_asks_and_one_with_none_says_why(client):
    board = Duel(client, "/puzzles/the-bigger-bodyguard").drop(
        "Enemy Controller", "attacker", "effect", onto="a2"
    )
    assert [action["move"]["targets"] for action in board.actions] == [["a2"], ["a2", "d1"]]
    assert board.state["response"] == "{}"
    board = Duel(client, "/puzzles/make-your-own-wave")
    refused = board.send("drop", card="Torrential Tribute", zone="defender", **{"from": "effect"})
    assert (refused.status_code, "answers a summon" in refused.text) == (422, True)


def test_the_attacker_is_dragged_onto_its_new_target(client):
    board = Duel(client, "/puzzles/too-late-for-the-cylinder").drop("a1", "defender", "field", onto="m1")
    assert board.values("data-result") == ["right"]


def test_the_page_cannot_move_for_the_opponent(client):
    board = Duel(client, "/puzzles/the-cylinder-is-back")
    assert board.send("play", move={"do": "pass"}).status_code == 422
    board.state["response"] = json.dumps({"moves": [{"do": "choose", "option": "m1"}]})
    assert board.send("play", move={"do": "pass"}).status_code == 422


def test_the_endless_addresses_lead_to_rated_puzzles(client):
    assert client.get("/puzzles/endless?rules=goat").location == "/puzzles/rated?rules=goat"
    assert client.get("/puzzles/endless/wiki/0/3").location == "/puzzles/rated"


def test_the_daily_result_keeps_its_hint_mark_on_reload(client, monkeypatch):
    day = date(2027, 1, 4)
    monkeypatch.setattr(puzzles, "today", lambda: day)
    board = Duel(client, "/daily")
    puzzle = generate(2, board.values("data-rules")[0], -day.toordinal())
    play_out(board.act("hint"), puzzle)
    assert "🟩 💡 Solved at try 1" in Duel(client, "/daily").html


def test_the_daily_puzzle_is_everyones_and_its_result_spoils_nothing(web_app, client, monkeypatch):
    day = date(2027, 1, 4)
    monkeypatch.setattr(puzzles, "today", lambda: day)
    board = Duel(client, "/daily")
    puzzle = generate(2, board.values("data-rules")[0], -day.toordinal())
    assert Duel(web_app.test_client(), "/daily").state == board.state
    assert client.post(f"/daily/{day.toordinal() + 1}", data=board.state).status_code == 404
    monkeypatch.setattr(puzzles, "today", lambda: date(2027, 1, 5))
    play_out(play_out(board, puzzle, right=False).act("retry"), puzzle)
    assert unescape(re.search("<textarea[^>]*>(.*?)</textarea>", board.html, re.DOTALL)[1]).splitlines() == [
        "Makimodoshi · Puzzle of January 4, 2027",
        "🟥🟩 Solved at try 2",
        "http://localhost/daily",
    ]
    assert Duel(client, "/daily").state["fingerprint"] != board.state["fingerprint"]
    assert "Rätsel vom 5. Januar 2027" in Duel(client, "/daily?lang=de").text


@pytest.fixture
def published(teacher):
    own = imported(teacher, puzzle_set(SURVIVAL, PUZZLES["too-many-cooks"]))
    own.publish()
    return own


def test_in_an_exam_and_its_results(web_app, teacher, published):
    group = new_class(teacher)
    exam, ana = assign(teacher, group, published.id, exam=True), join(web_app, group, "Ana")
    ana.post(f"/assignments/{exam.id}/start")
    board = play_out(Duel(ana, f"/assignments/{exam.id}/1/1"), SURVIVAL, right=False)
    assert board.values("data-result") == ["saved"]
    assert "threw it away" not in board.text
    assert [board.send(do, response="{}").status_code for do in ("retry", "resume", "hint")] == [422] * 3
    base = f"/teach/assignments/{exam.id}/"
    link = re.search(r'class="wrong" href="([^"]+)"', teacher.get(base + "results").text)[1]
    assert "threw it away" in teacher.get(base + unescape(link)).text


def test_on_the_projector(web_app, teacher, published):
    group = new_class(teacher)
    lesson, ana = assign(teacher, group, published.id), join(web_app, group, "Ana")
    beamer = Duel(teacher, f"/teach/assignments/{lesson.id}/projector").act("show", question=SURVIVAL.id)
    assert "Relieve Monster → Archfiend Soldier" in beamer.text
    play_out(Duel(ana, "/live"), SURVIVAL)
    for _ in range(30):
        if "One solution" not in beamer.text:
            beamer.act("next")
    assert "1 of 1 was right" in beamer.text
    assert attribute_values(ana.get("/live").text, "data-result") == ["right"]


def test_the_projectors_list_keeps_title_and_task_apart(teacher, published):
    lesson = assign(teacher, new_class(teacher), published.id)
    listed = text_of(teacher.get(f"/teach/assignments/{lesson.id}/projector").text)
    assert f"{SURVIVAL.prompt.en} · You have 100 LP." in listed


def test_on_paper_and_in_anki(published):
    sheet, key = (text_of(published.get(page).text) for page in ("/worksheet", "/key"))
    assert "Your opponent's cards" in sheet
    assert "Trade Harpie Lady for Archfiend Soldier" in key
    assert "Trade Harpie Lady" not in sheet
    assert published.get("/deck.apkg").status_code == 200


def test_the_editor_shows_the_defence_and_then_proves_the_puzzle(teacher):
    own = new_set(teacher)
    tab = own.add().act("kind", kind="duel").submit("puzzle_lp", {"attacker": "8000", "defender": "2400"})
    tab.act("puzzle_side", side="attacker").submit(
        "puzzle_add", {"side": "attacker", "card": "Zwangsevakuierungsgerät"}
    )
    assert "Compulsory Evacuation Device: Return" in tab.key
    tab.submit("puzzle_add", {"side": "defender", "card": "Waboku"})
    assert tab.key is None
    assert re.search("cannot be won.*Your opponent plays Waboku", tab.text)
    assert tab.send("puzzle_add", fields={"side": ["defender"], "card": ["Nothing"]}).status_code == 422
    assert tab.send("puzzle_lp", fields={"attacker": ["0"], "defender": ["x"]}).status_code == 422
    assert tab.act("undo").key
    assert tab.stored["cards"] == {"attacker": [{"card": "Compulsory Evacuation Device"}]}
    assert own.publish()
    assert (
        "cards"
        not in tab.act("puzzle_remove", side="attacker", card=tab.stored["cards"]["attacker"][0]).stored
    )
