"""How and where a monster that is taken from the tray arrives."""

from webapp.cards.printed import EXTRA_DECK_FRAMES
from webapp.cards.vocabulary import SummonThis
from webapp.engine import SIDES, Effect, Monster, Summon

from .by_hand import possible_effects
from .game import Game


def as_summoned(game: Game, monster: Monster) -> Monster:
    """In the position that its own card gives it, as a Trap Monster's does."""
    behaviour = game.catalogue.behaviour(monster.name)
    actions = (action for ability in behaviour.abilities for action in ability.actions) if behaviour else ()
    position = next((action.position for action in actions if isinstance(action, SummonThis)), None)
    return monster._replace(position=position) if position else monster


def summons_of(game: Game, monster: Monster) -> list[Effect]:
    """To either side; one from the Extra Deck also to an Extra Monster Zone, even beside five others."""
    summons = list(possible_effects(game.board, [monster], [Summon.do], monster.id))
    has_zones = monster.link_rating or game.has_extra_zones
    if has_zones and game.catalogue.frame_of(monster) in EXTRA_DECK_FRAMES:
        free = game.board.free_extra_zones()[:1]
        summons += [Summon(side, monster._replace(zone=zone)) for zone in free for side in SIDES]
    return summons
