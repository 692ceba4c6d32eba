"""Playing named cards: what may be activated now, and what a stack of links does when it resolves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from webapp.engine import Board, Chain, Effect, IllegalStep, Link, Ruling, Scenario, Side
from webapp.i18n import Text, msg

from ..printed import EffectCard, find_effect
from . import answers, changes, removals, summons
from .activation import Activation, Rule, Way, Ways
from .duel import Duel
from .history import after_link, duel_after, duel_on
from .timing import bad_timing
from .upkeep import follows_the_field, upkeep

_RULES = summons.RULES | removals.RULES | changes.RULES | answers.RULES
_PLAYERS: tuple[Side, ...] = ("defender", "attacker")


class Play(NamedTuple):
    link: Link
    label: Text
    target: str | None  # the id of the monster on the field that it is aimed at


def plays(card: EffectCard, ruling: Ruling, stack: Sequence[Link] = ()) -> list[Play]:
    """Every way to activate the card now, the defender's first."""
    duel = _duel(ruling, stack)
    found: dict[Link, Play] = {}
    for by in _PLAYERS:
        for link, way in _links(Activation(card, by, ruling, stack, duel)):
            found.setdefault(link, Play(link, way.label, way.target))
    return list(found.values())


def obstacle(
    card: EffectCard, ruling: Ruling, stack: Sequence[Link] = (), by: Side | None = None
) -> Text | None:
    """Why the card cannot be activated now by that player, or by either; None if it can."""
    rule = _rule(card)
    if reason := bad_timing(card, ruling, stack, rule.in_damage_step):
        return reason
    duel = _duel(ruling, stack)
    for player in (by,) if by else _PLAYERS:
        try:
            next(_ways(rule, Activation(card, player, ruling, stack, duel)))
        except StopIteration as no_way:
            reason = reason or no_way.value
        else:
            return None
    return reason


def answers_a_summon(card: EffectCard) -> bool:
    return _rule(card).answers_a_summon


def battle_shields(scenario: Scenario) -> list[Text]:
    """The cards played so far that protect from battle, which the engine's result leaves out."""
    played = dict.fromkeys(find_effect(link.card) for link in scenario.links if not link.negated)
    return [card.name for card in played if card and card.name.en in ("Waboku", "Safe Zone")]


def arranged(board: Board, effect: Effect) -> Board:
    """The board after a change made before any attack, with the traits that its monsters give each other."""
    effect.apply(board)  # `attempt` would pass over an illegal one
    before = duel_on(board)
    after, _ = before.attempt([effect])
    return after.attempt(upkeep(before, after))[0].board


def after_costs(ruling: Ruling, stack: Sequence[Link]) -> Board:
    """The board while the stack is open: costs are paid, and nothing has resolved."""
    return _duel(ruling, stack).board if stack else ruling.state.board


def resolve(ruling: Ruling, stack: Sequence[Link]) -> Chain:
    """The stack as a legal chain, each link with the effects that it has when its turn comes.

    A link that `plays` did not offer keeps its effects, less those that have become impossible.
    """
    if not stack:
        raise IllegalStep("empty_chain")
    if len(stack) == 1 and _needs_no_working_out(ruling, stack[0]):
        return Chain(tuple(stack))
    duel = _duel(ruling, ())
    links: list[Link] = []
    ways: list[Way | None] = []
    for index, link in enumerate(stack):
        ways.append(_way_of(link, ruling, stack[:index], duel))
        duel, cost = _pay(duel, link.cost)
        links.append(link._replace(cost=cost, when=link.when if link.when in ruling.state.windows else None))
    for index, link in reversed(list(enumerate(links))):
        way = ways[index]
        if link.negated or (way and duel.silenced(way.source)):
            links[index] = link._replace(negated=True)
            continue
        if index in duel.destroyed_links:
            link = link._replace(effects=())
        elif way:
            link = link._replace(effects=_effects(way, link, duel, stack))
        duel, links[index] = _settle(duel, link, stack[:index])
    return Chain(tuple(links))


