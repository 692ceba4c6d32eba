"""Playing a scenario whose links name only a card and its intent, move by move as in the sandbox."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from webapp.cards import CATALOGUE, with_standing_traits
from webapp.cards.reserves import off_field
from webapp.engine import (
    Board,
    Chain,
    Effect,
    Intent,
    Link,
    Monster,
    ScenarioError,
    Step,
    Summon,
    read_scenario,
    read_step,
    step_data,
)
from webapp.engine.errors import Path
from webapp.i18n import Text, msg

from .game import Game
from .history import is_automatic
from .main_phase import main_phase_move
from .moves import IllegalMove, ResolveChain
from .names import summoned_by

# Gives the monster that is printed on the card of this name, if the name is known.
FindMonster = Callable[[str], Monster | None]
_KEYS_WITH_IDS = ("id", "monster", "monsters", "targets")


class RefusedMove(ScenarioError):
    """A move that the cards do not allow, with its place in the scenario."""

    def __init__(self, message: Text, path: Path) -> None:
        super().__init__("refused_move", path)
        self.message = message


class _Written(NamedTuple):
    """A link of the input."""

    link: Link
    plays_itself: bool  # it has a card, and neither effects nor a cost


def play_out(data: Any, find_monster: FindMonster) -> Game:
    """The game that a scenario's plain data leads to. Raises `ScenarioError`."""
    scenario = read_scenario(data)
    board = Board(*(tuple(_as_printed(m, find_monster) for m in side) for side in scenario.board))
    game = Game.of(scenario._replace(board=with_standing_traits(board.placed(), CATALOGUE), timeline=()))
    for index, step in enumerate(scenario.timeline):
        ((key, written),) = data["timeline"][index].items()
        with _located("timeline", index, key):
            if isinstance(step, Chain) and step.links:
                links = zip(step.links, written, strict=True)
                game = _after_chain(game, [_written(link, keys, find_monster) for link, keys in links])
            else:
                game = _after_step(game, step)
    return game


@contextmanager
def _located(*path: str | int) -> Iterator[None]:
    """Gives a refusal its place in the input, which lacks the steps that cards add by themselves."""
    try:
        yield
    except IllegalMove as error:
        raise RefusedMove(error.message, path) from None
    except ScenarioError as error:
        error.path = (*path, *(error.path[3:] if error.path[:1] == ("timeline",) else error.path))
        raise


def _as_printed(monster: Monster, find_monster: FindMonster) -> Monster:
    """With what its card says, wherever the scenario says nothing."""
    printed = find_monster(monster.name) if monster.name else None
    if printed is None:
        return monster
    facts = (known if stated is None else stated for stated, known in zip(monster, printed, strict=True))
    return Monster._make(facts)._replace(name=printed.name, traits=monster.traits | printed.traits)


def _written(link: Link, data: Mapping[str, Any], find_monster: FindMonster) -> _Written:
    def printed(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return tuple(
            Summon(e.side, _as_printed(e.monster, find_monster)) if isinstance(e, Summon) else e
            for e in effects
        )

    if not link.card or data.get("effects") is not None or data.get("cost") is not None:
        return _Written(link._replace(effects=printed(link.effects), cost=printed(link.cost)), False)
    intent = link.intent or Intent()
    brings = intent.brings and _as_printed(intent.brings, find_monster)
    return _Written(link._replace(intent=intent._replace(brings=brings)), True)


def _after_step(game: Game, step: Step) -> Game:
    return _with_arrivals_named(game.continued([step]), len(game.timeline), {})


def _after_chain(game: Game, chain: Sequence[_Written]) -> Game:
    if not any(written.plays_itself for written in chain):
        return _after_stated_chain(game, Chain(tuple(written.link for written in chain)))
    links = []
    for index, (link, plays_itself) in enumerate(chain):
        with _located(index):
            links.append(_activation(game, link) if plays_itself else link._replace(intent=None))
    ids = {
        index: link.intent.brings.id
        for index, (link, plays_itself) in enumerate(chain)
        if plays_itself and link.intent and link.intent.brings
    }
    after = _resolved(game, links)
    step = after.timeline[-1]
    assert isinstance(step, Chain)
    brought = {m.id: id_ for index, id_ in ids.items() for m in summoned_by([step.links[index]])}
    stated = {m.id: m.id for m in summoned_by(written.link for written in chain)}
    return _with_arrivals_named(after, len(game.timeline), brought | stated)


def _after_stated_chain(game: Game, chain: Chain) -> Game:
    """Its links do what they say, and what continuous effects make of that is added."""
    as_stated = game.continued([chain])  # refuses what `judge` refuses
    if is_automatic(chain) or main_phase_move(chain) or any(link.intent for link in chain.links):
        return as_stated  # the trainer wrote it, with all that follows from it
    by_hand = [link._replace(card=None) for link in chain.links]
    step = _resolved(game, by_hand).timeline[len(game.timeline)]
    assert isinstance(step, Chain)
    links = (new._replace(card=old.card) for old, new in zip(chain.links, step.links, strict=True))
    return game.continued([Chain(tuple(links))])


def _activation(game: Game, link: Link) -> Link:
    """The link as the sandbox puts it on a chain."""
    assert link.intent
    if game.catalogue.effect(link.card) is None:
        raise IllegalMove(
            msg(
                "The trainer does not play {card}. Check the name, or state the link's effects.",
                card=link.card,
            )
        )
    brings = link.intent.brings and off_field(link.intent.brings)._replace(
        position=link.intent.brings.position
    )
    return link._replace(intent=link.intent._replace(brings=brings))


def _resolved(game: Game, links: Sequence[Link]) -> Game:
    chained = Game.of(game.scenario, chain=links)
    if chained.chain_fault:
        faults = (Game.of(game.scenario, chain=links[: index + 1]).chain_fault for index in range(len(links)))
        index, fault = next((index, fault) for index, fault in enumerate(faults) if fault)
        with _located(index):
            raise fault
    return chained.play(ResolveChain())


def _with_arrivals_named(game: Game, start: int, ids: Mapping[str, str]) -> Game:
    """Monsters that arrived from the step `start` on get their `ids`, or else ids such as `Sheep Token#3`."""
    new_ids, counts = dict(ids), Counter[str | None]()
    for index, step in enumerate(game.timeline):
        for link in reversed(step.links) if isinstance(step, Chain) else ():
            if link.negated or (link.intent and link.intent.brings):
                continue
            for monster in summoned_by([link]):
                counts[monster.name] += 1
                if index >= start:
                    new_ids.setdefault(monster.id, f"{monster.name}#{counts[monster.name]}")
    if not new_ids:
        return game
    steps = (read_step(_with_ids(step_data(step), new_ids)) for step in game.timeline[start:])
    return Game.of(game.scenario.until(start).then(*steps))


def _with_ids(data: object, ids: Mapping[str, str], key: str = "") -> object:
    if isinstance(data, dict):
        return {key: _with_ids(value, ids, key) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_ids(item, ids, key) for item in data]
    return ids.get(data, data) if isinstance(data, str) and key in _KEYS_WITH_IDS else data
