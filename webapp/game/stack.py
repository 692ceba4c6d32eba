"""A chain that has not resolved yet: what may go on top of it, and what it does when it resolves."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from webapp.cards import Catalogue, EffectCard
from webapp.cards.behaviour import Activation, Use
from webapp.cards.duel import Duel
from webapp.cards.standing import standing_changes
from webapp.engine import ZONES, Chain, Effect, IllegalStep, Link, Monster, Side, named_by
from webapp.i18n import Text, msg

from .history import History, after_link, ids_in
from .moves import Activate, IllegalMove, Offer
from .names import Names, summoned_by
from .timing import cannot_chain, summon_ban
from .unsaid import inferred_intent, recognised
from .uses import uses_of


class _Entry(NamedTuple):
    link: Link  # a card's link as it would resolve if nothing were chained to it
    use: Use | None  # None for a link made by hand
    paid: tuple[Effect, ...]  # its cost, with what follows from that
    switched_off: bool  # its monster's effects are negated for the turn, even if it then leaves the field


class Stack(NamedTuple):
    history: History
    duel: Duel  # once the costs are paid
    reserved: frozenset[str]  # ids not to give out, beside those of the history
    entries: tuple[_Entry, ...] = ()

    @classmethod
    def of(cls, history: History, links: Sequence[Link], reserved: frozenset[str]) -> "Stack":
        """The links, checked from Chain Link 1 up. Raises `IllegalMove` or `IllegalStep`."""
        stack = cls(history, history.duel, reserved | ids_in(links))
        for index, link in enumerate(links):
            stack = stack._push(link, links[index + 1 :])
        return stack

    @property
    def links(self) -> tuple[Link, ...]:
        return tuple(entry.link for entry in self.entries)

    def offers(self, card: EffectCard, by: Side, wanted: Monster | None = None) -> Iterator[Offer]:
        return self._offers(self._activation(card, by, wanted))

    def obstacle(self, card: EffectCard, by: Side) -> Text | None:
        try:
            next(uses_of(self._activation(card, by)))
        except StopIteration as no_use:
            return no_use.value or msg("{card} cannot be activated now.", card=card.name)
        return None

    def needs(self, card: EffectCard, by: Side) -> Text | None:
        """What the card asks of the field, whether or not it finds that."""
        uses = uses_of(self._activation(card, by))
        while True:
            try:
                next(uses)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]

    def resolve(self) -> Chain:
        """Each link with the effects that it has when its turn comes."""
        duel, links = self.duel, self.links
        resolved = []
        answered = False  # by a link that negates it
        for index, (link, use, paid, switched_off) in reversed(list(enumerate(self.entries))):
            link = link._replace(cost=paid)
            if link.negated or answered or switched_off or (use and duel.silenced(use.source)):
                link = link._replace(negated=True)
            else:
                if index in duel.destroyed_links or (use and _summon_forbidden(duel, link, links)):
                    link = link._replace(effects=())
                elif use:
                    link = link._replace(effects=tuple(use.resolution(duel)))
                duel, link = _resolved(duel, link, links[:index])
            resolved.append(link)
            answered = not link.negated and negates_below(duel.catalogue, link)
        return Chain(tuple(reversed(resolved)))

    def _activation(
        self, card: EffectCard, by: Side, wanted: Monster | None = None, ids: Sequence[str] = ()
    ) -> Activation:
        history = self.history
        free = [*ids, *islice(free_ids(history.ids | self.reserved), len(ZONES))]
        return Activation(
            card, by, history.ruling, self.links, self.duel, lambda m: history.names.of(m), free, wanted
        )

    def _offers(self, now: Activation) -> Iterator[Offer]:
        for use in uses_of(now):
            yield Offer(Activate(now.by, now.card.name.en or "", use.intent), use.label, _link(now, use))

    def _push(self, link: Link, above: Sequence[Link]) -> "Stack":
        catalogue = self.duel.catalogue
        card = catalogue.effect(link.card)
        reason = self.obstacle(card, link.by) if card else cannot_chain(None, self.links, catalogue, link.by)
        if reason:
            raise IllegalMove(reason)
        if link.when and link.when not in self.history.ruling.state.windows:
            raise IllegalStep("window_closed", window=link.when, card=link.card)
        link, use = self._as_use(card, link) if card else (link._replace(intent=None), None)
        duel, paid = _pay(self.duel, use.cost if use else link.cost)
        if use is None:
            self._check_monsters(duel, link, above)
        switched_off = use is not None and any(
            each.stays.silences and not each.card.continuous and each.monster == use.source
            for each in self.duel.lasting
        )
        entries = (*self.entries, _Entry(link, use, paid, switched_off))
        return Stack(self.history, duel.using(link), self.reserved | ids_in([link]), entries)

    def _as_use(self, card: EffectCard, link: Link) -> tuple[Link, Use | None]:
        """The link as its intent gives it here. Its monsters keep their ids, which other links may name."""
        ids = [monster.id for monster in summoned_by([link]) if monster.id not in self.duel.arrivals]
        behaviour = self.duel.catalogue.behaviour(link.card)
        if link.intent is None and behaviour:
            link = recognised(
                link,
                lambda wanted: self._offers(self._activation(card, link.by, wanted, ids)),
                inferred_intent(self.duel, behaviour, link, self.links),
            )
        if link.intent is None:
            return link, None
        now = self._activation(card, link.by, link.intent.brings, ids)
        for use in uses_of(now):
            if use.intent == link.intent:
                return _link(now, use)._replace(negated=link.negated), use
        message = msg("That player cannot play {card} in that way at this point.", card=card.name)
        raise IllegalMove(message)

    def _check_monsters(self, duel: Duel, link: Link, above: Sequence[Link]) -> None:
        """A monster may be gone when the link resolves, but not be one that cannot have arrived by then."""
        arriving = {monster.id for monster in summoned_by([link, *above])}
        for monster_id in (id_ for effect in link.effects for id_ in named_by(effect)):
            if monster_id not in arriving and not duel.board.find(monster_id):
                names = Names(self.history.ruling.scenario, summoned_by(self.links))
                raise IllegalMove(
                    msg(
                        "{monster} is not on the field when Chain Link {number} resolves. "
                        "The last link resolves first.",
                        monster=names[monster_id],
                        number=len(self.entries) + 1,
                    )
                )


def negates_below(catalogue: Catalogue, link: Link) -> bool:
    ability = catalogue.ability(link)
    return bool(ability and ability.negates and link.intent is not None)


def reopened(catalogue: Catalogue, links: Sequence[Link]) -> list[Link]:
    """A resolved chain as it was built: what a card negated is negated only while that card is there."""
    answered = {index - 1 for index, link in enumerate(links) if negates_below(catalogue, link)}
    return [link._replace(negated=False) if index in answered else link for index, link in enumerate(links)]


def free_ids(taken: Collection[str]) -> Iterator[str]:
    return (id_ for number in count(1) if (id_ := f"m{number}") not in taken)


def _link(now: Activation, use: Use) -> Link:
    duel, cost = _pay(now.duel, use.cost)
    link = Link(now.by, tuple(use.resolution(duel)), cost, now.card.name.en, False, now.card.when, use.intent)
    return _resolved(duel, link, now.below)[1]


def _summon_forbidden(duel: Duel, link: Link, links: Sequence[Link]) -> bool:
    behaviour = duel.catalogue.ability(link)
    ban = summon_ban(duel, links, link.by) if behaviour and behaviour.summons else None
    return ban is not None and ban is not duel.catalogue.effect(link.card)


def _pay(duel: Duel, cost: tuple[Effect, ...]) -> tuple[Duel, tuple[Effect, ...]]:
    """A cost is paid whole, so this raises `IllegalStep` where an effect would be dropped."""
    if not cost:
        return duel, ()
    duel.after(cost)  # only to raise
    done = duel.possible(cost)
    paid = duel.after(done, destroys=())
    following = standing_changes(duel, paid)
    return paid.after(following), done + following


def _resolved(duel: Duel, link: Link, below: Sequence[Link]) -> tuple[Duel, Link]:
    link = link._replace(effects=duel.possible(link.effects))
    after = after_link(duel, link, below)
    if following := standing_changes(duel, after):
        return after.after(following), link._replace(effects=link.effects + following)
    return after, link
