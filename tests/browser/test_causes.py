"""The smallest play of each cause, made on a phone by dragging and tapping."""

import json

import pytest
from playwright.sync_api import expect

from tests.cases.plays import BY_CAUSE, answer_to
from tests.support.browsing import (
    after_the_shield,
    monster,
    sandbox_path,
    settle,
    touch_drag,
    tray_card,
    zone,
)
from webapp.cards import find_monster
from webapp.engine import SIDES
from webapp.game import monsters_in, read_fields
from webapp.i18n import speaking
from webapp.wording import SIDE_NAMES


class NotOffered(Exception):
    """The page does not let the player make this move."""


@pytest.mark.parametrize("cause", sorted(BY_CAUSE.keys() - {"plain"}))
def test_the_sandbox_gives_the_simulators_answer(phone, cause):
    case = BY_CAUSE[cause][0]
    phone.goto(sandbox_path(answer_to(case | {"timeline": []})["scenario"]))
    *steps, last = case["timeline"]
    for step in steps:
        take(phone, step)
    if "error" in case["expect"]:
        *links, illegal = last["chain"]
        build_chain(phone, links)
        with pytest.raises(NotOffered):
            activate(phone, illegal)
        return
    take(phone, last)
    expect(phone.locator("[data-outcome]")).to_have_attribute("data-outcome", case["expect"]["outcome"])
    assert phone.locator("[data-option]").count() == len(case["expect"].get("options", ()))
    for side in SIDES:
        expect(phone.locator(f".player.{side} [data-lp]")).to_have_text(f"LP {case['expect']['lp'][side]}")
        cards = zone(phone, side).locator("[data-monster]")
        shown = [game_on(phone).board.find(card.get_attribute("data-monster")) for card in cards.all()]
        rows = [[each.name, each.position, None if each.position == "set" else each.atk] for each in shown]
        assert sorted(rows, key=str) == sorted(case["expect"]["field"][side], key=str)
        for each in (each for each in shown if each.position != "set"):
            expect(monster(phone, each.id)).to_contain_text(str(each.atk))


def take(page, step):
    match step:
        case {"chain": [link]}:
            activate(page, link)
        case {"chain": links}:
            build_chain(page, links)
            tap(page, page.get_by_role("button", name="Resolve the chain"))
        case {"attack": {"by": by, "target": target}}:
            onto = zone(page, "defender") if target == "direct" else monster(page, target)
            drag(page, monster(page, by), onto)
        case {"choose": option}:
            tap(page, page.locator(f'[data-option="{id_on_page(game_on(page), option)}"]'))
        case {"damage_step": _}:
            tap(page, page.get_by_role("button", name="Enter the Damage Step"))
        case _:
            tap(page, page.get_by_role("button", name="Fight the battle"))


def build_chain(page, links):
    if links:
        tap(page, page.get_by_role("button", name="Build chain"))
    for link in links:
        activate(page, link)


def activate(page, link):
    """Taps a monster on the field, or drags a card from the tray, and answers the page's question."""
    before = game_on(page)
    intent, name, by = link.get("intent", {}), link["card"], link["by"]
    targets = tuple(id_on_page(before, target) for target in intent.get("targets", ()))
    if targets and before.board.find(targets[-1]).name == name:
        tap(page, monster(page, targets[-1]))
    else:
        card = found_in_tray(page, name)
        # A side says who plays the card, and a monster does not.
        on_target = targets and by == "defender" and before.board.locate(targets[0])[0] == by
        drag(page, card, monster(page, targets[0]) if on_target else free_zone(page, by))
    if game_on(page) != before:
        return
    brought = find_monster(intent["brings"]["name"]).monster("new") if "brings" in intent else None
    wanted = targets, brought and brought.name
    if brought:
        page.get_by_label("Or any other monster").fill(brought.name)
        tap(page, page.get_by_role("button", name="Bring this monster"))
    for offer in before.offers(before.catalogue.effect(name), by, brought):
        mode, aimed, brings = offer.move.intent
        if (aimed, brings and brings.name) == wanted and mode in (intent.get("mode"), "card"):
            tap(page, button_for(page, offer))
            return
    assert offered_on(page, by) == []
    raise NotOffered


def found_in_tray(page, name):
    if find_monster(name):
        tap(page, page.get_by_role("button", name="Spells & traps"))
    page.locator("#tray-search").fill(name)
    expect(page.locator("[data-tray-card]").first).to_have_attribute("data-tray-card", name)
    return tray_card(page, name)


def button_for(page, offer):
    """The button with the offer's label, under its player's heading if the panel has one for each."""
    with speaking("en"):
        label, player = str(offer.label), str(SIDE_NAMES[offer.move.by])
    panel = page.locator("#panel")
    group = panel.get_by_role("group", name=player, exact=True)
    return (group if group.count() else panel).get_by_role("button", name=label, exact=True)


def offered_on(page, by):
    """The buttons in the panel that would play a card for this player."""
    actions = (
        json.loads(each.get_attribute("data-action")) for each in page.locator("#panel .choices button").all()
    )
    return [action for action in actions if action.get("offer", "").startswith(by)]


def game_on(page):
    inputs = page.locator("[data-state] input").evaluate_all("all => all.map(e => [e.name, e.value])")
    return read_fields(dict(inputs))


def id_on_page(game, written):
    name, _, number = written.rpartition("#")
    if not name:
        return written
    return [each.id for each in monsters_in(game.scenario) if each.name == name][int(number) - 1]


def free_zone(page, side):
    free = zone(page, side).locator(".slot:not(:has([data-monster]))")
    return (free if free.count() else zone(page, side).locator(".slot")).first


def drag(page, card, onto):
    touch_drag(page, card, onto)
    settle(page)


def tap(page, control):
    after_the_shield(page)
    control.tap()
    settle(page)
