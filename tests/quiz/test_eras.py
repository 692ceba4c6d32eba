import json

import pytest
from click.testing import CliRunner

from webapp.cards import EFFECT_CARDS, MONSTERS
from webapp.cards.eras import era_of, is_too_new
from webapp.cli import main
from webapp.engine import RULES
from webapp.quiz import practice
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.files import question_document
from webapp.quiz.files.checks import era_warnings

QUIZ = """\
format: 2
title: Eras
rules: {rules}
questions:
  - kind: duel
    lp: {{defender: 100}}
    board:
      attacker: [{{id: a1, name: Battle Ox}}, {{id: a2, name: Blue-Eyes White Dragon}}]
      defender: [{{id: d1, name: Harpie Lady}}]
    attack: {{by: a1, target: d1}}
    cards:
      defender:
        - Dimensionsgefängnis
        - Rise to Full Height
        - {{card: Call of the Haunted, brings: Vorse Raider}}
        - Waboku
"""


def test_no_card_lacks_an_era():
    assert [card.name.en for card in (*MONSTERS, *EFFECT_CARDS) if not era_of(card.name.en)] == []


@pytest.mark.parametrize(
    ("name", "too_new_for"),
    [
        ("Elemental HERO Sparkman", []),
        ("Sheep Token", []),
        ("vorse  raider", ["goat"]),
        ("Schrumpfen", ["goat"]),
        ("Fiendish Chain", ["goat"]),
        ("Safe Zone", ["goat", "edison"]),
        ("A card of my own", []),
        (None, []),
    ],
)
def test_a_card_is_too_new_for_the_formats_before_it(name, too_new_for):
    assert [rules for rules in RULES if is_too_new(name, rules)] == too_new_for


@pytest.mark.parametrize(
    ("rules", "warned"),
    [
        ("goat", {13: "Dimensional Prison", 14: "Rise to Full Height", 15: "Vorse Raider"}),
        ("edison", {14: "Rise to Full Height"}),
        ("tournament", {}),
    ],
)
def test_check_warns_of_each_later_card_at_its_line_and_accepts_the_file(tmp_path, rules, warned):
    path = tmp_path / "eras.yaml"
    path.write_text(QUIZ.format(rules=rules), encoding="utf-8")
    result = CliRunner().invoke(main, ["check", "--json", str(path)])
    assert (result.exit_code, json.loads(result.stdout)["rules"]) == (0, rules)
    found = [line.split(" came out after ")[0] for line in result.stderr.splitlines() if "came out" in line]
    assert found == [f"{path}:{line}: warning: {card}" for line, card in warned.items()]


@pytest.mark.parametrize("rules", ["goat", "edison"])
@pytest.mark.parametrize("concept", CONCEPTS)
def test_practice_deals_only_cards_of_the_time(concept, rules):
    for seed in range(25):
        document = question_document(practice.generate(concept, rules, seed))
        assert list(era_warnings(document, rules)) == []
