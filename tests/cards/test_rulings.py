"""Negation, choices on resolution, forced battles and the Damage Step, beyond the recorded plays."""

import pytest

from tests.support.duels import Table
from webapp.cards import find_effect, find_monster
from webapp.engine import ChangeLp, Fight, Intent, Leave, Link, Summon, judge
from webapp.game import Activate, AddLink, Declare, EnterMainPhase2, IllegalMove, OpenChain, reveals_target
from webapp.game.aiming import offers_at
from webapp.game.restating import with_materials
from webapp.ui.board.attack import AttackView
from webapp.wording import battle_text

BORRELSWORD, UTOPIA, DROPLET = "Borrelsword Dragon", "Number 39: Utopia", "Forbidden Droplet"
MIRRORJADE = "Mirrorjade the Iceblade Dragon"
GORZ, SOLDIER = "Gorz the Emissary of Darkness", "Black Luster Soldier - Envoy of the Beginning"
FENRIR, TYPHOON, ZEUS = "Kashtira Fenrir", "Mystical Space Typhoon", "Divine Arsenal AA-ZEUS - Sky Thunder"
ME, SET = {"by": "attacker"}, {"position": "set"}


def lp(table):
    return tuple(table.ruling.state.lp)


@pytest.mark.parametrize(
    ("negation", "answer", "banishes"),
    [
        ("Infinite Impermanence", None, False),
        ("Infinite Impermanence", "Book of Moon", True),
        ("Infinite Impermanence", "Compulsory Evacuation Device", False),
        ("Skill Drain", None, False),
        ("Skill Drain", "Book of Moon", True),
        ("Skill Drain", "Compulsory Evacuation Device", True),
        ("Fiendish Chain", "Compulsory Evacuation Device", True),
    ],
)
def test_one_rule_says_whether_a_monsters_effect_is_negated(negation, answer, banishes):
    table = Table(defender=[MIRRORJADE]).play(negation, **ME).chain(MIRRORJADE, "Banish Dark Magician")
    if answer:
        table.chain(answer, **ME)
    assert (table.resolve()["a1"] is None) == banishes


@pytest.mark.parametrize(("drained", "defenders"), [(False, 2), (True, 1)])
def test_gorz_makes_its_token_by_an_effect_on_the_field(drained, defenders):
    table = Table(defender=[], target="direct")
    if drained:
        table.play("Skill Drain", **ME)
    assert len(table.move(Fight()).play(GORZ).defenders) == defenders


@pytest.mark.parametrize(
    ("card", "again"), [(MIRRORJADE, True), ("Destiny HERO - Destroyer Phoenix Enforcer", False)]
)
def test_turning_face_down_ends_a_limit_for_each_copy_but_not_one_for_each_name(card, again):
    table = Table(["Battle Ox", "Kuriboh"], [card])
    table.play(card, next(label for label in table.offers(card) if "Kuriboh" in label and card not in label))
    assert table.obstacle(card)
    assert bool(table.play("Book of Moon", **ME).move(Fight()).offers(card)) == again


def test_droplet_takes_another_monster_but_chalice_loses_its_target():
    def after(card):
        table = Table(["Cyber Dragon", "Jinzo #7"]).chain(card).chain("Mystik Wok", **ME).resolve()
        return table["a2"].atk

    assert (after(DROPLET), after("Forbidden Chalice")) == (250, 500)


def test_a_negated_activation_gives_droplet_back():
    assert "already used" in Table(["Cyber Dragon"]).play(DROPLET).obstacle(DROPLET)
    assert Table(["Cyber Dragon"]).chain(DROPLET).play("Solemn Judgment", **ME).obstacle(DROPLET) is None


def test_droplet_may_be_activated_under_skill_drain_and_impermanence_may_not():
    table = Table(["Cyber Dragon"]).play("Skill Drain")
    assert "off already" in table.obstacle("Infinite Impermanence")
    assert table.play(DROPLET)["a1"].atk == 1050


