"""What is said of each answer to the course and to seeded practice, under all four rule sets, is true."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest

from tests.support.believers import would_answer
from tests.support.questions import ELF, MAGICIAN, OX, WOLF, ask, chain, having, link, pick, said
from webapp.engine import (
    RULES,
    Chain,
    Choose,
    DamageStep,
    Grant,
    IllegalStep,
    Leave,
    Revoke,
    Stats,
    Summon,
    judge,
)
from webapp.game import Game
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_puzzles, bundled_sets
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.misconceptions import MISCONCEPTIONS
from webapp.quiz.practice import generate
from webapp.quiz.puzzles.lines import start
from webapp.quiz.puzzles.pool import pool
from webapp.quiz.puzzles.search import _Search
from webapp.ui.questions.short_feedback import short_feedback
from webapp.wording import frame_reasons

SEEDS = range(3)
NAMED = {
    "goat": "[Uu]nder Goat rules (?!\\.)|Goat rules let",
    "wiki": "wiki rules call that",
    "tournament": "under tournament rules that",
}
BESIDE_THE_POINT = {
    "A change of ATK or DEF never causes": "stats",
    "A change of battle position does not cause": "position",
}


def questions(rules):
    for bundled in bundled_sets().values():
        for question in bundled.quiz.questions:
            there = replace(question, scenario=question.scenario.under(rules))
            with suppress(IllegalStep):
                if kinds.has_key(there):
                    yield there
    yield from (generate(concept, rules, seed) for concept in CONCEPTS for seed in SEEDS)


@cache
def graded(rules):
    """Every choice; of moves, each single one, a solution and 300 longer tries."""
    return [
        (question, response, kinds.grade(question, response))
        for question in questions(rules)
        for response in kinds.kind_of(question).likely_responses(question)
    ]


@pytest.fixture(scope="module", autouse=True)
def _forget_the_grades():
    yield
    graded.cache_clear()


def test_a_misconception_is_named_only_if_its_holder_would_give_that_answer():
    named = [each for rules in RULES for each in graded(rules) if each[2].misconception]
    assert {grade.misconception for *_, grade in named} == set(MISCONCEPTIONS)
    false = [
        (question.id, question.scenario.rules, response, grade.misconception)
        for question, response, grade in named
        if grade.correct or not would_answer(grade.misconception, question, response, grade.ruling)
    ]
    assert false == []


@pytest.mark.parametrize(
    ("belief", "question", "answer"),
    [
        ("lost_attacker_chooses", ask("predict", DamageStep(), chain(Leave("a1"))), "replay"),
        ("stats_or_position", ask("predict", DamageStep(), chain(Stats("d1", 1))), "replay"),
        ("net_count", ask("predict", chain(Summon("defender", OX))), "continues"),
        ("bystander", ask("predict", chain(Leave("d1"))), "continues"),
        ("target_gone_ends", ask("predict", chain(Leave("d2")), theirs=(ELF, OX)), "stopped"),
        ("interrupts_chain", ask("predict", chain(Stats("d1", 1))), "replay"),
    ],
)
def test_the_check_refuses_a_guess(belief, question, answer):
    assert not would_answer(belief, question, {"outcome": [answer]}, pick(question, outcome=answer).ruling)


def without(scenario, unwanted):
    def kept(effects):
        return tuple(effect for effect in effects if effect.do != unwanted)

    return scenario._replace(
        timeline=tuple(
            Chain(tuple(each._replace(effects=kept(each.effects)) for each in step.links))
            if isinstance(step, Chain)
            else step
            for step in scenario.timeline
        )
    )


def falsehoods(question, grade, reason):
    """What is untrue about the one reason that is shown first."""
    scenario, verdict = grade.ruling.scenario, grade.ruling.verdict
    if re.search("[Tt]hese rules", reason):
        yield "an unnamed rule set"
    if any(re.search(words, reason) for rules, words in NAMED.items() if rules != scenario.rules):
        yield "another rule set"
    if verdict.outcome == "replay" and re.search("has (already )?ended", reason):
        yield "an end under a replay"
    for words, effect in BESIDE_THE_POINT.items():
        if words in reason and question.kind != "timing" and judge(without(scenario, effect)) != verdict:
            yield "it did matter"
        earlier = scenario._replace(timeline=tuple(s for s in scenario.timeline if s != DamageStep()))
        if words in reason and judge(earlier).outcome != verdict.outcome:
            yield "the Damage Step is the reason"


@pytest.mark.parametrize("rules", RULES)
def test_the_reason_that_is_shown_first_is_the_real_one(rules):
    # Answers that are graded alike are explained alike.
    alike = {(question, grade.feedback): (question, grade) for question, _, grade in graded(rules)}
    reasons = ((*each, str(short_feedback(*each).reason)) for each in alike.values())
    assert [(each[0].id, each[2], fault) for each in reasons for fault in falsehoods(*each)] == []


def test_the_check_refuses_a_reason_that_is_beside_the_real_one():
    chalice = chain(link(Stats("a1", 900), Revoke("a1", "direct")))
    question = ask("timing", DamageStep(), chalice, own=(having(MAGICIAN, "direct"),), target="direct")
    grade = pick(question, due="step2-link1", chooses="step2-resolved")
    false = "A change of ATK or DEF never causes a replay. Under these rules, or under Goat rules too."
    assert len(list(falsehoods(question, grade, false))) == 3
    assert "Damage Step has begun" in str(short_feedback(question, grade).reason)


@pytest.mark.parametrize("rules", RULES)
def test_a_question_shows_its_rule_set_if_another_would_accept_a_wrong_answer(rules):
    disputed = {question for question, _, grade in graded(rules) if grade.right_under}
    assert disputed
    assert [question.id for question in disputed if not kinds.rules_label(question)] == []


def test_a_question_shows_its_rule_set_if_the_ruling_behind_its_key_differs():
    steps = chain(Summon("defender", OX)), Choose("d2")
    assert kinds.rules_label(ask("predict", *steps, rules="goat"))
    assert not kinds.rules_label(ask("predict", steps[0], rules="goat"))


def test_a_missed_attacker_is_explained_by_what_it_has_done():
    steps = chain(Summon("defender", OX)), Choose("cancel")
    usual, goat = (
        ask("aftermath", *steps, own=(MAGICIAN, WOLF), rules=rules, who_may_attack=True)
        for rules in ("tournament", "goat")
    )
    assert "Silver Fang has not attacked yet" in said(pick(usual, may_attack=""))
    assert "an attack that was cancelled counts too" in said(pick(usual, may_attack="a1 a2"))
    assert "under Goat rules that uses up nothing" in said(pick(goat, may_attack="a2"))


def test_under_a_replay_nothing_says_that_the_attack_has_ended():
    question = ask("predict", chain(Summon("defender", OX)), chain(link(*map(Leave, ("a1", "d1", "d2")))))
    ruling = pick(question, outcome="replay").ruling
    told = " ".join(str(text) for frame in ruling.frames for text in frame_reasons(frame, question.names))
    assert ruling.verdict.outcome == "replay"
    assert "cannot go on anyway" in told
    assert "ended" not in told


def test_a_protection_that_is_gone_again_is_explained_by_its_loss():
    question = ask("predict", chain(link(Revoke("d1", "unattackable")), link(Grant("d1", "unattackable"))))
    assert "loses “cannot be attacked”" in str(
        short_feedback(question, pick(question, outcome="replay")).reason
    )


def test_an_attack_that_is_barred_twice_is_given_both_reasons():
    elf = MAGICIAN._replace(attack_cost=5000)
    question = ask("options", chain(Summon("defender", OX)), own=(elf,), rules="goat")
    why = {mark.value: str(mark.why) for mark in pick(question, options="direct d1").marks}
    assert why["d1"].startswith("Under Goat rules the choice counts as a new declaration.")
    assert why["direct"] == f"The defender has a monster, so there is no direct attack. {why['d1']}"


def test_a_win_that_either_of_two_cards_gives_is_explained_by_the_one_played():
    question = pool()["b0c07b08"].question("goat")
    won = kinds.grade(question, start(question).played_out().response)
    assert str(won.feedback[0]).startswith("You caused a replay with Call of the Haunted")


def goat_would_forgive(question, mistake):
    """Whether the same cancel wins where it uses nothing up."""
    position = mistake.before.position
    there = position._replace(game=Game.of(position.game.scenario.under("goat"), question.catalogue))
    return _Search(question.side, None, None).node(there.after(mistake.move)).wins


def wins_without(question, mistake):
    position, held = mistake.before.position, mistake.move.held
    moves = tuple(move for move in position.moves if getattr(move, "held", None) != held)
    cards = tuple(each for each in position.cards if each != held)
    return _Search(question.side, None, None).node(position._replace(cards=cards, moves=moves)).wins


def test_the_reason_for_a_lost_puzzle_holds_in_a_search_without_what_it_names():
    checks = {"cancelled in a replay is used up": goat_would_forgive, "won without this card": wins_without}
    seen = set()
    for question in (each for level in (1, 2) for each in bundled_puzzles()[level].questions):
        for lost in start(question).played_out().slips():
            reason = str(kinds.grade(question, lost.response).feedback[1])
            for words, holds in checks.items():
                if words in reason:
                    seen.add(words)
                    assert holds(question, lost.mistake), (question.id, reason)
            if reason.startswith("When a monster joins"):  # so the opponent must have chosen anew
                later = lost.plies[len(lost.mistake.before.plies) :]
                assert any(isinstance(ply.move, Choose) and not ply.before.learners_turn for ply in later)
    assert seen == set(checks)
