import json
from pathlib import Path
from typing import get_args

import pytest

from tests.support.questions import ELF, IMP, MAGICIAN, OX, ask, chain, having, link, pick, said
from webapp.cards import find_monster
from webapp.engine import (
    Choose,
    DamageStep,
    Grant,
    Leave,
    NegateAttack,
    Redirect,
    Stats,
    Summon,
    read_scenario,
)
from webapp.game import ByHand, Game
from webapp.i18n import LANGUAGES
from webapp.quiz import kinds
from webapp.quiz.answers import BadResponse
from webapp.quiz.concepts import CONCEPTS, Clause
from webapp.quiz.model import HandCard, Question

ARRIVAL = chain(Summon("defender", OX))
SHRINK = Stats("a1", 1250)


def offered(question):
    return [[choice.value for choice in field.choices] for field in kinds.fields(question)]


@pytest.mark.parametrize(
    ("question", "key", "mend"),
    [
        (ask("predict", ARRIVAL, Choose("cancel")), "kind", "aftermath"),
        (ask("options", chain(SHRINK)), "kind", "ends in a replay"),
        (ask("aftermath", ARRIVAL), "kind", "choose: cancel"),
        (ask("timing"), "timeline", "Add one"),
        (ask("windows"), "hand", "List them"),
    ],
)
def test_a_kind_that_does_not_fit_is_refused_with_the_mend(question, key, mend):
    (finding,) = kinds.examine(question)
    assert (finding.key, finding.warning) == (key, False)
    assert mend in str(finding.message)


def test_a_misspelt_hand_card_gets_a_warning():
    (finding,) = kinds.examine(ask("windows", hand=["Mirror Forse"]))
    assert finding.warning
    assert "Mirror Forse" in str(finding.message)


@pytest.mark.parametrize(
    "response",
    [
        None,
        [],
        {},
        {"outcome": "replay"},
        {"outcome": []},
        {"outcome": ["replay", "stopped"]},
        {"outcome": ["cancelled"]},
        {"outcome": [["replay"]]},
        {"outcome": ["replay"], "more": []},
    ],
)
def test_a_malformed_response_is_neither_right_nor_wrong(response):
    with pytest.raises(BadResponse):
        kinds.grade(ask("predict", ARRIVAL), response)


def test_the_task_names_the_rule_set_only_where_it_matters():
    assert "rules" not in str(kinds.task(ask("predict", ARRIVAL)))
    assert "Tournament rules" in str(kinds.task(ask("predict", chain(Leave("a1")), rules="tournament")))


def test_an_answer_that_other_rules_accept_is_told_so():
    grade = pick(ask("predict", chain(Leave("a1"))), outcome="stopped")
    assert (grade.correct, grade.right_under) == (False, ("tournament", "goat", "edison"))
    assert "right under tournament rules" in said(grade)


def test_options_offers_protected_and_departed_monsters_too():
    question = ask("options", chain(Leave("d1")), theirs=(ELF, having(OX, "untargetable"), IMP))
    assert offered(question) == [["d1", "d2", "t1", "direct", "cancel"]]
    assert str(kinds.key_summary(question)) == "Feral Imp and Cancel the attack"
    grade = pick(question, options="d2 cancel")
    assert [(m.value, m.picked, m.in_key) for m in grade.marks if m.picked != m.in_key] == [
        ("d2", True, False),
        ("t1", False, True),
    ]
    assert "Battle Ox cannot be chosen" in str(grade.feedback[0])
    assert "You missed: Feral Imp. Any monster" in str(grade.feedback[1])


def test_options_needs_a_tick_and_ignores_order():
    question = ask("options", ARRIVAL)
    assert pick(question, options="d2 cancel d1").correct
    with pytest.raises(BadResponse):
        pick(question, options="")


def test_a_monster_that_must_attack_cancels_only_in_goat():
    grade = pick(ask("options", ARRIVAL, own=(having(MAGICIAN, "must_attack"),)), options="d1 d2 cancel")
    assert grade.right_under == ("goat",)
    assert "must attack" in said(grade)


def test_windows_judges_known_cards_by_their_real_conditions():
    hand = ["Mirror Force", "Torrential Tribute", "Book of Moon", HandCard("Homebrew", "targeted")]
    assert kinds.right_response(ask("windows", hand=hand)) == {"cards": ["1", "3", "4"]}
    assert kinds.right_response(ask("windows", ARRIVAL, hand=hand)) == {"cards": ["2", "3"]}
    assert kinds.right_response(ask("windows", ARRIVAL, Choose("d1"), hand=hand)) == {"cards": ["3", "4"]}


