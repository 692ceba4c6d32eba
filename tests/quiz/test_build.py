import pytest

from tests.support.questions import ELF, IMP, MAGICIAN, OX, WOLF, ask, chain, make, said
from webapp.engine import Control, Leave, Stats, Summon, Swap
from webapp.quiz import kinds
from webapp.quiz.answers import BadResponse
from webapp.quiz.model import Goal
from webapp.quiz.moves import game_after, open_moves

REPLAY = Goal(outcome="replay")
EMPTY_FIELD = Goal(outcome="replay", options=("cancel", "direct"))


def test_every_solution_counts():
    question = ask("build", goal=REPLAY, tray=(IMP,))
    for move in (Summon("defender", IMP), Leave("d1"), Leave("d1", "hand"), Leave("a1")):
        assert make(question, move).correct
    assert not make(question, Summon("attacker", IMP)).correct


def test_the_goal_is_a_sentence_with_card_names():
    question = ask("build", goal=Goal(options=("cancel", "d1", "t1")), tray=(IMP,))
    assert "attack Mystical Elf, attack Feral Imp or cancel" in str(kinds.task(question))
    assert kinds.fields(question) == ()


def test_the_task_names_the_rule_set_where_an_answer_depends_on_it():
    assert "Wiki rules" in str(kinds.task(ask("build", goal=REPLAY)))
    assert kinds.rules_label(ask("build", goal=EMPTY_FIELD)) is None


def test_feedback_names_what_was_missed():
    grade = make(ask("build", goal=EMPTY_FIELD, tray=(IMP,)), Summon("defender", IMP))
    assert "Missing from the choice: attack directly." in said(grade)
    assert "Should not be on offer: attack Mystical Elf and attack Feral Imp." in said(grade)
    assert grade.ruling.verdict.options == ("cancel", "d1", "t1")


def test_moves_that_other_rules_accept_are_told_so():
    assert make(ask("build", goal=REPLAY, rules="goat"), Leave("a1")).right_under == ("wiki",)


def test_a_summon_may_state_a_zone_and_stats_may_take_any_value():
    question = ask("build", goal=REPLAY, tray=(IMP,), moves=2, allow=("summon", "stats"))
    moves = [Summon("defender", IMP._replace(zone=5)), Stats("t1", def_=123)]
    assert game_after(question, moves).ruling.verdict.outcome == "replay"


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([], "at least one move"),
        ([Leave("d1"), Leave("a1"), Leave("a2")], "2 moves at most"),
        ([Control("d1")], "kind of move"),
        ([Leave("nobody")], "not on the field"),
        ([Summon("defender", OX)], "not in the tray"),
        ([Summon("defender", IMP), Summon("attacker", IMP)], "used once"),
        ([Summon("defender", IMP._replace(zone=1))], "no free Monster Zone"),
        ([Summon("defender", IMP._replace(atk=9000))], "not possible"),
        ([Swap(("a1", "a2"))], "not possible"),
    ],
)
def test_illegal_moves_are_refused_with_the_cause(moves, cause):
    allow = ("summon", "leave", "swap")
    question = ask("build", own=(MAGICIAN, WOLF), goal=REPLAY, tray=(IMP,), moves=2, allow=allow)
    with pytest.raises(BadResponse) as raised:
        make(question, *moves)
    assert cause in str(raised.value.message)


@pytest.mark.parametrize(
    "response", [None, {"moves": "x"}, {"moves": [{"do": "fly"}]}, {"moves": [3]}, {"x": 1}]
)
def test_malformed_moves_are_refused(response):
    with pytest.raises(BadResponse):
        kinds.grade(ask("build", goal=REPLAY), response)


def test_open_moves_follow_the_tray_and_the_limit():
    question = ask("build", goal=REPLAY, tray=(IMP,), moves=2)
    assert open_moves(question, [], "t1") == [Summon("attacker", IMP), Summon("defender", IMP)]
    assert {move.do for move in open_moves(question, [Summon("defender", IMP)])} == {"leave"}
    assert open_moves(question, [Summon("defender", IMP), Leave("t1")]) == []


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (ask("build"), "needs a goal"),
        (ask("build", goal=Goal(outcome="stopped", options=("cancel",))), "No verdict has all the keys"),
        (ask("build", goal=Goal(options=("cancel", "d9"))), "“d9”"),
        (ask("build", theirs=(ELF, OX), goal=EMPTY_FIELD), "cannot be solved"),
        (ask("build", *[chain(Stats("a1", 1))] * 50, goal=REPLAY), "more than 50 steps"),
    ],
)
def test_an_unsolvable_question_is_refused(question, words):
    (finding,) = kinds.examine(question)
    assert not finding.warning
    assert words in str(finding.message)


def test_a_question_that_cannot_be_failed_gets_a_warning():
    (finding,) = kinds.examine(ask("build", goal=REPLAY))
    assert finding.warning
    assert kinds.examine(ask("build", goal=REPLAY, tray=(IMP,))) == ()
