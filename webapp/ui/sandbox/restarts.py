"""Actions that replace the game, or rewrite it from its start."""

from webapp.cardlist.known import CardLookup
from webapp.engine import SIDES, Board, ChangeLp, LifePoints, Monster
from webapp.game import ByHand, Game
from webapp.game.opening import opening
from webapp.game.renaming import renamed
from webapp.game.restating import as_printed, with_direct_attack, with_materials, with_trait
from webapp.ui.actions import BadAction, typed_number

from . import actions as do


def restarted(game: Game, action: do.RestartAction, cards: CardLookup) -> Game:
    match action:
        case do.Reset():
            return game.until(0) if game.timeline or game.chain is not None else opening(game.rules)
        case do.Arrange():
            return Game.setting_up(game.bare_setup, game.rules, game.catalogue, lp=game.lp)
        case do.Clear():
            return _emptied(game)
        case do.AttackDirectly():
            return with_direct_attack(game)
        case do.StartingLp():
            return _with_starting_lp(game, action)
        case do.Restate(card, trait, holds):
            return with_trait(game, as_it_arrived(game, card).id, trait, holds) if trait else as_printed(game)
        case do.SetMaterials(card, count):
            return with_materials(game, as_it_arrived(game, card).id, count)
        case do.Rename(card, name):
            return renamed(game, card, name)


def as_it_arrived(game: Game, monster_id: str) -> Monster:
    arrival = game.duel.arrivals.get(monster_id)
    if arrival is None:
        raise BadAction
    return game.setup.find(arrival.monster.id) or arrival.monster


def _emptied(game: Game) -> Game:
    """An empty board. The LP stay during Set up, where they were just typed."""
    return Game.setting_up(Board(), game.rules, game.catalogue, lp=LifePoints() if game.declared else game.lp)


def _with_starting_lp(game: Game, action: do.StartingLp) -> Game:
    if game.declared:
        raise BadAction
    for side, wanted in zip(SIDES, map(typed_number, (action.attacker, action.defender)), strict=True):
        # What is no number is refused like 0, with the range that is allowed.
        change = (wanted if isinstance(wanted, int) else 0) - game.lp.of(side)
        game = game.play(ByHand(ChangeLp(side, change)))
    return game