def test_hats_make_a_card_below_lose_the_hidden_monster():
    assert Table().chain("Raigeki Break", **ME).play("Magical Hats")["d1"].position == "set"
    assert Table().chain("Raigeki Break", **ME).play("Book of Moon", **ME)["d1"] is None


def test_two_cards_cannot_revive_the_one_copy_of_an_extra_deck_monster():
    table = Table(defender=["Stardust Dragon"]).by_hand(Leave("d1"))
    table.chain("Call of the Haunted", "Revive Stardust Dragon").play(
        "Call of the Haunted", "Revive Stardust Dragon"
    )
    assert table.defenders == ["Stardust Dragon"]


@pytest.mark.parametrize(("waboku", "defenders"), [(False, 1), (True, 2)])
def test_a_forced_battle_is_a_battle(waboku, defenders):
    table = Table([("Nobody", {"atk": 4000})], ["Decoy Dragon"]).chain("Decoy Dragon")
    if waboku:
        table.chain("Waboku")
    assert (len(table.resolve().defenders), lp(table)) == (defenders, (8000, 8000 if waboku else 7000))


def test_a_monster_that_cannot_attack_is_forced_into_no_battle():
    table = (
        Table(defender=["Decoy Dragon"], rules="tournament").chain("Decoy Dragon").play("Spellbinding Circle")
    )
    assert (table.verdict, lp(table)) == ("stopped attacker_lost", (8000, 8000))


def test_an_effect_that_must_be_activated_comes_first():
    assert Table([FENRIR], ["Decoy Dragon"]).chain("Decoy Dragon").obstacle(FENRIR, **ME) is None
    assert "before optional" in Table([FENRIR], ["Decoy Dragon"]).chain(FENRIR, **ME).obstacle("Decoy Dragon")


def test_an_ojama_token_costs_its_player_300_only_if_it_is_destroyed():
    def tokens():
        return Table(defender=["Ojama Token"])

    assert lp(tokens().play("Raigeki Break", **ME)) == (8000, 7700)
    assert lp(tokens().play("Compulsory Evacuation Device", **ME)) == (8000, 8000)
    assert lp(Table(defender=[("Ojama Token", {"position": "defense"})]).move(Fight())) == (8000, 7700)


def test_fenrir_takes_a_face_up_trap_but_no_token():
    table = Table([FENRIR, "Battle Ox"], ["Sheep Token"])
    assert "does not work on tokens" in table.obstacle(FENRIR, **ME)
    table.play("Call of the Haunted").play("Bystial Magnamhut").play(
        FENRIR, "Banish Call of the Haunted", **ME
    )
    assert table.defenders == ["Sheep Token", "Bystial Magnamhut"]


def test_the_parts_after_a_battle_come_in_order():
    def won():
        return Table([SOLDIER], ["Kuriboh"]).move(Fight())

    assert won().play("Tragoedia").obstacle(SOLDIER, **ME) is None
    assert "another part of the Damage Step" in won().chain(SOLDIER, **ME).obstacle("Tragoedia")
    assert won().play(SOLDIER, **ME).obstacle("Tragoedia")


@pytest.mark.parametrize(("monsters", "has_room"), [(4, True), (5, False)])
def test_the_loser_of_a_battle_still_holds_its_zone_for_tragoedia(monsters, has_room):
    assert bool(Table(defender=["Kuriboh"] * monsters).move(Fight()).offers("Tragoedia")) == has_room


def test_a_card_on_the_set_attack_target_waits_until_the_battle_turns_it_up():
    table = Table(defender=[("Battle Ox", SET), ("Kuriboh", SET)]).damage_step()
    before = table.game
    assert [offer.target for offer in table.offers("Shrink", **ME).values()] == ["a1", "d1"]
    assert table.play("Rush Recklessly")["d1"].position == "set"
    table.game = before
    table.play("Shrink", "Halve the original ATK of Battle Ox")
    assert (table["d1"].position, table["d1"].atk, reveals_target(table.game.timeline[1])) == (
        "defense",
        850,
        True,
    )
    assert table.game.undo() == before
    assert before.continued(table.game.timeline[1:]) == table.game


