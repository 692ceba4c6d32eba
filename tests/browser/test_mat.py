"""Nothing on the mat covers a monster: measured on full boards, from both seats, on every kind of screen."""

from contextlib import closing
from itertools import product

import pytest

from tests.support.browsing import DESKTOP, PHONE
from tests.support.clients import new_app
from tests.support.puzzles import SURVIVAL
from webapp.engine import EXTRA_ZONES, SIDES, ZONES, play, read_scenario
from webapp.settings import Settings
from webapp.ui.assets import asset
from webapp.ui.board.field import field_at
from webapp.ui.templates import draw
from webapp.wording import Names

BADGES = ["direct", "piercing", "indestructible", "attacks_twice", "must_attack"]
# For each mat, what lies over which monster. A line's round end may touch the card that it starts from.
COVERED = """(mats) => mats.flatMap(([name, html]) => {
  document.getElementById("field").outerHTML = html;
  const mat = document.getElementById("field");
  for (const animation of document.getAnimations()) animation.finish();
  mat.classList.add("choosing");
  for (const zone of mat.querySelectorAll("[data-zone]")) zone.classList.add("lit");
  const all = (selector, within = mat) => [...within.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const around = (x, y, r) => ({left: x - r, right: x + r, top: y - r, bottom: y + r});
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const things = all(".activated .face, .activated i, .sign circle, .place, .traits .icon, .player")
    .map((each) => [each.parentNode.getAttribute("class"), box(each), each.closest("[data-monster]")]);
  for (const line of all(".arrow line")) {
    const origin = box(line.ownerSVGElement), width = parseFloat(getComputedStyle(line).strokeWidth);
    const length = line.getTotalLength(), [from, to] = [0, length].map((at) => line.getPointAtLength(at));
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const at = (along, across, r) =>
      around(origin.x + from.x + along * dx - across * dy, origin.y + from.y + along * dy + across * dx, r);
    const own = mat.querySelector(".attacking");
    for (let along = 0; along <= length; along += 3) {
      things.push(["line", at(along, 0, width / 2), along < 8 * width ? own : null]);
    }
    if (!line.matches(".shaft")) continue;
    for (const [along, across] of [[1.28, 0], [-1.92, 1.6], [-1.92, -1.6]]) {
      things.push(["head", at(length + along * width, across * width, 1)]);
    }
  }
  const found = all("[data-monster]").flatMap((card) => {
    const parts = all(card.matches(".attack") ? ".face" : ".face > :not(.traits)", card).map(box);
    const words = all(".face > b, .points", card).map(box);
    const badges = all(".traits .icon", card).map(box).filter((at) => words.some((it) => overlap(it, at)));
    const over = things.filter(([, at, own]) => own !== card && parts.some((part) => overlap(part, at)));
    return [...over.map(([what]) => what), ...badges.map(() => "own badge")]
      .map((what) => `${name}: ${what} on ${card.dataset.monster}`);
  });
  return [...new Set(found)];
})"""


def full_board(attacker, target, others, columns=ZONES):
    """The attack goes from zone to zone, past `others` in the Extra Monster Zones, under a chain of five."""
    zones = {"attacker": {*columns, attacker}, "defender": {*columns, target, *others} - {"direct"}}
    board = {
        side: [
            {"id": f"{side[0]}{zone}", "name": "Dark Magician", "atk": 2500, "def": 2100, "zone": zone}
            | {
                "traits": BADGES[:zone],
                "position": "defense" if side == "defender" and zone % 2 else "attack",
            }
            for zone in zones[side]
        ]
        for side in SIDES
    }
    attack = {"by": f"a{attacker}", "target": target if target == "direct" else f"d{target}"}
    chain = [{"by": "defender", "card": "Some Trap", "effects": []}] * 5
    scenario = read_scenario({"board": board, "attack": attack, "timeline": [{"chain": chain}]})
    return field_at(play(scenario), Names(scenario), reveal=False)


@pytest.fixture(scope="module")
def mats(tmp_path_factory):
    boards = [
        (attacker, target, others)
        for attacker, target in product((*ZONES, *EXTRA_ZONES), (*ZONES, *EXTRA_ZONES, "direct"))
        for others in ((), (6,), (7,), (6, 7))
        if not {attacker, target} & set(others) and not (attacker == target and target in EXTRA_ZONES)
    ]
    # With a free outer column, the chain lies there at full size.
    boards += [(3, 3, others, columns) for others in ((), (6, 7)) for columns in (ZONES[1:], ZONES[:-1])]
    app = new_app(Settings(data_dir=tmp_path_factory.mktemp("mats")))
    with closing(app.extensions["database"]), app.test_request_context():
        return [
            (f"{board} as {you}", draw("board/field.html", "playmat", full_board(*board).facing(you)))
            for board, you in product(boards, SIDES)
        ]


@pytest.mark.parametrize("screen", ["phone", "desktop", "projector"])
def test_nothing_covers_a_monster(open_page, mats, screen):
    projector = {"viewport": {"width": 1920, "height": 1080}}
    page = open_page(
        {"phone": PHONE, "desktop": DESKTOP, "projector": projector}[screen], reduced_motion="reduce"
    )
    page.goto(f"/puzzles/{SURVIVAL.id}")
    if screen == "projector":
        page.add_style_tag(url=asset("css/projector.css"))
        page.locator(".asked").evaluate("prompt => prompt.remove()")
        page.locator(".duel").evaluate("duel => duel.className = 'duel projector'")
    covered = page.evaluate(COVERED, mats)
    assert not covered, "\n".join(covered)

    name, html = mats[0]
    misplaced = html.replace('y2="24%"', 'y2="-50%"')
    assert f"{name}: head on d1" in page.evaluate(COVERED, [(name, misplaced)])
