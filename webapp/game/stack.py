"""A chain that has not resolved yet: what may go on top of it, and what it does when it resolves."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import count, islice
from typing import NamedTuple

from webapp.cards import EffectCard
from webapp.cards.activation import Activation, Refusal
from webapp.cards.consequences import consequences
from webapp.cards.duel import Duel
from webapp.cards.resolution import Resolution, activated, as_written, passed_over
from webapp.cards.vocabulary import All, Retarget, SpellOrTrap
from webapp.engine import ZONES, Chain, IllegalStep, Intent, Link, Monster, Side, named_by
from webapp.i18n import Text, joined, msg

from .history import History, ids_in
from .intents import meant_by, recognised
from .moves import Activate, IllegalMove, Offer
from .names import Names, summoned_by
from .timing import cannot_chain
from .uses import uses_of


class Stack(NamedTuple):
    history: History
    duel: Duel  # once the costs are paid
    reserved: frozenset[str]  # ids not to give out, beside those of the history
    links: tuple[Link, ...] = ()  # a card's link as it would resolve if nothing were chained to it

    @classmethod
    def of(cls, history: History, links: Sequence[Link], reserved: frozenset[str]) -> "Stack":
        """The links, checked from Chain Link 1 up. Raises `IllegalMove` or `IllegalStep`."""
        stack = cls(history, history.duel, reserved | ids_in(links))
        for index, link in enumerate(links):
            stack = stack.pushed(link, links[index + 1 :])
        return stack

    def pushed(self, link: Link, above: Sequence[Link] = ()) -> "Stack":
        """With one more link, which those `above` will follow. Raises `IllegalMove` or `IllegalStep`."""
        try:
            return self._push(link, above)
        except Refusal as refusal:
            raise IllegalMove(refusal.reason) from None

    def offers(
        self, card: EffectCard, by: Side, wanted: Monster | None = None, ids: Sequence[str] = ()
    ) -> list[Offer]:
        try:
            uses = [use for use in self._uses(card, by, wanted, ids) if use.offered]
        except Refusal:
            return []
        return [
            Offer(
                Activate(by, use.card_name, use.intent, card.described),
                label,
                use,
                self.duel,
                partial(_offered_link, self.duel, use),
            )
            for use, label in zip(uses, self._labels(uses), strict=True)
        ]

    def obstacle(self, card: EffectCard, by: Side) -> Text | None:
        try:
            self._uses(card, by)
        except Refusal as refusal:
            return refusal.reason
        return None

    def resolve(self) -> Chain:
        """Each link with the effects that it has when its turn comes."""
        duel, resolved = self.duel, []
        for index in reversed(range(len(self.links))):
            entry = duel.chain[index]
            link = self.links[index]._replace(cost=entry.link.cost)
            source = entry.activation.source if entry.activation and link.intent else None
            is_off = duel.negates_effect_of(source) or duel.negates_trap(link.card, entry.ability)
            if link.negated or entry.negated or is_off:
                duel, link = passed_over(duel, index), link._replace(negated=True)
            elif link.intent:
                resolution = Resolution(duel, index).run().settle()
                duel, link = resolution.duel, link._replace(effects=tuple(resolution.effects))
            else:
                duel, link = _resolved_by_hand(duel, index, link)
            duel = duel.having_resolved(index)
            resolved.append(link)
        return Chain(tuple(reversed(resolved)))

    def _uses(
        self, card: EffectCard, by: Side, wanted: Monster | None = None, ids: Sequence[str] = ()
    ) -> list[Activation]:
        uses = uses_of(self.duel, self.history.ruling, card, by, wanted)
        if not any(use.ability.summons for use in uses):
            return uses
        new_ids = (*ids, *islice(free_ids(self.history.ids | self.reserved), len(ZONES)))
        return [use._replace(new_ids=new_ids) for use in uses]

    def _labels(self, uses: list[Activation]) -> list[Text]:
        board, name = self.duel.board, self.history.names.of
        several_copies = len({use.source for use in uses} - {None}) > 1
        labels: list[Text] = []
        for use in uses:
            label = use.ability.label(self.duel, use, name)
            if several_copies and use.source:
                label = joined((name(board.locate(use.source)[1]), label), ": ")
            if label in labels and use.targets:
                label = msg(
                    "{action} (for {monster})", action=label, monster=name(board.locate(use.targets[0])[1])
                )
            labels.append(label)
        return labels

    def _push(self, link: Link, above: Sequence[Link]) -> "Stack":
        card = self.duel.catalogue.card_of(link)
        if card is None and (reason := cannot_chain(self.links, self.duel.catalogue, link.by)):
            raise Refusal(reason)
        use = self._use_for(card, link) if card else None
        if link.when and link.when not in self.history.ruling.state.windows:
            raise IllegalStep("window_closed", window=link.when, card=link.card)
        if use:
            link = _offered_link(self.duel, use)._replace(negated=link.negated)
            duel = _paid(self.duel, link._replace(cost=use.cost), use)
        else:
            link = link._replace(intent=None)
            duel = _paid(self.duel, link, meant_by(self.duel, link))
            self._check_monsters(duel, link, above)
        return Stack(self.history, duel, self.reserved | ids_in([link]), (*self.links, link))

    def _use_for(self, card: EffectCard, link: Link) -> Activation | None:
        """The use that the link means; None if its effects were written by hand. Raises `Refusal`."""
        # Its monsters keep their ids, which other links may name.
        ids = [monster.id for monster in summoned_by([link]) if monster.id not in self.duel.arrivals]
        if link.intent is None:
            self._uses(card, link.by)
            likely = meant_by(self.duel, link)
            assert likely
            link = recognised(link, partial(self.offers, card, link.by, ids=ids), likely.intent)
        if link.intent is None:
            return None
        uses = self._uses(card, link.by, link.intent.brings, ids)
        for use in uses:
            if use.intent == link.intent:
                return use
        for use in uses:
            if _is_understood(self.duel, link.intent, use, uses[0]):
                return use
        raise Refusal(msg("That player cannot play {card} in that way at this point.", card=card.name))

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
                        number=len(self.links) + 1,
                    )
                )


def reopened(duel: Duel, links: Sequence[Link]) -> list[Link]:
    """A resolved chain as it was built: what a card negated is negated only while that card is there."""
    abilities = [duel.catalogue.ability(link) if link.intent else None for link in links]
    answered = {index - 1 for index, ability in enumerate(abilities) if ability and ability.negates}
    answered |= {index for index, link in enumerate(links) if duel.negates_trap(link.card, abilities[index])}
    return [link._replace(negated=False) if index in answered else link for index, link in enumerate(links)]


def free_ids(taken: Collection[str]) -> Iterator[str]:
    return (id_ for number in count(1) if (id_ := f"m{number}") not in taken)


def _is_understood(duel: Duel, intent: Intent, use: Activation, first: Activation) -> bool:
    """Whether an intent that is no exact match can only mean this use."""
    if isinstance(first.ability.do, Retarget):
        # A card that can move an attack or another card's target needs no mode where it can do only one.
        return intent == use.intent._replace(mode=None)
    if isinstance(use.ability.on, All) and intent == use.intent._replace(targets=()):
        return not use.source  # a card that takes all that were summoned need not name one
    named, trap = SpellOrTrap.named(intent.mode, intent.targets), use.spell_or_trap
    if not (named and use.ability.on and use.ability.on.spells_and_traps):
        return False
    # A Trap Monster can be named as a trap, and a trap by a monster that it has lost.
    return (
        use.intent == Intent(None, intent.targets)
        if named.as_monster(duel)
        else trap == named._replace(monster=None)
    )


def _paid(duel: Duel, link: Link, use: Activation | None) -> Duel:
    """With the link on the chain. A cost is paid whole, so this raises `IllegalStep` where it cannot be."""
    if not link.cost:
        return activated(duel, link, use)
    duel.after(link.cost)  # only to raise
    cost = duel.possible(link.cost)
    following = consequences(duel, activated(duel, link._replace(cost=cost), use))
    return activated(duel, link._replace(cost=cost + following), use)


def _offered_link(duel: Duel, use: Activation) -> Link:
    window = use.card.when if use.card.when == use.ability.when.window else None
    link = Link(use.by, (), use.cost, use.card_name, False, window, use.intent, use.card.described)
    duel = _paid(duel, link, use)
    resolution = Resolution(duel, len(duel.chain) - 1).run().settle()
    return duel.chain[-1].link._replace(effects=tuple(resolution.effects))


def _resolved_by_hand(duel: Duel, index: int, link: Link) -> tuple[Duel, Link]:
    entry = duel.chain[index]
    effects = () if entry.gone and entry.needs_its_card else duel.possible(link.effects)
    after = as_written(duel, index, effects)
    following = consequences(duel, after)
    return after.after(following), link._replace(effects=effects + following)
