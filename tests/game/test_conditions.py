import pytest

from tests.support.duels import Table
from webapp.cards import EFFECT_CARDS, find_effect
from webapp.engine import MAX_LINKS, Link
from webapp.game import AddLink

FIVE = ["Mystical Elf"] * 5
SET = {"position": "set"}


def after_a_replay(rules):
    return Table(rules=rules).play("Call of the Haunted").choose("d1")


def test_mirror_force_is_too_late_after_a_replay():
    table, card = after_a_replay("wiki"), find_effect("Mirror Force")
    assert table.obstacle("Mirror Force") == (
        "Mirror Force needs an attack declaration, and choosing a target in a replay is not one."
    )
    assert table.game.obstacle(card).render("de").startswith("„Spiegelkraft“ braucht")


def test_shift_answers_a_replay_and_in_goat_format_so_does_mirror_force():
    assert after_a_replay("wiki").obstacle("Shift") is None
    assert after_a_replay("goat").obstacle("Mirror Force") is None


def test_a_window_lasts_for_the_whole_chain_and_no_longer():
    table = Table().chain("Waboku")
    assert table.obstacle("Mirror Force") is None
    assert "that moment has passed" in table.resolve().obstacle("Mirror Force")


def test_only_atk_changers_work_in_the_damage_step():
    table = Table().damage_step()
    open_cards = {card.name.en for card in EFFECT_CARDS if not table.game.obstacle(card)}
    assert open_cards == {"Shrink", "Rush Recklessly", "Forbidden Chalice", "Honest"}


def test_only_a_counter_trap_is_chained_to_a_counter_trap():
    table = Table().chain("Negate Attack")
    assert {card.name.en for card in EFFECT_CARDS if table.offers(card.name.en)} == {
        "Negate Attack",
        "Solemn Judgment",
    }


def test_a_triggered_monster_effect_starts_the_chain_and_only_once():
    assert "Spell Speed 1" in Table(defender=["Decoy Dragon"]).chain("Waboku").obstacle("Decoy Dragon")
    assert "already" in Table(defender=["Decoy Dragon"]).chain("Decoy Dragon").obstacle("Decoy Dragon")


def test_a_full_chain_takes_no_more():
    table = Table().move(*[AddLink(Link("defender"))] * MAX_LINKS)
    assert "full" in table.obstacle("Waboku")


def test_a_summon_is_answered_only_if_it_happened_last():
    missed = Table().chain("Waboku").chain("Call of the Haunted").resolve()
    in_time = Table().chain("Call of the Haunted").chain("Waboku").resolve()
    assert "the last thing to happen was not one" in missed.obstacle("Torrential Tribute")
    assert in_time.obstacle("Torrential Tribute") is None
    assert in_time.choose("d1").obstacle("Torrential Tribute")


def test_battle_fader_ends_the_phase_after_its_summon():
    table = Table(defender=[], target="direct").play("Battle Fader")
    assert table.obstacle("Torrential Tribute", by="attacker")
    assert "Battle Phase has ended" in table.obstacle("Magical Hats")


def test_bottomless_trap_hole_needs_a_strong_monster_of_the_other_player():
    assert Table().play("Call of the Haunted").obstacle("Bottomless Trap Hole", by="defender")
    assert Table().play("Scapegoat").obstacle("Bottomless Trap Hole", by="attacker")


def test_scapegoat_and_other_summons_exclude_each_other():
    assert "has summoned" in Table(defender=[], target="direct").play("Call of the Haunted").obstacle(
        "Scapegoat"
    )
    table = Table(defender=[], target="direct").play("Scapegoat")
    assert "Scapegoat forbids" in table.obstacle("Call of the Haunted")
    assert table.obstacle("Call of the Haunted", by="attacker") is None


def test_costs_on_the_stack_are_already_paid():
    assert "needs a monster" in Table().chain("Mystik Wok").obstacle("Mystik Wok")
    assert Table(defender=FIVE).chain("Mystik Wok").obstacle("Call of the Haunted") is None


def test_cards_that_answer_an_attack_are_the_defenders():
    assert (
        Table().obstacle("Mirror Force", by="attacker") == "Mirror Force is for the player who is attacked."
    )


@pytest.mark.parametrize(
    ("card", "table", "reason"),
    [
        ("Call of the Haunted", {"defender": FIVE}, "a free Monster Zone"),
        ("Scapegoat", {"defender": FIVE[:2]}, "4 free Monster Zones"),
        ("Ojama Trio", {"attacker": FIVE[:3]}, "3 free Monster Zones"),
        ("Magical Hats", {"defender": FIVE[:4]}, "2 free Monster Zones"),
        ("Magical Hats", {"defender": ["Sheep Token"]}, "does not work on tokens"),
        ("A Rival Appears!", {"attacker": ["Nobody"]}, "Level"),
        ("Beast Soul Swap", {"defender": ["Battle Ox"]}, "face-up Beast"),
        ("Cunning of the Six Samurai", {"defender": [("The Six Samurai - Zanji", SET)]}, "face-up Six"),
        ("Interdimensional Matter Transporter", {"defender": [("Kuriboh", SET)]}, "face-up monster"),
        (
            "Mirror Force",
            {"attacker": [("Total Defense Shogun", {"position": "defense"})]},
            "attack position",
        ),
        ("Fiendish Chain", {}, "Effect Monster"),
        (
            "Safe Zone",
            {"attacker": [("Total Defense Shogun", {"position": "defense"})], "defender": [("Kuriboh", SET)]},
            "attack position",
        ),
        ("Battle Teleportation", {"defender": ["Psychic Snail"] * 2}, "exactly one"),
        ("Shift", {}, "beside the attack target"),
        ("Shift", {"defender": ["Kuriboh", ("Battle Ox", {"traits": ["untargetable"]})]}, "able to attack"),
        ("Shift", {"defender": [], "target": "direct"}, "this attack is direct"),
        ("Crystal Beast Amber Mammoth", {"defender": ["Crystal Beast Amber Mammoth"]}, "beside itself"),
        ("Decoy Dragon", {"defender": ["Kuriboh", "Decoy Dragon"]}, "the attack target"),
        (
            "Vengeful Shinobi",
            {"defender": [("Vengeful Shinobi", {"position": "defense"})]},
            "attack position",
        ),
        ("Battle Fader", {}, "only a direct attack"),
    ],
)
def test_a_card_says_what_it_lacks(card, table, reason):
    assert reason in Table(**table).obstacle(card)
    assert not Table(**table).offers(card)


def test_book_of_moon_passes_over_tokens_and_set_monsters():
    table = Table(defender=["Sheep Token", ("Kuriboh", SET)])
    assert [one.target for one in table.offers("Book of Moon").values()] == ["a1"]
