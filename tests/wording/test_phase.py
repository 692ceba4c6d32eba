import json
from pathlib import Path

import pytest

from tests.support.scenarios import as_chain
from webapp import wording
from webapp.cards import card_name
from webapp.engine import (
    Attack,
    Board,
    ChangeLp,
    Choose,
    DamageStep,
    EndBattlePhase,
    Fight,
    ForceBattle,
    Grant,
    Monster,
    Redirect,
    Revoke,
    Scenario,
    Summon,
    Turn,
    play,
    read_scenario,
)
from webapp.i18n import joined, listed, msg

OX, ELF = Monster("d", "Battle Ox", 1700, 1000), Monster("e", "Mystical Elf", 800, 2000)
ARRIVAL = as_chain(Summon("defender", Monster("x", "Kuriboh", 300, 200)))
CANCEL = (ARRIVAL, Choose("cancel"))
AGAIN = (Fight(), Attack("a", "e"))
STAYS = as_chain(Grant("d", "indestructible"))


def attack(*steps, rules="tournament", traits=(), **facts):
    attacker = Monster("a", "Dark Magician", 2500, 2100, traits=frozenset(traits), **facts)
    return Scenario(Board((attacker,), (OX, ELF)), Attack("a", "d"), steps, rules)


@pytest.mark.parametrize(
    ("scenario", "said"),
    [
        (attack(*CANCEL, traits=["attacks_twice"]), "uses up the first of its two attacks"),
        (attack(*AGAIN, *CANCEL, traits=["attacks_twice"]), "uses up its second attack"),
        (attack(*CANCEL, traits=["attacks_all"]), "uses up its one attack on Battle Ox"),
        (attack(as_chain(Redirect("direct")), *CANCEL, traits=["attacks_all"]), "was direct at any point"),
        (attack(*CANCEL, rules="goat", traits=["must_attack"]), "only put off"),
        (attack(ARRIVAL, rules="goat", traits=["must_attack"]), "only puts the attack off"),
        (attack(attack_cost=500), "pays 500 LP for it"),
        (attack(*CANCEL, attack_cost=500), "are not paid back"),
        (attack(ARRIVAL, Choose("x"), attack_cost=500), "not paid again"),
        (attack(ARRIVAL, Choose("x"), rules="goat", attack_cost=500), "pays 500 LP once more"),
        (attack(ARRIVAL, rules="goat", attack_cost=4000), "needs more than that. So only cancelling is left"),
        (
            attack(*CANCEL, rules="goat", attack_cost=4000),
            "For now, though: An attack by Dark Magician costs",
        ),
        (attack(as_chain(Grant("a", "cannot_declare")), ARRIVAL, rules="goat"), "only cancelling is left"),
        (attack(as_chain(Grant("a", "cannot_declare"))), "only bars new declarations"),
        (attack(as_chain(Grant("e", "picks_target")), ARRIVAL), "The defender picks the target"),
        (attack(*AGAIN, as_chain(Revoke("a", "attacks_twice")), traits=["attacks_twice"]), "lost its right"),
        (attack(STAYS, *AGAIN, ARRIVAL, traits=["attacks_all"]), "which rules out Battle Ox"),
        (
            attack(STAYS, *AGAIN, as_chain(Redirect("d")), traits=["attacks_all"]),
            "already used its one attack",
        ),
        (attack(as_chain(Redirect("direct")), traits=["no_direct"]), "cannot attack directly, so"),
        (attack(ARRIVAL, as_chain(Redirect("direct"))), "The attack is direct now"),
        (attack(as_chain(ForceBattle("e"))), "Mystical Elf is destroyed. The defender takes 1700 damage"),
        (attack(Fight()), "Dark Magician battles Battle Ox. Battle Ox is destroyed"),
        (attack(DamageStep(), as_chain(EndBattlePhase())), "This battle is still fought"),
        (attack(as_chain(Turn("a", "set")), link_rating=2), "An effect tries to turn Dark Magician"),
        (attack(as_chain(ChangeLp("attacker", -8000))), "the defender wins the duel"),
    ],
)
def test_a_step_and_the_whole_timeline_are_explained(scenario, said):
    ruling = play(scenario)
    assert said in str(joined(wording.explain_last_step(ruling, wording.Names(scenario))))
    assert said in str(joined(wording.explain(ruling)))


@pytest.mark.parametrize(
    ("scenario", "said"),
    [
        (attack(*CANCEL, Attack("a", "x"), rules="goat"), "could not be declared. Dark Magician has used up"),
        (attack(ARRIVAL, Choose("x"), Fight(), attack_cost=500), "The turn player would have 7000 LP"),
        (
            attack(*CANCEL, *[Attack("a", "e"), Fight()], traits=["attacks_twice"]),
            "Magician could still attack",
        ),
    ],
)
def test_other_rule_sets_are_compared_over_the_whole_phase(scenario, said):
    ((_, text),) = wording.disagreements(play(scenario), wording.Names(scenario))
    assert said in str(text)


def test_every_frame_of_the_generated_phases_has_german_words():
    lines = (Path(__file__).parents[1] / "cases/phases/phases-model.jsonl").read_text(encoding="utf-8")
    for case in map(json.loads, lines.splitlines()):
        keys = case.keys() & {"rules", "lp", "board", "attack", "timeline"}
        ruling = play(read_scenario({key: case[key] for key in keys}))
        names = wording.Names(ruling.scenario)
        texts = [
            *wording.explain(ruling),
            *(wording.step_text(step, names) for step in ruling.scenario.timeline),
        ]
        for frame in ruling.frames:
            texts += [wording.frame_text(frame, names), *wording.frame_reasons(frame, names)]
        german = joined(texts).render("de")
        assert not any(left in german for left in ("{", "None", "attack", "„„")), german


def test_german_quotes_a_name_inside_a_sentence_and_nowhere_else():
    ox = card_name("Battle Ox")
    sentence = msg("{monster} changes sides.", monster=listed([ox, card_name("Mine")]))
    assert sentence.render("de") == "„Kampfochse“ und „Mine“ wechselt die Seite."
    assert sentence.render("en") == "Battle Ox and Mine changes sides."
    assert ox.render("de") == "Kampfochse"
