"""The keys and values that the whole Battle Phase adds to a file."""

import pytest
import yaml

from webapp.quiz.files import load, question_document, read_file, to_json, to_yaml
from webapp.quiz.files.documents import load_question

BASE = """
kind: predict
board:
  attacker: [{id: a1, atk: 2000}, {id: a2, atk: 1000}]
  defender: [{id: d1, atk: 500}]
attack: {by: a1, target: d1}
"""


def effect(written):
    return f"timeline: [{{chain: [{{by: defender, effects: [{written}]}}]}}]"


def attacker(written):
    return f"board: {{attacker: [{{id: a1, {written}}}], defender: [{{id: d1}}]}}"


ADDITIONS = [
    "rules: edison",
    "lp: {attacker: 100, defender: 2400}",
    *map(attacker, ("attack_cost: 500", "link_rating: 2", "zone: 6", "traits: [attacks_all]")),
    "timeline: [{battle: true}, {attack: {by: a2, target: direct}}]",
    effect("{do: redirect, monster: direct}"),
    effect("{do: grant, monster: d1, trait: picks_target}"),
    effect("{do: no_battle_damage, side: defender}"),
    effect("{do: lp, side: attacker, change: -8000}") + "\nexpect: {cause: duel_over}",
    effect("{do: force_battle, monster: d1}") + "\nexpect: {outcome: fought, destroyed: [d1]}",
    effect("{do: negate_attack}") + "\nkind: aftermath\nwho_may_attack: true",
    "kind: build\nallow: [force_battle, leave]\ngoal: {destroyed: [d1]}",
    "kind: build\nallow: [leave, redirect]\nphase_moves: true\ngoal: {target: direct}",
    "kind: build\ntray: [{id: t1, traits: [picks_target]}]\ngoal: {chooser: defender}",
]


def read(addition, format):
    question = yaml.safe_load(BASE) | yaml.safe_load(addition)
    return read_file(
        yaml.safe_dump({"format": format, "title": "T", "questions": [question]}).encode(), "t.yaml"
    )


@pytest.mark.parametrize("addition", ADDITIONS)
def test_an_addition_survives_export(addition):
    first = read(addition, 2)
    assert not first.problems
    quiz = load(first.document, "t")
    for name, export in (("t.yaml", to_yaml), ("t.json", to_json)):
        assert load(read_file(export(first.document).encode(), name).document, "t") == quiz
    (question,) = quiz.questions
    assert question != load(read("{}", 2).document, "t").questions[0]
    assert load_question(question_document(question), "wiki") == question


@pytest.mark.parametrize("addition", ADDITIONS)
def test_format_1_refuses_an_addition_and_says_how_to_get_it(addition):
    assert any("needs format 2" in str(p.message) and not p.warning for p in read(addition, 1).problems)


def test_a_key_of_another_kind_is_refused():
    assert "“aftermath”" in str(read("who_may_attack: yes", 2).problems[0].message)


def test_a_goal_cannot_destroy_a_stranger():
    problems = read("kind: build\nallow: [force_battle]\ngoal: {destroyed: [d7]}", 2).problems
    assert problems[0].path[-3:] == ("goal", "destroyed", 0)
