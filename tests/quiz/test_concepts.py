import pytest

from tests.support.questions import ELF, IMP, OX, ask, chain, make
from webapp.engine import Choose, DamageStep, Grant, Leave, Stats, Summon, Turn
from webapp.quiz import kinds
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.model import Goal

ARRIVAL = chain(Summon("defender", OX))


def test_the_ids_are_stable_and_in_teaching_order():
    assert " ".join(CONCEPTS) == (
        "monsters_changed no_replay options cancelling windows chains attacker_lost direct_attacks "
        "damage_step rule_sets battle_phase"
    )


@pytest.mark.parametrize(
    ("question", "concepts"),
    [
        (ask("predict", ARRIVAL), "monsters_changed"),
        (ask("predict", chain(Stats("d1", 1))), "no_replay"),
        (ask("predict", ARRIVAL, chain(Leave("d2"))), "monsters_changed chains"),
        (ask("predict", chain(Leave("a1"))), "attacker_lost rule_sets"),
        (ask("predict", chain(Turn("a1", "set"))), "attacker_lost"),
        (ask("predict", chain(Grant("a1", "direct"))), "direct_attacks rule_sets"),
        (ask("predict", DamageStep(), chain(Leave("d2")), theirs=(ELF, OX)), "damage_step"),
        (ask("options", ARRIVAL), "options"),
        (ask("timing", ARRIVAL), "monsters_changed chains"),
        (ask("windows", hand=["Shift"]), "windows"),
        (ask("aftermath", ARRIVAL, Choose("cancel")), "cancelling rule_sets"),
    ],
)
def test_concepts_come_from_the_trace_and_the_kind(question, concepts):
    assert " ".join(kinds.grade(question, kinds.right_response(question)).concepts) == concepts


def test_a_missed_goal_still_counts_for_what_it_asked():
    question = ask("build", goal=Goal(cause="attacker_lost"), tray=(IMP,))
    assert "attacker_lost" in make(question, Summon("defender", IMP)).concepts
