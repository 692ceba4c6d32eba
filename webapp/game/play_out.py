"""Playing a scenario whose links name only a card and its intent, move by move as in the sandbox."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any, NamedTuple, NoReturn

from webapp.cards import CATALOGUE, with_standing_traits
from webapp.cards.reserves import off_field
from webapp.engine import (
    Board,
    Chain,
    Effect,
    IllegalStep,
    Intent,
    Link,
    Monster,
    Scenario,
    ScenarioError,
    Summon,
    intent_data,
    read_scenario,
    read_step,
    step_data,
)
from webapp.engine.errors import Path
from webapp.i18n import Text, joined, msg

from .game import Game
from .moves import IllegalMove, ResolveChain
from .names import monsters_in, summoned_by

# Gives the monster that is printed on the card of this name, if the name is known.
FindMonster = Callable[[str], Monster | None]
# Gives the link what its card does, if that is not bundled. Raises `IllegalMove` if it cannot.
Describe = Callable[[Link], Link]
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


def play_out(data: Any, find_monster: FindMonster, describe: Describe) -> Game:
    """The game that a scenario's plain data leads to. Raises `ScenarioError`."""
    scenario = read_scenario(data)
    board = Board(*(tuple(_as_printed(m, find_monster) for m in side) for side in scenario.board))
    game = Game.of(scenario._replace(board=with_standing_traits(board.placed(), CATALOGUE), timeline=()))
    for index, step in enumerate(scenario.timeline):
        ((key, written),) = data["timeline"][index].items()
        with _located("timeline", index, key):
            if isinstance(step, Chain):
                links = zip(step.links, written or (), strict=True)
                chain = [_written(link, keys, find_monster) for link, keys in links]
                game = _after_chain(game, chain, describe)
            else:
                game = game.continued([step])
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


def _after_chain(game: Game, chain: Sequence[_Written], describe: Describe) -> Game:
    if any(written.plays_itself for written in chain):
        return _resolved(game, chain, describe)
    stated = Chain(tuple(written.link for written in chain))
    if not chain:
        raise IllegalStep("empty_chain")
    as_stated = game.continued([stated])  # refuses what `judge` refuses
    if not any(
        link.intent for link in stated.links
    ):  # or the trainer wrote it, with all that follows from it
        with suppress(RefusedMove):  # the sandbox is stricter with moves by hand than `judge` is
            return _resolved(game, chain, describe)
    return as_stated


def _resolved(game: Game, chain: Sequence[_Written], describe: Describe) -> Game:
    """The game after the chain. A stated link counts as a move by hand, so that no card overrules it."""
    links = []
    for index, (link, plays_itself) in enumerate(chain):
        with _located(index):
            by_hand = link._replace(card=None, intent=None, described=None)
            links.append(_activation(game, link, describe) if plays_itself else by_hand)
    chained = Game.of(game.scenario, chain=links)
    if chained.chain_fault:
        _refuse(game, links)
    *before, step = chained.play(ResolveChain()).timeline
    assert isinstance(step, Chain)
    ids, resolved = {}, []
    for (written, plays_itself), link in zip(chain, step.links, strict=True):
        brings = written.intent.brings if written.intent else None
        for monster in summoned_by([link]):
            if not plays_itself:
                ids[monster.id] = monster.id
            elif brings:
                ids[monster.id] = brings.id
        resolved.append(
            link if plays_itself else link._replace(card=written.card, described=written.described)
        )
    scenario = game.scenario._replace(timeline=(*before, Chain(tuple(resolved))))
    return Game.of(_with_arrivals_named(scenario, len(game.timeline), ids))


def _activation(game: Game, link: Link, describe: Describe) -> Link:
    """The link as the sandbox puts it on a chain, where a `mode` says how a monster arrives."""
    if game.catalogue.card_of(link) is None:
        link = describe(link)
    assert link.intent
    mode, targets, brings = link.intent
    if brings and brings.position != "attack":
        mode = mode or brings.position
    return link._replace(intent=Intent(mode, targets, brings and off_field(brings)))


def _refuse(game: Game, links: Sequence[Link]) -> NoReturn:
    """Raises the fault of the lowest illegal link, with the intents that its card would have taken."""
    below = game
    for index, link in enumerate(links):
        chained = Game.of(game.scenario, chain=links[: index + 1])
        if chained.chain_fault:
            with _located(index):
                raise _with_possible_intents(chained.chain_fault, below, link)
        below = chained
    raise AssertionError("the chain has a fault")


def _with_possible_intents(fault: IllegalMove | IllegalStep, below: Game, link: Link) -> Exception:
    card = below.catalogue.card_of(link)
    offers = below.offers(card, link.by, link.intent.brings) if card and link.intent else []
    if not (offers and isinstance(fault, IllegalMove)):
        return fault
    intents = [intent_data(offer.move.intent) for offer in offers]
    for intent in (each for each in intents if "brings" in each):
        intent["brings"] = {key: intent["brings"].get(key) for key in ("id", "name")}
    written = ", ".join(json.dumps(intent, ensure_ascii=False) for intent in intents)
    cause = msg("{card} needs an intent.", card=link.card) if link.intent == Intent() else fault.message
    return IllegalMove(joined((cause, msg("These intents are possible: {intents}", intents=written))))


def _with_arrivals_named(scenario: Scenario, start: int, ids: Mapping[str, str]) -> Scenario:
    """Monsters that arrived from the step `start` on get their `ids`, or else ids such as `Sheep Token#3`."""
    new_ids, counts = dict(ids), Counter[str | None]()
    taken = {monster.id for monster in monsters_in(scenario)}.union(ids.values())
    for index, step in enumerate(scenario.timeline):
        for link in reversed(step.links) if isinstance(step, Chain) else ():
            if link.negated or (link.intent and link.intent.brings and not link.described):
                continue
            for monster in summoned_by([link]):
                counts[monster.name] += 1
                if index >= start and monster.id not in new_ids:
                    numbered = (f"{monster.name}#{number}" for number in count(counts[monster.name]))
                    new_ids[monster.id] = next(id_ for id_ in numbered if id_ not in taken)
                    taken.add(new_ids[monster.id])
    steps = (read_step(_with_ids(step_data(step), new_ids)) for step in scenario.timeline[start:])
    return scenario.until(start).then(*steps) if new_ids else scenario


def _with_ids(data: object, ids: Mapping[str, str], key: str = "") -> object:
    if isinstance(data, dict):
        return {key: _with_ids(value, ids, key) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_ids(item, ids, key) for item in data]
    return ids.get(data, data) if isinstance(data, str) and key in _KEYS_WITH_IDS else data