def test_safe_zone_bars_direct_attacks_only_on_its_players_own_monster():
    def after(by):
        return Table(defender=[], target="direct").play("Safe Zone", by=by).verdict

    assert (after("defender"), after("attacker")) == ("continues direct", "replay direct_attack_lost: cancel")


@pytest.mark.parametrize(("card", "by"), [("Safe Zone", "attacker"), ("Book of Moon", "defender")])
def test_who_plays_a_card_that_is_put_down_on_the_attacker(card, by):
    assert [offer.move.by for offer in offers_at(Table().game, find_effect(card), "attacker", "a1")] == [by]


def test_shift_moves_a_card_or_the_attack_as_its_player_says():
    def answered():
        return Table(defender=["Mystical Elf", "Battle Ox"]).chain("Book of Moon", **ME)

    table = answered().play("Shift", "Aim the last link at Battle Ox")
    assert (table.verdict, table["d1"].position, table["d2"].position) == ("continues d1", "attack", "set")
    table = answered().move(Activate("defender", "Shift", Intent(targets=("d2",)))).resolve()
    assert (table.verdict, table["d1"].position, table["d2"].position) == ("continues d2", "set", "attack")


def test_typhoon_destroys_a_slime_of_the_starting_board():
    table = Table(defender=["Metal Reflect Slime"]).play(TYPHOON, "Destroy Metal Reflect Slime", **ME)
    assert table.verdict == "replay monsters_changed: cancel direct"


def test_dark_elf_attacks_for_free_while_its_effects_are_off():
    table = (
        Table(["Battle Ox", "Dark Elf", "Dark Elf"])
        .play("Skill Drain")
        .move(Fight(), Declare("a2", "direct"))
    )
    assert lp(table)[0] == 8000
    table.play(TYPHOON, "Destroy Skill Drain").move(Fight(), Declare("a3", "direct"))
    assert lp(table)[0] == 7000


def test_an_xyz_monster_starts_with_the_materials_that_the_board_states():
    table = Table(defender=[UTOPIA])
    assert list(table.offers(UTOPIA)) == ["Negate the attack"]
    table.game = with_materials(table.game, "d1", 0)
    assert list(table.offers(UTOPIA)) == [f"Destroy {UTOPIA}"]
    assert "2 materials" in Table([ZEUS]).play(ZEUS, **ME).obstacle(ZEUS, **ME)
    assert Table([(ZEUS, {"materials": 4})]).play(ZEUS, **ME).obstacle(ZEUS, **ME) is None


def test_double_or_nothing_allows_a_third_attack():
    table = Table([BORRELSWORD], ["Battle Ox"]).play(BORRELSWORD, "Turn Battle Ox to defense position", **ME)
    table.move(Fight(), Declare("a1", "direct")).play("Necro Gardna")
    assert not table.game.targets_for(table["a1"])
    table.play("Double or Nothing!", **ME).move(Declare("a1", "direct"), Fight())
    assert (lp(table), judge(table.game.scenario).outcome) == ((8000, 2000), "fought")
    assert not table.game.targets_for(table["a1"])


def test_what_cards_do_when_the_battle_phase_ends():
    assert Table().play("Magical Hats").choose("cancel").move(EnterMainPhase2()).defenders == ["Mystical Elf"]
    table = Table(["Psychic Snail"]).play("Battle Teleportation", **ME).choose("direct").move(Fight())
    assert table.move(EnterMainPhase2()).defenders == ["Mystical Elf", "Psychic Snail"]


