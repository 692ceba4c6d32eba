"""Disputes settled on a phone, from the start page through the form. All card texts are our own wording."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browsing import DESKTOP, PHONE, assert_accessible, monster, settle
from tests.support.card_lists import write_json, yugi_card, yugi_monster
from tests.support.servers import QuickServer
from webapp.cardlist.files import read_file
from webapp.store import cards, open_database

MOST_TAPS = 8
ATTACK = "If a monster your opponent controls declares an attack"
BLAST, STORM, RING = "Phoenix Wing Wind Blast", "Storming Mirror Force", "Ring of Destruction"
HAYATE, NEWT, HERMIT = "Sky Striker Ace - Hayate", "Doorstep Newt", "Fogbank Hermit"
TRAPS = {
    BLAST: "Discard a card and target a card your opponent controls; "
    "put that target on top of its owner's Deck.",
    STORM: f"{ATTACK}: Return every Attack Position monster your opponent controls to its owner's hand.",
    RING: "On your opponent's turn: Target a face-up monster they control with ATK no higher than their LP; "
    "destroy it, then you take damage equal to its original ATK, then your opponent takes the same damage.",
}
MONSTERS = {
    HAYATE: "Can attack directly.",
    NEWT: f"{ATTACK}: You can Special Summon this card from your hand in Defense Position.",
    HERMIT: "While it rains, this card can attack directly.",
}
CARDS = [
    *(yugi_card(None, name, None, "Trap", "Normal") | {"text": {"en": text}} for name, text in TRAPS.items()),
    *(
        yugi_monster(None, name, None, "Warrior / Effect", level=4, **{"def": 0}) | {"text": {"en": text}}
        for name, text in MONSTERS.items()
    ),
]


class Form:
    """Counts every tap. Names are typed in part, and picked from the suggestions."""

    def __init__(self, page):
        self.page, self.taps = page, 0
        page.goto("/")
        with page.expect_navigation():
            self.tap(page.get_by_role("link", name="Settle a dispute"))
        self.pick("Today's TCG and OCG")

    def tap(self, control):
        control.tap()
        self.taps += 1
        return self

    def pick(self, label):
        return self.tap(
            self.page.get_by_label(label).and_(self.page.locator("[type=radio], [type=checkbox]")).last
        )

    def name(self, label, name):
        field = self.page.get_by_label(label).last
        if not field.evaluate("field => field === document.activeElement"):
            self.tap(field)
        self.page.keyboard.type(name[:-3])
        return self.tap(self.page.get_by_role("button", name=name, exact=True))

    def attack(self, attacker="Dark Magician", target="Battle Ox"):
        self.name("Attacking monster", attacker)
        return self.name("Attack target", target) if target else self

    def activate(self, name):
        return self.name("Activated card", name)

    def ends(self, outcome, reason, *options, most_taps=MOST_TAPS):
        page = self.page
        expect(page.locator(f"[data-outcome={outcome}]")).to_be_visible()
        expect(page.locator("[data-reason]")).to_contain_text(reason)
        assert page.locator("[data-option]").evaluate_all("all => all.map(o => o.dataset.option)") == [
            *options
        ]
        for part in page.locator("#field, [data-outcome], [data-reason], [data-option]").all():
            expect(part).to_be_in_viewport(ratio=1)
        assert self.taps <= most_taps
        return self

    def has_caveat(self, name):
        expect(self.page.locator(f'#ruling [data-caveat="{name}"]').first).to_contain_text("you described it")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("disputes")
    with QuickServer(folder / "data") as server:
        with closing(open_database(server.data_dir, None)) as db:
            cards.add(db, [read_file(write_json(folder / "cards.json", CARDS), "cards.json")])
        yield server


@pytest.fixture
def form(open_page, server):
    return Form(open_page(PHONE, server))


def test_wind_blast_on_the_target(form):
    form.attack().activate(BLAST).pick("Battle Ox")
    form.ends("replay", "Battle Ox returns to the Deck", "direct", "cancel").has_caveat(BLAST)
    assert_accessible(form.page)


def test_storming_mirror_force_and_on_to_the_sandbox_and_back(form):
    form.attack().activate(STORM)
    expect(form.page.locator("[data-missing]")).to_contain_text("Confirm what it does")
    form.pick("to the hand").ends("stopped", "Dark Magician returns to the hand").has_caveat(STORM)
    form.page.get_by_role("link", name="Open in the sandbox").tap()
    expect(form.page.locator("#feedback [data-outcome=stopped]")).to_be_visible()
    expect(form.page.locator(f'[data-caveat="{STORM}"]')).to_be_visible()
    form.page.go_back()
    expect(form.page.get_by_label("Activated card 1")).to_have_value(STORM)
    expect(form.page.locator("#ruling [data-outcome=stopped]")).to_be_visible()


def test_storming_mirror_force_is_refused_after_a_replay(form):
    form.attack().activate("Scapegoat").ends("replay", "Sheep Token", "d1", "m1", "m2", "m3", "m4", "cancel")
    form.tap(form.page.locator("[data-option=d1]")).activate(STORM)
    refusal = form.page.locator("[data-not-allowed]")
    expect(refusal).to_contain_text("choosing a target in a replay is not one")
    expect(refusal).to_be_in_viewport(ratio=1)
    form.has_caveat(STORM)
    assert_accessible(form.page)
    # Under Goat rules the choice is a new declaration.
    form.page.get_by_text("Your format").tap()
    form.pick("Goat").pick("to the hand")
    expect(form.page.locator("[data-outcome=stopped] [data-tournament]")).to_contain_text("not be possible")


def test_ring_of_destruction_on_the_attacker(form):
    form.attack().activate(RING).pick("Dark Magician").ends("stopped", "The attacker is lost").has_caveat(
        RING
    )
    expect(form.page.locator("[data-lp]")).to_have_text(["LP 5500", "LP 5500"])


def test_a_monster_summons_itself_when_the_attack_is_declared(form):
    form.attack().activate(NEWT).pick("Summon it").ends("replay", f"{NEWT} arrives", "d1", "m1", "cancel")
    expect(monster(form.page, "m1")).to_contain_text("Defense Position")


def test_impermanence_on_hayate_as_it_attacks_directly_past_a_monster(form):
    form.attack(HAYATE, None).name("Also on the defender's side", "Battle Ox").activate(
        "Infinite Impermanence"
    )
    form.ends("replay", "may no longer attack directly", "d2", "cancel")


def test_metal_reflect_slime_against_a_direct_attack(form):
    form.attack(target=None).activate("Metal Reflect Slime")
    form.ends("replay", "arrives on the defender's side in Defense Position", "m1", "cancel")


def test_a_trait_under_a_condition_takes_one_tap(form):
    form.attack(HERMIT).activate("Metal Reflect Slime").pick("It applies")
    expect(form.page.locator("[data-option=direct]")).to_be_visible()
    form.page.reload()
    form.pick("It applies")
    expect(form.page.locator("[data-option]")).to_have_count(3)


def test_without_a_card_list_by_keyboard_and_through_a_reload(open_page):
    page = open_page(DESKTOP)
    page.goto("/dispute")
    assert_accessible(page)
    page.get_by_label("Attacking monster").focus()
    for name in ("Qqq Zzz", "Battle Ox", "Www Vvv"):
        page.keyboard.type(name)
        page.keyboard.press("Enter")
    page.get_by_label("Kind").select_option("trap")
    page.get_by_label("Does").select_option("banish")
    banish = page.get_by_role("group", name="Defender").get_by_label("Banish Qqq Zzz")
    expect(banish).to_be_visible()
    page.reload()
    banish.press("Space")
    expect(page.locator("[data-outcome=replay] [data-tournament]")).to_contain_text("stops without a replay")
    expect(page.locator("#announcer")).to_contain_text("Replay!")
    page.get_by_text("Share this position").click()
    settle(page)
    assert "you described it" in page.get_by_label("As text").input_value()
    assert_accessible(page)
