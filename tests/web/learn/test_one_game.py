"""A `build` question in format 2 and the sandbox, each through its route, rule alike on every drag."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.browsing import sandbox_path
from tests.support.card_fields import card_field
from tests.support.clients import Duel
from tests.support.questions import ask
from webapp.cards import find_monster
from webapp.engine import SIDES, ZONES, scenario_data
from webapp.game import read_fields
from webapp.learning import practice
from webapp.quiz.model import Goal
from webapp.quiz.moves import game_after, open_moves

DRAGGABLE = ("summon", "leave", "control", "swap", "move")


def drags(question, random):
    """Each card to each zone, free or taken, and to the Graveyard."""
    board = game_after(question).board
    for card in (*board.monsters, *question.tray):
        held = {"card": card.id, "from": "tray" if card in question.tray else "field"}
        yield held | {"zone": "graveyard"}
        for side in SIDES:
            yield held | {"zone": side, "slot": random.choice(board.free_zones(side) or ZONES)}
            for onto in board.side(side):
                yield held | {"zone": side, "slot": onto.zone, "onto": onto.id}


def declaring(sandbox):
    state = read_fields(sandbox.state).ruling.state
    return [monster.id for monster in state.board.attacker] if state.between_attacks else []


def rulings(client, question, number, dragged):
    """Those of the question and of the sandbox. None for a drag that is refused."""
    asked = Duel(client, f"/practice/options/wiki/{number}")
    sandbox = Duel(client, sandbox_path(scenario_data(question.scenario)))
    (card,), new_id = question.tray, game_after(question).new_id()
    for drag in dragged:
        there = drag | {"card": card.name} if drag["from"] == "tray" else drag
        # Between attacks, the sandbox reads this drag as the next declaration, which no question offers.
        if drag["zone"] == "defender" and drag["card"] in declaring(sandbox):
            return None, None
        taken = asked.send("drop", **drag).status_code == 200
        assert (sandbox.send("drop", **there).status_code == 200) == taken, drag
        if not taken:
            return None, None
    if not asked.state["answered"]:
        asked.act("done")
    options = sorted(new_id if option == card.id else option for option in asked.values("data-option"))
    return (
        (asked.values("data-outcome"), options),
        (sandbox.values("data-outcome"), sorted(sandbox.values("data-option"))),
    )


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.sqlite_only
def test_sandbox_and_grader_agree_on_every_drag(client, monkeypatch, seed):
    random, question = Random(seed), card_field(seed, moves=2, allow=DRAGGABLE)
    reachable = game_after(question, open_moves(question, ())[:1]).ruling.verdict
    question = replace(question, goal=Goal(reachable.outcome))
    monkeypatch.setattr(practice, "generate", lambda *_: question)
    single = list(drags(question, random))
    on_field = [drag for drag in single if drag["from"] == "field"]
    double = [[random.choice(single), random.choice(on_field)] for _ in range(6)]
    ruled = 0
    for number, dragged in enumerate([*([drag] for drag in single), *double]):
        graded, played = rulings(client, question, number, dragged)
        assert graded == played, dragged
        ruled += bool(graded and graded[0])
    assert ruled > len(single) // 2


@pytest.mark.parametrize(
    ("plain_moves", "options"), [(False, ["cancel", "m1"]), (True, ["cancel", "d1", "m1"])]
)
def test_a_captain_protects_a_warrior_unless_moves_are_plain(client, monkeypatch, plain_moves, options):
    question = ask(
        "build",
        theirs=(find_monster("Celtic Guardian").monster("d1"),),
        tray=(find_monster("Marauding Captain").monster("t1"),),
        goal=Goal("replay"),
        plain_moves=plain_moves,
    )
    monkeypatch.setattr(practice, "generate", lambda *_: question)
    graded, played = rulings(client, question, 1, [{"card": "t1", "from": "tray", "zone": "defender"}])
    assert (graded, played) == ((["replay"], options), (["replay"], ["cancel", "m1"]))