def test_book_of_moon_on_a_link_monster_is_refused_for_that():
    with pytest.raises(IllegalMove) as caught:
        offers_at(Table([BORRELSWORD]).game, find_effect("Book of Moon"), "attacker", "a1")
    assert str(caught.value.message).endswith("It does not work on tokens or Link Monsters.")


@pytest.mark.parametrize(("rules", "answers"), [("edison", True), ("tournament", False)])
def test_stardust_against_a_stardust_that_negates_a_trap(rules, answers):
    table = Table(["Dark Magician", "Stardust Dragon"], ["Stardust Dragon"], rules=rules)
    assert (
        bool(table.chain("Mirror Force").chain("Stardust Dragon", **ME).offers("Stardust Dragon")) == answers
    )


@pytest.mark.parametrize(
    ("card", "table"),
    [
        ("A Hero Emerges", {}),
        ("Relieve Monster", {}),
        ("A Rival Appears!", {}),
        ("Beast Soul Swap", {"defender": ["Silver Fang"]}),
        ("Cunning of the Six Samurai", {"defender": ["The Six Samurai - Zanji"]}),
        ("Battle Fader", {"defender": [], "target": "direct"}),
        ("Super Polymerization", {"attacker": ["Dark Magician", "Summoned Skull"]}),
    ],
)
def test_its_player_picks_the_position_of_a_summoned_monster_on_resolution(card, table):
    table = Table(**table)
    first, second, *_ = table.offers(card).values()
    positions = {table.game.play(offer.move).board.find("m1").position for offer in (first, second)}
    assert (positions, first.announced) == ({"attack", "defense"}, second.announced)


def test_an_offer_says_whether_its_monster_is_known_to_be_there():
    offers = Table().move(OpenChain()).chain("Mystik Wok").offers("Call of the Haunted")
    assert [offer.assumed for offer in offers.values()] == [False, True, True]


@pytest.mark.parametrize(("foe", "gains"), [("Cyber Dragon", True), ("Asura Priest", False)])
def test_asura_priest_is_never_taken_to_be_special_summoned(foe, gains):
    avramax = "Mekk-Knight Crusadia Avramax"
    reason = Table([foe], [avramax]).damage_step().obstacle(avramax)
    assert reason is None if gains else "(Special Summoned)" in reason


@pytest.mark.parametrize(("others", "taken"), [(1, True), (2, False)])
def test_a_monster_that_finds_no_zone_on_its_new_side_is_destroyed(others, taken):
    table = Table(defender=["Mystical Elf", *["Kuriboh"] * others])
    table.chain("Enemy Controller", "Take Dark Magician, giving up Mystical Elf").play("Ojama Trio", **ME)
    assert table.ruling.state.board.attacker == ()
    assert ("Dark Magician" in table.defenders) is taken


@pytest.mark.parametrize("copies", [1, 2])
def test_each_avramax_that_was_destroyed_strikes_back_on_the_same_chain(copies):
    avramax = "Mekk-Knight Crusadia Avramax"
    table = Table([avramax] * copies, ["Mystical Elf", "Kuriboh"]).play("Mirror Force")
    for victim in table.defenders[:copies]:
        table.chain(avramax, f"Shuffle {victim} into the Deck", **ME)
    assert not table.offers(avramax, **ME)
    assert len(table.resolve().defenders) == 2 - copies


@pytest.mark.parametrize(("trap", "survives"), [("Threatening Roar", True), ("Skill Drain", False)])
@pytest.mark.parametrize(
    "wall", [("Tragoedia", {"atk": 3000, "def_": 3000}), ("Wall", {"def_": 0, "traits": ["indestructible"]})]
)
def test_skill_drain_reaches_a_set_monster_that_the_battle_turns_up(wall, trap, survives):
    name, facts = wall
    table = Table(defender=[(name, facts | SET)]).play(trap)
    foreseen = AttackView(table.game).battle
    assert (table.move(Fight()).defenders == [name]) is survives
    assert str(foreseen) == str(battle_text(table.ruling.state.fought, table.game.names))
    assert table.game.undo().ruling.state.board.find("d1").position == "set"


