"""Each misconception, with wrong answers that grading traces to it."""

from typing import get_args

import pytest

from tests.support.questions import (
    ELF,
    IMP,
    MAGICIAN,
    OX,
    WOLF,
    ask,
    chain,
    link,
    make,
    pick,
    possible_misconceptions,
)
from webapp.engine import Choose, DamageStep, Grant, Leave, NegateAttack, Stats, Summon, Turn
from webapp.quiz.concepts import Clause
from webapp.quiz.misconceptions import MISCONCEPTIONS
from webapp.quiz.model import Goal

ARRIVAL = chain(Summon("defender", OX))
REPLAY = Goal(outcome="replay")


def test_the_ids_are_stable():
    assert [(each.number, each.id) for each in MISCONCEPTIONS.values()] == [
        (1, "mirror_force_after_replay"),
        (2, "cancelling_is_free"),
        (3, "net_count"),
        (4, "bystander"),
        (5, "own_side"),
        (6, "stats_or_position"),
        (7, "lost_attacker_chooses"),
        (8, "only_monsters"),
        (9, "interrupts_chain"),
        (10, "damage_step_replay"),
        (11, "same_target_again"),
        (12, "target_gone_ends"),
    ]
    assert all(each.clause in get_args(Clause) for each in MISCONCEPTIONS.values())


def test_mirror_force_after_a_replay():
    grade = pick(ask("windows", ARRIVAL, Choose("d2"), hand=["Mirror Force"]), cards="1")
    assert (grade.misconception, grade.right_under) == ("mirror_force_after_replay", ("goat",))


def test_a_late_mirror_force_without_a_replay_is_another_mistake():
    grade = pick(ask("windows", chain(Stats("a1", 1250)), hand=["Mirror Force"]), cards="1")
    assert (grade.correct, grade.misconception) == (False, None)


def test_cancelling_is_free():
    question = ask("aftermath", ARRIVAL, Choose("cancel"))
    assert pick(question, attack_again="yes", change_position="yes").misconception == "cancelling_is_free"
    assert pick(question, attack_again="yes", change_position="no").misconception is None
    goat = ask("aftermath", ARRIVAL, Choose("cancel"), rules="goat")
    assert pick(goat, attack_again="no", change_position="no").misconception is None


def test_only_the_net_count_matters():
    trade = chain(link(Leave("d2"), Summon("defender", IMP)))
    assert pick(ask("predict", trade, theirs=(ELF, OX)), outcome="continues").misconception == "net_count"
    assert pick(ask("predict", ARRIVAL), outcome="continues").misconception is None


def test_a_bystander_leaving_does_not_count():
    question = ask("predict", chain(Leave("d2")), theirs=(ELF, OX))
    assert pick(question, outcome="continues").misconception == "bystander"
    question = ask("build", theirs=(ELF, OX), goal=Goal(outcome="continues"))
    assert make(question, Leave("d2")).misconception == "bystander"


def test_changes_on_my_own_side_count():
    question = ask("predict", chain(Leave("a2")), own=(MAGICIAN, WOLF))
    assert pick(question, outcome="replay").misconception == "own_side"
    assert make(ask("build", goal=REPLAY, tray=(IMP,)), Summon("attacker", IMP)).misconception == "own_side"


@pytest.mark.parametrize("effect", [Stats("d1", 400), Turn("d1", "set")])
def test_shrink_or_book_of_moon_lets_me_back_out(effect):
    assert pick(ask("predict", chain(effect)), outcome="replay").misconception == "stats_or_position"
    question = ask("build", goal=REPLAY, allow=("stats", "position", "leave"))
    assert make(question, effect).misconception == "stats_or_position"


def test_losing_the_attacker_lets_me_choose_again():
    lost = chain(Leave("a1"))
    assert pick(ask("options", lost), options="d1 cancel").misconception == "lost_attacker_chooses"
    grade = pick(ask("predict", lost, rules="tournament"), outcome="replay")
    assert (grade.misconception, grade.right_under) == ("lost_attacker_chooses", ("wiki",))


def test_only_monsters_coming_and_going_cause_replays():
    grade = pick(ask("predict", chain(Grant("d1", "unattackable"))), outcome="continues")
    assert (grade.misconception, grade.clause) == ("only_monsters", "target-unattackable")


def test_the_replay_interrupts_the_chain():
    steps = chain(Leave("d2"), Summon("defender", OX))
    timing = pick(ask("timing", steps), due="step1-link2", chooses="step1-link2")
    assert timing.misconception == "interrupts_chain"
    assert pick(ask("options", steps), options="d1 d2 cancel").misconception == "interrupts_chain"
    negated = ask("predict", chain(NegateAttack(), Summon("defender", OX)))
    assert pick(negated, outcome="replay").misconception == "interrupts_chain"


def test_removal_in_the_damage_step_gives_a_new_target():
    question = ask("predict", DamageStep(), chain(Leave("d1")), theirs=(ELF, OX))
    assert pick(question, outcome="replay").misconception == "damage_step_replay"


def test_the_same_target_cannot_be_targeted_again():
    question = ask("windows", ARRIVAL, Choose("d1"), hand=["Shift"])
    assert pick(question, cards="").misconception == "same_target_again"
    assert pick(ask("options", ARRIVAL), options="d2 cancel").misconception == "same_target_again"


def test_if_the_target_is_gone_the_attack_just_ends():
    gone = chain(Leave("d1"))
    assert pick(ask("predict", gone), outcome="stopped").misconception == "target_gone_ends"
    question = ask("build", goal=Goal(outcome="stopped"), allow=("leave", "position"))
    assert make(question, Leave("d1")).misconception == "target_gone_ends"


def test_possible_misconceptions_are_those_of_the_wrong_answers():
    assert possible_misconceptions(ask("predict", ARRIVAL)) == set()
    assert possible_misconceptions(ask("predict", chain(Leave("d1")))) == {"target_gone_ends"}
    assert possible_misconceptions(ask("build", goal=REPLAY, tray=(IMP,))) == {"own_side"}


def test_an_answer_that_two_beliefs_would_give_is_put_down_to_neither():
    question = ask("predict", chain(Leave("a2"), Stats("d1", 400)), own=(MAGICIAN, WOLF))
    assert pick(question, outcome="replay").misconception is None


def test_a_belief_that_would_not_have_made_the_answer_right_is_not_named():
    lost_too_late = ask("predict", DamageStep(), chain(Leave("a1")))
    assert pick(lost_too_late, outcome="replay").misconception is None
    shrunk_too_late = ask("predict", DamageStep(), chain(Stats("d1", 400)))
    assert pick(shrunk_too_late, outcome="replay").misconception is None
    going_on = ask("build", DamageStep(), goal=Goal(outcome="continues"), theirs=(ELF, OX))
    assert make(going_on, Leave("a1")).misconception is None