def _needs_no_working_out(ruling: Ruling, link: Link) -> bool:
    """The usual drag: one possible effect, with no card in play that could add to it."""
    if link.card or link.cost or link.when or len(link.effects) != 1:
        return False
    if any(played.card for played in ruling.scenario.links):
        return False
    before = ruling.state.board
    try:
        after = link.effects[0].apply(before)
    except IllegalStep:
        return False
    return not any(follows_the_field(monster.name) for monster in before.monsters + after.monsters)


def _rule(card: EffectCard) -> Rule:
    return _RULES[card.name.en or ""]


def _ways(rule: Rule, now: Activation) -> Ways:
    if rule.defender_only and now.by != "defender":
        return msg("{card} is for the player who is attacked.", card=now.card.name)
    if rule.summons and _bound_by_scapegoat(now.duel, now.stack, now.by):
        return msg("{card} would summon, and Scapegoat forbids that for this turn.", card=now.card.name)
    return (yield from rule.ways(now))


def _bound_by_scapegoat(duel: Duel, stack: Sequence[Link], by: Side) -> bool:
    if not (duel.lasting or stack):
        return False
    scapegoat = find_effect("Scapegoat")
    return any(card.card is scapegoat and card.by == by for card in duel.lasting) or any(
        link.by == by and not link.negated and find_effect(link.card) is scapegoat for link in stack
    )


def _links(now: Activation) -> Iterator[tuple[Link, Way]]:
    """Each way, with its link as it would resolve if nothing were chained to it."""
    card, rule = now.card, _rule(now.card)
    if bad_timing(card, now.ruling, now.stack, rule.in_damage_step):
        return
    for way in _ways(rule, now):
        paid, cost = _pay(now.duel, way.cost)
        link = Link(now.by, tuple(way.resolution(paid)), cost, card.name.en, when=card.when)
        yield _settle(paid, link, now.stack)[1], way


def _way_of(link: Link, ruling: Ruling, below: Sequence[Link], duel: Duel) -> Way | None:
    """The way that gave this link. Stacks travel as plain links, so it is found again by comparing."""
    card = find_effect(link.card)
    offered = _links(Activation(card, link.by, ruling, below, duel)) if card else iter(())
    return next(
        (way for other, way in offered if (other.effects, other.cost) == (link.effects, link.cost)), None
    )


def _effects(way: Way, link: Link, duel: Duel, stack: Sequence[Link]) -> tuple[Effect, ...]:
    card = find_effect(link.card)
    # A Scapegoat chained to a player's own summon forbids it from the moment it is activated.
    is_other_summon = card and _rule(card).summons and card.name.en != "Scapegoat"
    return (
        () if is_other_summon and _bound_by_scapegoat(duel, stack, link.by) else tuple(way.resolution(duel))
    )


def _pay(duel: Duel, cost: tuple[Effect, ...]) -> tuple[Duel, tuple[Effect, ...]]:
    if not cost:
        return duel, ()
    paid, done = duel.attempt(cost)
    paid, following = paid.attempt(upkeep(duel, paid))
    return paid, done + following


def _settle(duel: Duel, link: Link, below: Sequence[Link]) -> tuple[Duel, Link]:
    after, done = after_link(duel, link, below)
    after, following = after.attempt(upkeep(duel, after))
    return after, link._replace(effects=done + following)


# A page asks about every card in turn. Hashing a whole ruling would cost more than this saves.
_latest: tuple[Ruling, tuple[Link, ...], Duel] | None = None


def _duel(ruling: Ruling, stack: Sequence[Link]) -> Duel:
    """The duel once the ruling's timeline has run and the stack's costs are paid."""
    global _latest
    latest, links = _latest, tuple(stack)
    if latest and latest[0] is ruling and latest[1] == links:
        return latest[2]
    duel = duel_after(ruling.scenario)
    for link in links:
        duel, _ = _pay(duel, link.cost)
    _latest = ruling, links, duel
    return duel