def test_a_refusal_gives_a_reason_that_is_true():
    assert "has a Level" in Table([UTOPIA]).obstacle("A Rival Appears!")
    assert (
        Table(["Mekk-Knight Crusadia Avramax"]).obstacle("Magic Cylinder")
        == "Magic Cylinder must be able to target the attacking monster."
    )
    with pytest.raises(IllegalMove) as refusal:
        offers_at(Table(defender=[ZEUS]).game, find_effect(ZEUS), "attacker", "a1")
    assert str(refusal.value.message) == f"{ZEUS} cannot be played on Dark Magician."


def test_a_german_button_begins_with_a_capital():
    (offer,) = Table().offers("Mirror Force").values()
    assert offer.label.render("de").startswith("Alle Monster")


@pytest.mark.parametrize("in_time", [True, False])
def test_fenrir_answers_only_a_monster_effect_that_resolved_while_it_was_there(in_time):
    effect = AddLink(Link("attacker", (ChangeLp("attacker", 100),)))
    arrival = AddLink(Link("defender", (Summon("defender", find_monster(FENRIR).monster("f")),)))
    table = Table().move(OpenChain(), *((effect, arrival) if in_time else (arrival, effect))).resolve()
    assert bool(table.offers(FENRIR)) is in_time
    assert in_time or "came too late" in table.obstacle(FENRIR)


@pytest.mark.parametrize(
    ("removal", "typhoon", "comes"),
    [
        ("Book of Moon", False, False),
        ("Book of Moon", True, True),
        ("Compulsory Evacuation Device", False, True),
    ],
)
def test_a_slime_that_was_set_keeps_gorz_away(removal, typhoon, comes):
    table = Table(defender=["Metal Reflect Slime"])
    table.play(removal, next(label for label in table.offers(removal, **ME) if "Slime" in label), **ME)
    if typhoon:
        table.play(TYPHOON, "Destroy a Set Spell or Trap", **ME)
    assert bool(table.choose("direct").move(Fight()).offers(GORZ)) is comes


@pytest.mark.parametrize(("hidden", "comes"), [("Metal Reflect Slime", False), ("Mystical Elf", True)])
def test_a_slime_that_the_hats_have_set_keeps_gorz_away(hidden, comes):
    table = Table(defender=[hidden]).play("Magical Hats")
    while table.game.board.defender:
        victim = Intent(targets=(table.game.board.defender[0].id,))
        table.move(Activate("attacker", "Raigeki Break", victim))
    assert bool(table.choose("direct").move(Fight()).offers(GORZ)) is comes


@pytest.mark.parametrize(
    ("paid", "barred"),
    [
        ("Mystical Elf", [MIRRORJADE]),
        ("Metal Reflect Slime", ["Waboku"]),
        (("Magical Hat", {"frame": "normal"}), []),
    ],
)
def test_droplet_bars_the_kind_of_card_that_its_cost_is_printed_as(paid, barred):
    table = Table([MIRRORJADE], ["Battle Ox", paid])
    offer = next(each for each in table.offers(DROPLET).values() if "d2" in each.move.intent.targets)
    table.move(OpenChain(), offer.move)
    assert [card for card in (MIRRORJADE, "Waboku", "Shrink") if not table.offers(card, **ME)] == barred


def test_the_preview_of_a_battle_counts_a_doubling_that_is_still_to_come():
    table = Table([UTOPIA], ["Battle Ox"]).play(UTOPIA, **ME).play("Double or Nothing!", **ME)
    foreseen = AttackView(table.move(Declare("a1", "d1")).game).battle
    fought = table.move(Fight()).ruling.state.fought
    assert (fought.damage, str(foreseen)) == (3300, str(battle_text(fought, table.game.names)))
