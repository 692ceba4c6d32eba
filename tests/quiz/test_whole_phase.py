"""Questions on timelines of several attacks."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.support.questions import ELF, IMP, MAGICIAN, OX, WOLF, ask, chain, having, make, pick, said
from webapp.engine import (
    EFFECT_NAMES,
    RULES,
    Attack,
    ChangeLp,
    Choose,
    Fight,
    ForceBattle,
    Grant,
    Leave,
    LifePoints,
    Redirect,
    Revoke,
    ScenarioError,
    Stats,
    Summon,
    play,
    read_scenario,
)
from webapp.quiz import kinds, solver
from webapp.quiz.answers import BadResponse
from webapp.quiz.model import Goal, HandCard, Question
from webapp.quiz.moves import game_after, open_moves

CASES = Path(__file__).parents[1] / "cases" / "phases"
ARRIVAL, CANCEL = chain(Summon("defender", IMP)), Choose("cancel")
SWEEPER, TWICE = having(MAGICIAN, "attacks_all"), having(MAGICIAN, "attacks_twice")
COSTLY = MAGICIAN._replace(attack_cost=5000)
HAND = (HandCard("Mirror Force"), HandCard("Book of Moon"), HandCard("A card of one's own"))


def legal_rulings(name, every):
    for line in (CASES / name).read_text("utf-8").splitlines()[::every]:
        data = json.loads(line)
        try:
            yield play(
                read_scenario(
                    {k: data[k] for k in ("rules", "lp", "board", "attack", "timeline") if k in data}
                )
            )
        except ScenarioError:
            continue


def why(question, value):
    return next(
        str(m.why) for m in kinds.grade(question, kinds.right_response(question)).marks if m.value == value
    )


def refusals(question):
    return [str(finding.message) for finding in kinds.examine(question) if not finding.warning]


@pytest.mark.parametrize(
    "keys",
    [
        *({"kind": kind} for kind in ("predict", "options", "timing", "aftermath")),
        {"kind": "aftermath", "who_may_attack": True},
        {"kind": "windows", "hand": HAND},
    ],
    ids=lambda keys: "-".join([keys["kind"], *list(keys)[1:]]),
)
def test_a_choice_kind_refuses_a_phase_or_grades_it_in_both_languages(keys):
    asked = 0
    for ruling in (*legal_rulings("phases-model.jsonl", 2), *legal_rulings("phases-simulator.jsonl", 8)):
        steps = len(ruling.scenario.timeline)
        for scenario in (ruling.scenario, ruling.scenario.until(steps // 2)):
            question = Question("q", scenario=scenario, **keys)
            if refusals(question):
                continue
            asked += 1
            key = kinds.right_response(question)
            assert kinds.grade(question, key).correct
            for response in list(kinds.kind_of(question).likely_responses(question))[:3]:
                grade = kinds.grade(question, response)
                texts = (
                    kinds.task(question),
                    *grade.feedback,
                    *(mark.why for mark in grade.marks if mark.why),
                )
                assert all(text.render("de") and text.render("en") for text in texts)
    assert asked >= 10


def test_every_offered_move_can_be_played_and_its_verdict_is_found():
    random, solved = Random(1), 0
    for ruling in legal_rulings("phases-model.jsonl", 3):
        scenario = ruling.scenario.until(random.randint(0, len(ruling.scenario.timeline)))
        allow = tuple(random.sample(EFFECT_NAMES, 3))
        question = Question("q", "build", scenario, tray=(IMP._replace(id="tray"),), moves=2, allow=allow)
        question, moves = replace(question, phase_moves=random.random() < 0.7), []
        while offered := open_moves(question, moves):
            moves.append(random.choice(offered))
        if moves:
            verdict = game_after(question, moves).ruling.verdict
            question = replace(question, goal=Goal(**verdict._asdict()))
            assert make(question, *solver.solve(question)).correct
            solved += 1
    assert solved >= 50


@pytest.mark.parametrize("seed", range(24))
def test_pruning_loses_no_verdict_of_the_battle_phase(seed):
    random = Random(seed)
    attacker = random.choice((SWEEPER, TWICE, TWICE._replace(attack_cost=2000)))
    question = ask(
        "build",
        *random.choice(((), (Fight(), Attack("a1", "d2")))),
        own=(attacker,),
        theirs=(having(ELF, "indestructible"), having(OX, "picks_target")),
        rules=RULES[seed % 4],
        tray=(IMP,),
        moves=2,
        allow=random.choice(
            [
                ("summon", "revoke"),
                ("stats", "force_battle"),
                ("position", "summon"),
                ("lp", "leave"),
                ("redirect", "revoke"),
            ]
        ),
        phase_moves=seed % 3 > 0,
    )
    question = replace(question, scenario=question.scenario._replace(lp=LifePoints(4500, 2500)))
    for first in open_moves(question, ()):
        for moves in ([first], *([first, second] for second in open_moves(question, [first]))):
            verdict = game_after(question, moves).ruling.verdict
            found = solver.solve(replace(question, goal=Goal(**verdict._asdict())))
            assert found, verdict
            assert len(found) <= len(moves)


def test_a_solution_may_need_a_tie():
    goal = Goal(destroyed=("a1", "d1"))
    question = ask("build", goal=goal, moves=2, allow=("stats", "force_battle"))
    assert solver.solve(question) == (Stats("d1", atk=2500), ForceBattle("d1"))
    assert "must destroy Dark Magician and Mystical Elf" in said(make(question, ForceBattle("d1")))


@pytest.mark.parametrize("move", [Grant("a1", "attacks_twice"), Redirect("direct")])
def test_the_new_traits_and_redirect_are_offered_only_on_request(move):
    question = ask("build", goal=Goal("continues"), allow=("grant", "redirect"))
    with pytest.raises(BadResponse):
        make(question, move)
    assert make(replace(question, phase_moves=True), move).correct


def test_no_battle_is_offered_without_its_numbers():
    question = ask("build", theirs=(ELF._replace(atk=None), OX), allow=("force_battle",))
    assert open_moves(question, ()) == [ForceBattle("d2")]


def test_predict_asks_about_the_last_attack():
    question = ask("predict", ARRIVAL, CANCEL, Attack("a2", "d1"), own=(MAGICIAN, WOLF))
    assert "last attack" in str(kinds.task(question))
    assert pick(question, outcome="continues").correct
    assert pick(question, outcome="replay").misconception is None
    assert "nothing to predict" in refusals(ask("predict", Fight()))[0]


def test_a_forced_battle_is_a_fourth_answer():
    assert len(kinds.fields(ask("predict", ARRIVAL))[0].choices) == 3
    question = ask("predict", chain(ForceBattle("d1"), Summon("defender", IMP)))
    assert pick(question, outcome="fought").correct
    assert pick(question, outcome="replay").misconception == "interrupts_chain"


def test_the_end_of_the_duel_stops_the_attack_and_every_card():
    end = chain(ChangeLp("attacker", -8000))
    assert pick(ask("predict", end), outcome="stopped").correct
    assert kinds.right_response(ask("windows", end, hand=HAND)) == {"cards": []}
    assert "duel is over" in refusals(ask("aftermath", end, who_may_attack=True))[0]


def test_timing_names_its_attack_and_passes_over_what_follows_a_battle():
    steps = (ARRIVAL, Choose("d1"), Fight(), chain(Leave("t1")), Attack("a2", "direct"))
    question = ask("timing", *steps, own=(MAGICIAN, WOLF))
    assert "attack 1 of 2" in str(kinds.task(question))
    assert kinds.right_response(question) == {"due": ["step1-link1"], "chooses": ["step1-resolved"]}
    assert refusals(ask("timing", Fight(), ARRIVAL))


def test_timing_points_at_the_link_that_took_the_second_attack():
    links = chain(Stats("d2", atk=0), Revoke("a1", "attacks_twice"))
    question = ask("timing", Fight(), Attack("a1", "d2"), links, own=(TWICE,), theirs=(ELF, OX))
    assert kinds.right_response(question)["due"] == ["step3-link2"]


def test_options_say_why_a_sweeper_has_fewer():
    again = (ARRIVAL, CANCEL, Attack("a1", "t1"))
    assert "already used an attack" in why(ask("options", *again, chain(Leave("t1")), own=(SWEEPER,)), "d1")
    emptied = ask("options", *again, chain(Leave("t1"), Leave("d1")), own=(SWEEPER,))
    assert "only its first attack" in why(emptied, "direct")


def test_options_say_that_goat_charges_again_and_who_picks():
    assert "costs 5000 LP" in why(ask("options", ARRIVAL, own=(COSTLY,), rules="goat"), "d1")
    assert "defender picks" in str(kinds.task(ask("options", ARRIVAL, theirs=(having(ELF, "picks_target"),))))


def test_aftermath_counts_attacks_and_names_the_last_attacker():
    question = ask("aftermath", ARRIVAL, CANCEL, own=(TWICE,))
    assert pick(question, attack_again="yes", change_position="no").correct
    assert "more than one" in why(question, "yes")
    later = ask("aftermath", Fight(), Attack("a2", "direct"), ARRIVAL, CANCEL, own=(MAGICIAN, WOLF))
    assert "Silver Fang" in str(kinds.task(later))


def test_under_goat_an_earlier_attack_still_fixes_the_position():
    question = ask("aftermath", Fight(), Attack("a1", "direct"), ARRIVAL, CANCEL, own=(TWICE,), rules="goat")
    grade = pick(question, attack_again="yes", change_position="yes")
    assert (grade.correct, grade.misconception) == (False, None)
    assert "has used an attack" in said(grade)


def test_who_may_still_attack():
    question = ask("aftermath", ARRIVAL, CANCEL, own=(MAGICIAN, WOLF), who_may_attack=True)
    assert pick(question, may_attack="a2").correct
    grade = pick(question, may_attack="a1 a2")
    assert (grade.misconception, grade.right_under) == ("cancelling_is_free", ("goat",))
    assert {"battle_phase", "rule_sets"} <= set(grade.concepts)
    assert "is over" in refusals(ask("aftermath", ARRIVAL, who_may_attack=True))[0]
