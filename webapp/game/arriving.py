"""Where a monster that is taken from the tray can be put."""

from webapp.cards.printed import EXTRA_DECK_FRAMES
from webapp.engine import SIDES, Effect, Monster, Summon

from .by_hand import possible_effects
from .game import Game


def summons_of(game: Game, monster: Monster) -> list[Effect]:
    """To either side; one from the Extra Deck also to an Extra Monster Zone, even beside five others."""
    summons = list(possible_effects(game.board, [monster], [Summon.do], monster.id))
    has_zones = monster.link_rating or game.has_extra_zones
    if has_zones and game.catalogue.frame_of(monster) in EXTRA_DECK_FRAMES:
        free = game.board.free_extra_zones()[:1]
        summons += [Summon(side, monster._replace(zone=zone)) for zone in free for side in SIDES]
    return summons
