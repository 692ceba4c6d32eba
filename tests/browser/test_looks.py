import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    PHONE,
    assert_accessible,
    monster,
    sandbox_path,
    settle,
    touch_drag,
    tray_card,
    zone,
)
from webapp.cards import CATALOGUE, MONSTERS
from webapp.i18n import LANGUAGES, msg

# Notes each animation that a script starts, by the class or tag of what moves.
RECORD_MOTION = """() => {
  const animate = Element.prototype.animate;
  window.moved = [];
  Element.prototype.animate = function (...args) {
    moved.push(this.className || this.textContent);
    return animate.apply(this, args);
  };
}"""


def duel(attackers, defenders, **more):
    board = {
        side: [CATALOGUE.complete({"id": f"{side[0]}{n}"} | card) for n, card in enumerate(cards, 1)]
        for side, cards in (("attacker", attackers), ("defender", defenders))
    }
    return sandbox_path({"board": board, "attack": {"by": "a1", "target": "d1"}} | more)


def test_the_longest_german_names_are_not_cut_and_defense_is_turned(phone):
    longest = sorted((card for card in MONSTERS if not card.traits), key=lambda card: -len(card.name.de))
    cards = [{"name": card.name.en} for card in longest[:10]]
    phone.goto(duel(cards[:5], [card | {"position": "defense"} for card in cards[5:]]) + "&lang=de")
    names = phone.locator("#field .face > b")
    expect(names).to_have_count(10)
    cut = "names => names.filter(b => b.scrollHeight > b.clientHeight + 3).map(b => b.textContent)"
    assert names.evaluate_all(cut) == []
    expect(monster(phone, "d1").locator(".art")).to_have_css("rotate", "-90deg")
    phone.wait_for_function("() => [...document.querySelectorAll('#field img')].every(i => i.naturalWidth)")


def test_an_extra_monster_zone_takes_a_drag_and_a_tap(phone):
    link = {"name": "Decode Talker", "atk": 2300, "link_rating": 3}
    phone.goto(duel([link], [{"name": "Kuriboh"}], rules="tournament"))
    slots = zone(phone, "extra").locator(".slot")
    touch_drag(phone, monster(phone, "a1"), slots.nth(1))
    expect(slots.nth(1)).to_contain_text("LINK-3")
    settle(phone)
    monster(phone, "d1").tap()
    phone.get_by_role("button", name="To an Extra Monster Zone").tap()
    expect(slots.nth(0)).to_contain_text("Kuriboh")
    expect(phone.locator("[data-outcome]")).to_be_in_viewport(ratio=1)
    assert_accessible(phone)


def test_a_battle_and_its_undoing_are_shown_in_motion(open_page):
    page = open_page(PHONE)
    page.goto(duel([{"name": "Battle Ox"}], [{"name": "Kuriboh"}], timeline=[{"battle": True}]))
    page.evaluate(RECORD_MOTION)
    page.get_by_role("button", name="Undo").tap()
    page.wait_for_function("() => moved.includes('face') && moved.includes('+1400')")
    settle(page)
    page.evaluate("moved.length = 0")
    page.get_by_role("searchbox").fill("Mirror Force")
    touch_drag(page, tray_card(page, "Mirror Force"), zone(page, "defender").locator(".slot").first)
    expect(page.locator(".activated")).to_contain_text("Mirror Force")
    page.wait_for_function("() => moved.filter(name => name.includes('ghost')).length === 2")


# All that a header can hold at once: an exam's clock, and the way to the class's question.
CROWD_THE_HEADER = """async ([label, spacing]) => {
  const styles = document.querySelector("link[rel=stylesheet]").cloneNode();
  styles.href = styles.href.replace("base.css", "follow.css,css/learn.css");
  await new Promise((loaded) => { styles.onload = loaded; document.head.append(styles); });
  const added = `<a id="follow" class="button primary" href="/live">${label}</a><b id="clock">59:59</b>`;
  document.querySelector(".brand").insertAdjacentHTML("afterend", added);
  document.querySelector(".top").style.letterSpacing = spacing;
}"""
SPILLING = """() => {
  const top = document.querySelector(".top").getBoundingClientRect();
  return [...document.querySelectorAll(".top > *, .brand img")].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.width && (box.right > top.right || box.top < top.top || box.bottom > top.bottom);
  }).map((part) => part.outerHTML);
}"""


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("spacing", ["normal", "0.15em"], ids=["this font", "a wider font"])
def test_a_crowded_header_fits(desktop, language, spacing):
    desktop.goto(f"/cards?lang={language}")
    expect(desktop.locator(".brand span")).to_be_in_viewport()
    desktop.evaluate(CROWD_THE_HEADER, [msg("Live question").render(language), spacing])
    for width in (360, 896, 1280):
        desktop.set_viewport_size({"width": width, "height": 640})
        assert desktop.evaluate(SPILLING) == [], width
        assert desktop.evaluate("document.documentElement.scrollWidth") == width
        expect(desktop.locator(".brand img")).to_be_in_viewport(ratio=1)
