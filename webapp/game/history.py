"""The steps played so far, with the state that they have led to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from webapp.cards import Catalogue, EffectCard
from webapp.cards.duel import IDLE, Duel, Lasting, Stays
from webapp.cards.standing import opening_duel
from webapp.cards.traps import without_trap
from webapp.engine import (
    Chain,
    Effect,
    Grant,
    Intent,
    Link,
    Redirect,
    Revoke,
    Ruling,
    Scenario,
    State,
    Stats,
    Step,
    Summon,
    named_by,
    opposite,
    play,
)

from .names import Names, summoned_by
from .unsaid import inferred_intent

_AFTER_BATTLE = Intent("after_battle")


@dataclass(frozen=True)
class History:
    """A resolved link is taken at its word, so a scenario has the verdict that `judge` gives it."""

    ruling: Ruling
    duel: Duel

    @classmethod
    def of(cls, scenario: Scenario, catalogue: Catalogue) -> "History":
        """Raises `IllegalStep`."""
        ruling = play(scenario)
        states = {frame.step: frame.state for frame in ruling.frames}
        duel = opening_duel(scenario.board, catalogue, states[None])
        for index, step in enumerate(scenario.timeline):
            duel = _after_step(duel, step, states[index])
        return cls(ruling, duel)

    def then(self, step: Step) -> "History":
        ruling = play(self.ruling.scenario.then(step), self.ruling)
        return History(ruling, _after_step(self.duel, step, ruling.state))

    @cached_property
    def names(self) -> Names:
        return Names(self.ruling.scenario)

    @cached_property
    def ids(self) -> frozenset[str]:
        """All that were ever used. Taking one again would make a new monster look like an old one."""
        return frozenset(self.duel.arrivals).union(ids_in(self.ruling.scenario.links))


def ids_in(links: Sequence[Link]) -> set[str]:
    return {id_ for link in links for effect in link.cost + link.effects for id_ in named_by(effect)}


def after_link(duel: Duel, link: Link, below: Sequence[Link]) -> Duel:
    """The duel once the link has resolved on top of those `below`. Its effects must be possible."""
    behaviour, card = duel.catalogue.behaviour(link.card), duel.catalogue.effect(link.card)
    summoners = {link.by if card else effect.side for effect in link.effects if isinstance(effect, Summon)}
    if summoners:
        duel = duel._replace(summoners=duel.summoners | summoners)
    if not (behaviour and card):
        return duel.after(link.effects)
    intent = inferred_intent(duel, behaviour, link, below) if link.intent is None else link.intent
    if behaviour.destroys_traps:
        duel = without_trap(duel, intent, below, opposite(link.by))
    duel = duel.after(link.effects, behaviour.destroys)
    survived = link.effects or len(below) not in duel.destroyed_links
    lasting = (
        _left_behind(duel, card, behaviour.stays, link, intent) if behaviour.stays and survived else None
    )
    return duel.keeping(lasting) if lasting else duel


def _left_behind(duel: Duel, card: EffectCard, stays: Stays, link: Link, intent: Intent) -> Lasting | None:
    if stays.tied_to is None:
        return Lasting(card, link.by, stays)
    summoned = (monster.id for monster in summoned_by([link]))
    tied = next(iter(intent.targets) if stays.tied_to == "target" else summoned, None)
    if duel.face_up(tied) if stays.needs_face_up else duel.board.find(tied):
        return Lasting(card, link.by, stays, tied)
    return Lasting(card, link.by, IDLE) if card.continuous else None


def after_battle(effects: tuple[Effect, ...]) -> Chain:
    """A battle has no effects of its own, so what cards make of its result is a step that follows it."""
    return Chain((Link("defender", effects, intent=_AFTER_BATTLE),))


def follows_a_battle(step: Step) -> bool:
    return isinstance(step, Chain) and step.links[0].intent == _AFTER_BATTLE


def _after_step(duel: Duel, step: Step, state: State) -> Duel:
    """`state` is the engine's after that step."""
    if not follows_a_battle(step):
        duel = duel._replace(just_fought=None)
    if not isinstance(step, Chain):
        return duel.following(state)._replace(just_summoned=())
    links = step.links
    for link in links:
        duel = duel.after(link.cost, destroys=())
    for index in reversed(range(len(links))):
        if not links[index].negated:
            duel = after_link(duel, links[index], links[:index])
    return duel._replace(state=state, destroyed_links=frozenset(), just_summoned=_closing_summons(links))


def _closing_summons(links: Sequence[Link]) -> tuple[Summon, ...]:
    """The summons that were the last thing to happen in the chain."""
    summons: list[Summon] = []
    for effect in reversed(next((link.effects for link in links if not link.negated), ())):
        if isinstance(effect, Summon):
            summons.insert(0, effect)
        elif not isinstance(effect, Grant | Revoke | Stats | Redirect):  # these go along with a summon
            break
    return tuple(summons)
