"""Mending a ruling that depends on an effect which the trainer does not play."""

from webapp.engine import TRAITS, Monster
from webapp.game import Game
from webapp.game.restating import as_printed, with_trait
from webapp.i18n import msg
from webapp.ui.board import Action, Menu
from webapp.ui.board.actions import garbled
from webapp.ui.board.menus import Button
from webapp.wording import TRAIT_NAMES


def traits_menu(game: Game, action: Action) -> Menu:
    monster = _as_it_arrived(game, action)
    note = msg("A trait that you set here counts from the start, and the ruling is worked out again.")
    menu = Menu(game.names.of(monster), [note])
    for trait in TRAITS:
        holds = trait in monster.traits
        sent = {"do": "restate", "card": monster.id, "trait": trait, "holds": not holds}
        menu.add(msg("Traits"), Button(TRAIT_NAMES[trait], sent, holds))
    return menu


def restated(game: Game, action: Action) -> Game:
    """With the trait that the action names, or else with all that are printed."""
    if "trait" not in action.data:
        return as_printed(game)
    trait = action.one_of("trait", TRAITS)
    if trait is None:
        raise garbled()
    return with_trait(game, _as_it_arrived(game, action).id, trait, action.data.get("holds") is True)


def _as_it_arrived(game: Game, action: Action) -> Monster:
    arrival = game.duel.arrivals.get(action.text("card"))
    if arrival is None:
        raise garbled()
    return game.setup.find(arrival.monster.id) or arrival.monster
