"""Disputes from real play, each settled on a phone in at most 12 taps after the declaration."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import assert_accessible, monster, sandbox_path, settle
from webapp.cards import CATALOGUE

MAX_TAPS = 12
KNIGHT, UTOPIA = "S:P Little Knight", "Number 39: Utopia"


class Dispute:
    """The turn player's first monster has attacked the defender's first, or directly."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def declare(self, attackers, defenders):
        board = {
            side: [
                CATALOGUE.complete({"id": f"{side[0]}{n}", "name": name}) for n, name in enumerate(names, 1)
            ]
            for side, names in (("attacker", attackers), ("defender", defenders))
        }
        attack = {"by": "a1", "target": "d1" if defenders else "direct"}
        self.page.goto(sandbox_path({"rules": "tournament", "board": board, "attack": attack}))
        return self

    def tap(self, control):
        control.first.tap()
        settle(self.page)
        self.taps += 1
        return self

    def press(self, label, within="body"):
        return self.tap(self.page.locator(within).get_by_role("button", name=label))

    def on_field(self, monster_id):
        return self.tap(monster(self.page, monster_id))

    def from_tray(self, name, source="effect"):
        search = self.page.get_by_role("searchbox")
        self.tap(search)
        search.fill(name)
        cards = self.page.locator("[data-tray-card]")
        expect(cards.first).to_have_attribute("data-tray-card", name)
        settle(self.page)
        found = self.page.locator(f'[data-tray-card="{name}"]')
        return self.tap(found.last if source == "effect" else found.first)

    def pick(self, label):
        return self.press(label, "#panel")

    def says(self, text, within="#feedback"):
        expect(self.page.locator(within)).to_contain_text(text)
        return self

    def ends(self, outcome, *options):
        expect(self.page.locator(f"[data-outcome={outcome}]")).to_be_visible()
        offered = self.page.locator("[data-option]").evaluate_all("all => all.map(o => o.dataset.option)")
        assert sorted(offered) == sorted(options)
        assert self.taps <= MAX_TAPS
        return self


@pytest.fixture
def dispute(phone):
    return Dispute(phone)


def test_little_knight_chains_to_an_effect_and_not_to_a_declaration(dispute):
    dispute.declare(["Mirrorjade the Iceblade Dragon"], [KNIGHT])
    dispute.on_field("d1").says("An attack declaration is neither", "#panel").pick("Close")
    dispute.press("Build chain").on_field("a1").pick(f"Banish {KNIGHT}")
    dispute.on_field("d1").pick(f"Banish Mirrorjade the Iceblade Dragon and {KNIGHT}")
    dispute.press("Resolve the chain").ends("stopped")
    expect(dispute.page.locator("[data-monster]")).to_have_count(0)
    assert_accessible(dispute.page)


def test_fenrir_banishes_its_target(dispute):
    dispute.declare(["Kashtira Fenrir"], ["Battle Ox"]).on_field("a1").pick("Banish Battle Ox")
    dispute.ends("replay", "direct", "cancel")


def test_masquerena_cannot_act_mid_attack(dispute):
    dispute.declare(["Dark Magician"], ["I:P Masquerena"]).on_field("d1")
    dispute.says("I:P Masquerena works only in the Main Phase", "#panel").ends("continues")


def test_a_sixth_monster_arrives_in_an_extra_monster_zone(dispute):
    dispute.declare(["Dark Magician"], ["Battle Ox"] * 5).from_tray(KNIGHT, "tray")
    dispute.says("To an Extra Monster Zone", "#panel").pick("Defender")
    dispute.ends("replay", "d1", "d2", "d3", "d4", "d5", "m1", "cancel")


def test_borrelsword_cancels_in_a_replay_and_attacks_again(dispute):
    dispute.declare(["Borrelsword Dragon"], ["Battle Ox"]).on_field("a1").pick("to defense position")
    dispute.from_tray("Scapegoat").pick("Summon 4 Sheep Tokens")
    dispute.tap(dispute.page.locator("[data-option=cancel]")).ends("cancelled")
    dispute.press("Battle Ox", ".prospect").press("Fight the battle").ends("fought")
    expect(dispute.page.locator(".prospect button")).to_have_count(0)


def test_utopia_negates_itself_and_double_or_nothing_follows(dispute):
    dispute.declare([UTOPIA], ["Blue-Eyes White Dragon"]).on_field("a1").pick("Negate the attack")
    dispute.ends("stopped").from_tray("Double or Nothing!").pick("attack again")
    dispute.press("Blue-Eyes White Dragon", ".prospect").press("Fight the battle").ends("fought").says("2000")
    expect(monster(dispute.page, "d1")).to_have_count(0)


def test_gorz_after_a_direct_hit_faces_the_second_attacker(dispute):
    dispute.declare(["Battle Ox", "Blue-Eyes White Dragon"], []).press("Fight the battle")
    dispute.from_tray("Gorz the Emissary of Darkness").pick("the token in defense").ends("fought")
    expect(monster(dispute.page, "m2")).to_contain_text("1700")
    dispute.press("Gorz", ".prospect").ends("continues")


def test_kalut_in_the_damage_step(dispute):
    dispute.declare(["Blackwing - Shura the Blue Flame"], ["Dark Magician"]).press("Enter the Damage Step")
    dispute.from_tray("Blackwing - Kalut the Moon Shadow").pick("1400 ATK").ends("continues")
    dispute.press("Fight the battle").ends("fought").says("700")
    expect(monster(dispute.page, "d1")).to_have_count(0)


def test_stardust_negates_mirror_force(dispute):
    dispute.declare(["Dark Magician", "Stardust Dragon"], ["Battle Ox"])
    dispute.from_tray("Mirror Force").pick("Destroy")
    dispute.press("Chain something to it").on_field("a2").pick("Negate Mirror Force")
    dispute.press("Resolve the chain").ends("continues").says("Mirror Force is negated")


def test_battle_fader_ends_the_battle_phase_without_a_replay(dispute):
    dispute.declare(["Dark Magician", "Battle Ox"], []).from_tray("Battle Fader").pick("in defense position")
    dispute.ends("stopped")
    expect(dispute.page.locator(".prospect button")).to_have_count(0)
