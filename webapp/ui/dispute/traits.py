"""Traits that a monster has only under a condition. Each has a tick box beside a verdict that turns on it."""

from collections.abc import Mapping

from webapp.engine import TRAITS, Monster, Trait
from webapp.game import Game
from webapp.game.restating import with_trait

PREFIX = "trait-"


def trait_field(monster: Monster, trait: Trait) -> str:
    return f"{PREFIX}{monster.id}-{trait}"


def ticked_traits(fields: Mapping[str, str], monster: Monster) -> set[Trait]:
    """A tick holds the monster's name, so that it does not pass to another card in the same place."""
    return {
        trait for trait in TRAITS if monster.name and fields.get(trait_field(monster, trait)) == monster.name
    }


def with_arrivals_traits(game: Game, fields: Mapping[str, str]) -> Game:
    """With the ticked traits of the monsters that cards have brought."""
    for id_, arrival in game.duel.arrivals.items():
        for trait in () if game.setup.find(id_) else sorted(ticked_traits(fields, arrival.monster)):
            game = with_trait(game, id_, trait, holds=True)
    return game
