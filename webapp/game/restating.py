"""Correcting what a monster came with. The game is played again, so that the change itself is no event."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from webapp.cards import Catalogue, with_standing_traits
from webapp.engine import Board, Chain, Effect, Grant, IllegalStep, Monster, Side, Step, Summon, Trait
from webapp.i18n import msg

from .game import Game
from .moves import ByHand, Declare, IllegalMove

_MATTERS_ON: dict[Trait, Side] = {"direct": "attacker", "untargetable": "defender"}


def with_trait(game: Game, monster_id: str, trait: Trait, holds: bool) -> Game:
    def change(monster: Monster) -> Monster:
        traits = monster.traits | {trait} if holds else monster.traits - {trait}
        return monster._replace(traits=traits) if monster.id == monster_id else monster

    return _again(game, _each(game.setup, change), change)


def with_direct_attack(game: Game) -> Game:
    """At the first declaration, which is now a direct attack. Its monster gets the trait if it needs it."""
    if game.attack is None:
        raise IllegalMove(msg("Declare an attack first."))
    start = Game(game.setup, None, (), game.rules, game.lp, game.face_up, catalogue=game.catalogue)
    _, attacker = game.setup.locate(game.attack.by)
    if "direct" not in start.targets_for(attacker):
        start = start.play(ByHand(Grant(attacker.id, "direct")))
    return start.play(Declare(attacker.id, "direct"))


def turns_on(game: Game, monster_id: str, trait: Trait, holds: bool) -> bool:
    """Whether that would give another verdict. Not if the steps that were taken rule it out."""
    side = _MATTERS_ON.get(trait)
    if side and all(m.id != monster_id for frame in game.ruling.frames for m in frame.state.board.side(side)):
        return False
    try:
        return _result(with_trait(game, monster_id, trait, holds)) != _result(game)
    except (IllegalMove, IllegalStep):
        return False


def _result(game: Game) -> tuple[object, ...]:
    state = game.ruling.state
    survivors = [monster.id for monster in state.board.monsters]
    attacker = state.board.find(state.attacker.id) if state.attacker else None
    next_targets = game.targets_for(attacker) if attacker in state.board.attacker and attacker else []
    return state.verdict, state.lp, survivors, next_targets


def with_materials(game: Game, monster_id: str, count: int) -> Game:
    """The Xyz Monster has come to the field with that many materials."""

    def change(monster: Monster) -> Monster:
        return monster._replace(materials=count) if monster.id == monster_id else monster

    setup = _each(game.setup, change)
    return _again(game, setup, change) if game.declared else replace(game, setup=setup)


def as_printed(game: Game) -> Game:
    """Known monsters get the traits and attack costs that they lack."""
    return _again(game, printed_setup(game.setup, game.catalogue), partial(completed, game.catalogue))


def printed_setup(setup: Board, catalogue: Catalogue) -> Board:
    return with_standing_traits(_each(setup, partial(completed, catalogue)), catalogue)


def completed(catalogue: Catalogue, monster: Monster) -> Monster:
    """With the traits, attack cost and Link Rating of its card, unless it is face-down."""
    card = catalogue.monster(monster.name)
    if card is None or monster.position == "set" or not (card.traits or card.attack_cost or card.link_rating):
        return monster
    return monster._replace(
        traits=monster.traits | card.traits,
        attack_cost=monster.attack_cost or card.attack_cost,
        link_rating=monster.link_rating or (card.link_rating if monster.position == "attack" else None),
    )


def _each(board: Board, change: Callable[[Monster], Monster]) -> Board:
    return Board(*(tuple(map(change, side)) for side in board))


def _again(game: Game, setup: Board, change: Callable[[Monster], Monster]) -> Game:
    def effect(old: Effect) -> Effect:
        return Summon(old.side, change(old.monster)) if isinstance(old, Summon) else old

    def step(old: Step) -> Step:
        if not isinstance(old, Chain):
            return old
        return Chain(tuple(link._replace(effects=tuple(map(effect, link.effects))) for link in old.links))

    start = Game.of(game.scenario._replace(board=setup, timeline=()), game.catalogue, game.reserved)
    played = start.continued(map(step, game.timeline))
    return (
        played if game.chain is None else Game.of(played.scenario, game.catalogue, game.reserved, game.chain)
    )
