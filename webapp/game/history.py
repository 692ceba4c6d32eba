"""The steps played so far, with the state that they have led to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from webapp.cards import Catalogue, EffectCard
from webapp.cards.duel import IDLE, Duel, Lasting, Stays
from webapp.cards.standing import opening_duel
from webapp.cards.traps import without_trap
from webapp.engine import (
    MAX_STEPS,
    Attack,
    Chain,
    Grant,
    Intent,
    Link,
    MalformedScenario,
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

AFTER_BATTLE = Intent("after_battle")


@dataclass(frozen=True)
class History:
    """A resolved link's effects are never worked out again, so the verdict is the one that `judge` gives."""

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
        self.check_room()
        ruling = play(self.ruling.scenario.then(step), self.ruling)
        return History(ruling, _after_step(self.duel, step, ruling.state))

    def check_room(self) -> None:
        if len(self.timeline) >= MAX_STEPS:
            raise MalformedScenario("too_many_steps", limit=MAX_STEPS)

    @property
    def timeline(self) -> tuple[Step, ...]:
        return self.ruling.scenario.timeline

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
    behaviour, card = duel.catalogue.ability(link), duel.catalogue.effect(link.card)
    summoners = {link.by if card else effect.side for effect in link.effects if isinstance(effect, Summon)}
    duel = duel._replace(acting=link.by, summoners=duel.summoners | summoners)
    if not (behaviour and card):
        return duel.after(link.effects)
    intent = inferred_intent(duel, behaviour, link, below) if link.intent is None else link.intent
    if behaviour.destroys_traps:
        duel = without_trap(duel, intent, below, opposite(link.by))
    if behaviour.clears_traps:
        duel = duel.without(lambda trap: trap.card.continuous)
        chained = (duel.catalogue.effect(other.card) for other in below)
        traps = (index for index, other in enumerate(chained) if other and other.continuous)
        duel = duel._replace(destroyed_links=duel.destroyed_links.union(traps))
    if intent.brings:
        duel = duel._replace(fetched=duel.fetched.union(monster.id for monster in summoned_by([link])))
    if is_due(link):
        duel = duel.without(
            lambda spent: spent.card is card and spent.stays.due and spent.monster in (None, *intent.targets)
        )
    before, duel = duel, duel.after(link.effects, behaviour.destroys)
    if behaviour.stays and (link.effects or len(below) not in duel.destroyed_links):
        for lasting in _left_behind(duel, card, behaviour.stays, link, intent):
            gained = _atk(duel, lasting.monster) - _atk(before, lasting.monster)
            duel = duel.keeping(lasting._replace(lent=gained if lasting.stays.lends_atk else 0))
    return duel


def _atk(duel: Duel, monster_id: str | None) -> int:
    monster = duel.board.find(monster_id)
    return monster.atk or 0 if monster else 0


def _left_behind(duel: Duel, card: EffectCard, stays: Stays, link: Link, intent: Intent) -> list[Lasting]:
    """How the card goes on applying: to the whole field, or to each monster that it has hold of."""
    if stays.tied_to is None:
        return [Lasting(card, link.by, stays)]
    named = [monster.id for monster in summoned_by([link])] if stays.tied_to == "summoned" else intent.targets
    holds = duel.face_up if stays.needs_face_up else duel.board.find
    tied = [
        Lasting(card, link.by, stays, id_)
        for id_ in named[: None if stays.tied_to == "targets" else 1]
        if holds(id_)
    ]
    return tied or ([Lasting(card, link.by, IDLE)] if card.continuous else [])


def is_due(link: Link) -> bool:
    """Whether the link is what a card did by itself, some time after it had resolved."""
    return bool(link.intent and (link.intent.mode or "").startswith("due/"))


def is_automatic(step: Step) -> bool:
    """Whether the step is no move, but follows from the one before it."""
    return isinstance(step, Chain) and (follows_a_battle(step) or is_due(step.links[0]))


def follows_a_battle(step: Step) -> bool:
    return isinstance(step, Chain) and step.links[0].intent == AFTER_BATTLE


def _after_step(duel: Duel, step: Step, state: State) -> Duel:
    """`state` is the engine's after that step."""
    # What a battle triggers, or brings about, still belongs to its Damage Step.
    triggered = isinstance(step, Chain) and duel.just_fought and duel.catalogue.speed(step.links[0]) == 1
    in_damage_step = triggered or follows_a_battle(step)
    if not in_damage_step:
        duel = duel._replace(just_fought=None, just_left=(), just_resolved=())
    if isinstance(step, Attack):
        duel = duel.without(lambda card: card.stays.lends_atk)._replace(attack=duel.attack + 1)
    if not isinstance(step, Chain):
        return duel.following(state)._replace(just_summoned=())
    links = step.links
    for link in links:
        duel = duel.using(link)
        if link.cost:
            duel = duel._replace(acting=link.by).after(link.cost, destroys=())
    for index in reversed(range(len(links))):
        if not links[index].negated:
            duel = after_link(duel, links[index], links[:index])
    return duel._replace(
        state=state,
        destroyed_links=frozenset(),
        just_summoned=() if in_damage_step else _closing_summons(links),
        just_resolved=() if in_damage_step or state.in_damage_step else links,
    )


def _closing_summons(links: Sequence[Link]) -> tuple[Summon, ...]:
    """The summons that were the last thing to happen in the chain."""
    summons: list[Summon] = []
    for effect in reversed(next((link.effects for link in links if not link.negated), ())):
        if isinstance(effect, Summon):
            summons.insert(0, effect)
        elif not isinstance(effect, Grant | Revoke | Stats | Redirect):  # these go along with a summon
            break
    return tuple(summons)
