from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.card_fields import card_field
from tests.support.questions import ELF, IMP, MAGICIAN, OX, WOLF, ask, chain, having, make
from webapp.cards import find_effect, find_monster
from webapp.engine import EFFECT_NAMES, RULES, TRAITS, DamageStep, Leave, Summon, Verdict
from webapp.quiz import kinds, solver
from webapp.quiz.model import Goal, Question
from webapp.quiz.moves import game_after, open_moves

SPARE = WOLF._replace(id="a3")


def test_the_solution_is_a_shortest_one():
    question = ask("build", theirs=(ELF, OX), goal=Goal(options=("cancel", "direct")), moves=3)
    assert set(solver.solve(question)) == {Leave("d1"), Leave("d2")}


def test_a_full_board_with_every_effect_allowed_is_solved_within_the_budget():
    own = (MAGICIAN, *(WOLF._replace(id=f"a{number}") for number in range(2, 6)))
    theirs = tuple(ELF._replace(id=f"d{number}") for number in range(1, 6))
    goal = Goal(options=("cancel", "d1", "d2", "d3", "direct"))
    question = ask("build", own=own, theirs=theirs, goal=goal, moves=3, allow=EFFECT_NAMES)
    assert make(question, *solver.solve(question)).correct


def test_giving_up_is_told_from_unsolvable(monkeypatch):
    question = ask("build", theirs=(ELF, OX, IMP), goal=Goal(options=("cancel", "direct")), moves=2)
    assert solver.search(question)[:2] == (None, False)
    monkeypatch.setattr(solver, "BUDGET", 2)
    harder = replace(question, id="cut short", moves=3)
    assert solver.search(harder)[:2] == (None, True)
    assert "too many possible moves" in str(kinds.examine(harder)[0].message)


@pytest.mark.parametrize(
    "goal",
    [Goal(cause="target_lost"), Goal(windows=("attack_declared",)), Goal("stopped", "monsters_changed")],
)
def test_a_goal_against_the_rule_is_unsolvable_without_a_search(goal, monkeypatch):
    monkeypatch.setattr(solver, "BUDGET", 0)
    assert solver.search(ask("build", goal=goal, moves=3, allow=EFFECT_NAMES))[:2] == (None, False)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.data())
def test_pruning_loses_no_goal_that_legal_moves_reach(data):
    traits = st.lists(st.sampled_from(TRAITS), max_size=2)
    question = ask(
        "build",
        *data.draw(st.sampled_from([(), (), (DamageStep(),), (chain(Summon("attacker", SPARE)),)])),
        own=(MAGICIAN, having(WOLF, *data.draw(traits))),
        theirs=(ELF, having(OX, *data.draw(traits))),
        rules=data.draw(st.sampled_from(RULES)),
        tray=(IMP,),
        moves=3,
        allow=("leave", *data.draw(st.sets(st.sampled_from(EFFECT_NAMES), max_size=3).map(sorted))),
    )
    moves = []
    for _ in range(data.draw(st.integers(1, 3))):
        moves.append(data.draw(st.sampled_from(open_moves(question, moves))))
    verdict = game_after(question, moves).ruling.verdict
    question = replace(question, goal=Goal(**{key: getattr(verdict, key) for key in Verdict._fields}))
    solution = solver.solve(question)
    assert len(solution) <= len(moves)
    assert make(question, *solution).correct


def fewest_moves_by_trying_all(question):
    """For each verdict that can be reached. Every legal move is played, and no game stands for another."""
    fewest, level = {}, [()]
    for count in range(1, question.moves + 1):
        level = [(*moves, move) for moves in level for move in open_moves(question, moves)]
        for moves in level:
            fewest.setdefault(game_after(question, moves).ruling.verdict, count)
    return fewest


@pytest.mark.parametrize("seed", range(60))
def test_pruning_loses_nothing_where_cards_follow_the_field(seed):
    allow = tuple(
        Random(seed).sample(["summon", "leave", "position", "control", "swap", "stats", "redirect"], 2)
    )
    moves = 2 if {"leave", "position"} & set(allow) else 3
    question = card_field(seed, moves=moves, allow=allow)
    for verdict, fewest in fewest_moves_by_trying_all(question).items():
        asked = replace(question, goal=Goal(**{key: getattr(verdict, key) for key in Verdict._fields}))
        solution = solver.solve(asked)
        assert solution, verdict
        assert len(solution) <= fewest
        assert make(asked, *solution).correct


def test_a_solution_may_need_a_cards_own_effect():
    captain = find_monster("Marauding Captain").monster("t1")
    guardian = find_monster("Celtic Guardian").monster("d1")
    question = ask("build", theirs=(guardian,), tray=(captain,), goal=Goal(options=("cancel", "t1")))
    assert solver.solve(question) == (Summon("defender", captain),)
    assert solver.solve(replace(question, plain_moves=True)) is None


def test_a_solution_may_raise_an_atk():
    drillago = find_monster("Drillago").monster("a1")
    question = ask("build", own=(drillago,), allow=("stats",), goal=Goal(cause="direct_attack_gained"))
    assert make(question, *solver.solve(question)).correct


def test_a_solution_may_depend_on_where_a_monster_goes():
    """Call of the Haunted stays on the field, and so stops Drillago, unless its monster is destroyed."""
    game = game_after(ask("build", own=(find_monster("Drillago").monster("a1"),), theirs=(OX,), target="d2"))
    game = game.play(game.offers(find_effect("Call of the Haunted"), "defender")[0].move)
    goal = Goal(options=("cancel", "d2"))
    question = Question("q", "build", game.scenario, goal=goal, allow=("leave",))
    (move,) = solver.solve(question)
    assert move.to != "graveyard"
    assert make(question, move).correct
