"""Answers the question on a browser's page, by taps, by keyboard or by dragging."""

from playwright.sync_api import expect

from tests.support.browsing import monster, settle, tray_card, zone
from tests.support.learning import response_to

# Radio buttons and the places for a held card are one tab stop each.
_NEXT_KEY = """([control]) => {
  const focused = document.activeElement;
  if (control === focused) return control.getAttribute("name") ? "Space" : "Enter";
  const inFocusedGroup = control.type === "radio"
    ? control.name === focused.name
    : [control, focused].every(each => each.matches(".place"));
  return inFocusedGroup ? "ArrowDown" : "Tab";
}"""


def tap(_page, control):
    control.tap()


def click(_page, control):
    control.click()


def reach_by_keyboard(page, control):
    """Tab until the control has the focus, then press it."""
    expect(control).to_be_visible()
    for _ in range(80):
        key = control.evaluate_all(_NEXT_KEY)
        page.keyboard.press(key)
        if key in ("Space", "Enter"):
            return
    raise AssertionError(f"the keyboard never reaches {control}")


def answer_on(page, question, press=click, right=True):
    response = response_to(question, right)
    if question.kind == "build":
        for move in response["moves"]:
            _move(page, move, press)
        if not page.locator("[data-result]").count():
            press(page, page.locator("[data-action*=done]"))
    elif question.kind == "predict":
        press(page, page.locator(f'[data-choice="{response["outcome"][0]}"]'))
    else:
        for name, values in response.items():
            for value in values:
                press(page, page.locator(f'input[name="{name}"][value="{value}"]'))
        press(page, page.locator("form.answer button"))
    expect(page.locator("[data-result]")).to_be_visible()
    settle(page)


def go_on(page, press=click):
    with page.expect_navigation():
        press(page, page.locator("[data-next], [data-onward]").first)


def _move(page, move, press):
    if move["do"] == "summon":
        press(page, tray_card(page, move["monster"]["id"]))
        settle(page)
        press(page, zone(page, move["side"]).locator(".place"))
    else:
        press(page, monster(page, move.get("monster") or move["monsters"][0]))
        settle(page)
        buttons = page.locator("#panel [data-action]")
        effects = buttons.evaluate_all("all => all.map(button => JSON.parse(button.dataset.action).effect)")
        press(page, buttons.nth(effects.index(move)))
    settle(page)