def test_ticking_no_card_can_be_right():
    question = ask("windows", DamageStep(), hand=["Mirror Force"])
    assert kinds.grade(question, {}).correct
    assert str(kinds.describe_response(question, {})) == "None of them"


@pytest.mark.parametrize(
    ("timeline", "due", "chooses"),
    [
        ([chain(SHRINK, Summon("defender", OX))], "step1-link2", "step1-resolved"),
        ([chain(link(cost=(Leave("d1"),)), Summon("defender", OX))], "step1-cost1", "step1-resolved"),
        ([chain(SHRINK), ARRIVAL, chain(Leave("d2"))], "step2-link1", "step3-resolved"),
        ([chain(SHRINK, Grant("d1", "unattackable"), SHRINK)], "step1-link2", "step1-resolved"),
        ([chain(Leave("a1"), Summon("defender", OX))], "step1-link2", "step1-resolved"),
        ([chain(NegateAttack(), Summon("defender", OX))], "step1-link2", "never"),
        ([chain(Leave("d1"), Redirect("d2"), Summon("defender", OX))], "step1-link1", "step1-resolved"),
        ([chain(SHRINK, link(Leave("d1"), negated=True))], "never", "never"),
        ([ARRIVAL, Choose("d1"), chain(Leave("d2"))], "step3-link1", "step3-resolved"),
        ([ARRIVAL, Choose("cancel"), chain(SHRINK)], "step1-link1", "step1-resolved"),
    ],
)
def test_timing_key(timeline, due, chooses):
    assert kinds.right_response(ask("timing", *timeline)) == {"due": [due], "chooses": [chooses]}


def test_timing_offers_each_moment_once_and_says_why_the_replay_waited():
    question = ask("timing", chain(SHRINK, link(Summon("defender", OX), card="Scapegoat")), chain(SHRINK))
    assert offered(question) == [
        ["step1-link2", "step1-link1", "step2-link1", "never"],
        ["step1-link2", "step1-resolved", "step2-resolved", "never"],
    ]
    feedback = said(pick(question, due="step1-link1", chooses="step1-resolved"))
    assert "already due" in feedback
    assert "Another chain follows at once" in feedback
    assert "Chain 1, Link 2 · Scapegoat: Battle Ox arrives" in feedback


def test_a_replay_that_never_took_place_may_be_called_never():
    question = ask("timing", chain(NegateAttack(), Summon("defender", OX)))
    assert pick(question, due="never", chooses="never").correct
    assert not pick(question, due="step1-link1", chooses="never").correct


def test_aftermath_corrects_only_the_half_that_was_wrong():
    grade = pick(ask("aftermath", ARRIVAL, Choose("cancel")), attack_again="no", change_position="yes")
    assert "cannot change its position" in said(grade)
    assert "attack again" not in said(grade)
    both = pick(ask("aftermath", ARRIVAL, Choose("cancel")), attack_again="yes", change_position="yes")
    assert "attack again" in said(both)


@pytest.mark.parametrize("kind", ["predict", "options", "windows", "timing", "aftermath"])
def test_every_case_that_fits_a_kind_has_a_key_that_passes_and_words_in_both_languages(kind):
    files = sorted(Path(__file__).parents[1].glob("cases/*.jsonl"))
    cases = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()[:250]]
    hand = (HandCard("Mirror Force"), HandCard("Shift"), HandCard("Torrential Tribute"))
    legal = (read_scenario(case) for case in cases if "error" not in case["expect"])
    questions = [Question("q", kind, scenario, hand=hand) for scenario in legal]
    sound = [question for question in questions if all(f.warning for f in kinds.examine(question))]
    assert len(sound) > 3
    for question in sound:
        assert kinds.grade(question, json.loads(json.dumps(kinds.right_response(question)))).correct
        grade = kinds.grade(question, {f.name: [f.choices[0].value] for f in kinds.fields(question)})
        assert grade.clause in get_args(Clause)
        assert grade.concepts
        assert set(grade.concepts) <= set(CONCEPTS)
        texts = (kinds.task(question), kinds.key_summary(question), *grade.feedback)
        assert all(text.render(language) for text in texts for language in LANGUAGES)


def test_the_reason_for_a_direct_attack_names_the_monster_that_lets_it_pass():
    fisherman = having(find_monster("The Legendary Fisherman").monster("d2"), "untargetable")
    game = Game.of(ask("options", theirs=(ELF, fisherman)).scenario).play(ByHand(Leave("d1")))
    grade = pick(ask("options", *game.timeline, theirs=(ELF, fisherman)), options="cancel")
    assert "The Legendary Fisherman lets a direct attack pass" in said(grade)
