"""Real mouse and touch input, and the checks that every page must pass."""

import json
import shutil
import time
from urllib.parse import quote

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

from tests.support.servers import PATIENCE
from tests.support.wire import wait_until

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# The headless shell comes first: a whole Chromium draws tabs and toolbars for every test, at twice the cost.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_QUIET = ("background-networking", "component-update", "sync", "quic")
# Drawing an animation without a graphics card keeps a core busy, so each is wound to its end.
_AT_REST = """() => {
  if (document.readyState !== "complete") return false;
  for (const animation of document.getAnimations()) animation.finish();
  if (document.querySelector("[aria-busy], .ghost")) return false;
  document.querySelector(".shield")?.remove();
  return true;
}"""
_AXE_RUN = "async ([scope, options]) => ({violations: (await axe.run(scope, options)).violations})"
# A full tray takes three quarters of axe's time, so the same cards on the same screen are checked once.
_TRAY = """() => [...document.querySelectorAll(".strip > .card")]
  .map((card) => card.checkVisibility() && !card.closest("[inert]") && card.outerHTML).join()"""
_trays_passed = set()
# In one look, since a timeline that plays by itself may start another animation at any moment.
_WIDTH_AT_REST = f"() => ({_AT_REST})() && document.documentElement.scrollWidth"


def launch_options(whole=False):
    """The Chromium on PATH if there is one, else Playwright's own. `whole` rules out the headless shell."""
    found = filter(None, map(shutil.which, _BROWSERS[1:] if whole else _BROWSERS))
    args = ["--no-first-run", *(f"--disable-{feature}" for feature in _QUIET)]
    return {"executable_path": next(found, None), "args": args}


def sandbox_path(scenario):
    return "/sandbox?scenario=" + quote(json.dumps(scenario))


def monster(page, monster_id):
    return page.locator(f'[data-monster="{monster_id}"]')


def zone(page, name):
    return page.locator(f'[data-zone="{name}"]')


def tray_card(page, key):
    return page.locator(f'[data-tray-card="{key}"]')


def after_the_shield(page):
    """Skips the rest of the shield against double taps, which raw input would hit.

    Playwright's own clicks and `double_tap` wait until it goes by itself.
    """
    page.evaluate("document.querySelector('.shield')?.remove()")


def double_tap(page, control, gap_ms=250):
    """Two real taps, or clicks, on the spot where the control is now.

    The page's clock moves only by the gap, so that a busy machine cannot stretch it into two single taps.
    Call `page.clock.install()` before the page is opened.
    """
    control.scroll_into_view_if_needed()
    page.wait_for_function("() => !document.querySelector('.shield')")
    spot, session = centre(control), page.context.new_cdp_session(page)
    touch = page.viewport_size == PHONE["viewport"]
    page.clock.pause_at(time.time() + PATIENCE)
    for count in (1, 2):
        if touch:
            page.touchscreen.tap(*spot)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                press = {"type": kind, "x": spot[0], "y": spot[1], "button": "left", "clickCount": count}
                session.send("Input.dispatchMouseEvent", press)
        time.sleep(gap_ms / 1000)
        page.clock.run_for(gap_ms)
    page.clock.resume()


def set_latency(page, milliseconds):
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    unthrottled = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", {"latency": milliseconds, **unthrottled})


def hold_requests(page, pattern, **options):
    """Holds back requests to this address. Returns a function that waits for the next one's route."""
    held = []
    page.route(pattern, lambda route: held.append(route), **options)

    def next_held():
        # Playwright calls a route's handler only during one of its own calls.
        wait_until(lambda: page.wait_for_timeout(10) or held, pause=0)
        return held.pop(0)

    return next_held


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _show_both(page, source, target):
    """A click that meets the shield scrolls the page as it retries, which may hide either end of a drag."""
    after_the_shield(page)
    target.scroll_into_view_if_needed()
    source.scroll_into_view_if_needed()


def mouse_drag(page, source, target):
    _show_both(page, source, target)
    page.mouse.move(*centre(source))
    page.mouse.down()
    page.mouse.move(*centre(target), steps=4)
    page.mouse.up()


def touch_drag(page, source, target):
    _show_both(page, source, target)
    (x, y), (to_x, to_y) = centre(source), centre(target)
    session = page.context.new_cdp_session(page)

    def touch(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    touch("touchStart", {"x": x, "y": y})
    for step in range(1, 6):
        touch("touchMove", {"x": x + (to_x - x) * step / 5, "y": y + (to_y - y) * step / 5})
    touch("touchEnd")
    session.detach()


def settle(page):
    """Wait until the page has loaded and every move is answered, and skip to when it has come to rest."""
    page.wait_for_function(_AT_REST)


def assert_accessible(page):
    settle(page)
    # `Axe.run` would send the whole library each time, and fetch all that passed as well.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    tray, screen = page.evaluate(_TRAY), tuple(page.viewport_size.values())
    scope = {"exclude": [".strip > .card"] if (tray, screen) in _trays_passed else []}
    options = {"runOnly": _AXE_TAGS, "resultTypes": ["violations"]}
    results = AxeResults(page.evaluate(_AXE_RUN, [scope, options]))
    assert results.violations_count == 0, results.generate_report()
    _trays_passed.add((tray, screen))
    assert page.wait_for_function(_WIDTH_AT_REST).json_value() <= page.viewport_size["width"]
