"""What cards need to know beyond the engine's board. It is carried forward from effect to effect."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal, NamedTuple

from webapp.engine import (
    Battle,
    Board,
    Destination,
    Effect,
    IllegalStep,
    Leave,
    Link,
    Monster,
    Side,
    State,
    Summon,
    Trait,
    Turn,
    after_effect,
    named_by,
)
from webapp.i18n import Text

from .printed import EffectCard

if TYPE_CHECKING:
    from .catalogue import Catalogue

EXTRA_DECK_FRAMES = ("fusion", "synchro", "xyz", "link")
_MATERIALS = 2  # that an Xyz Monster is taken to start with

Moment = Literal["declaration", "damage_step", "phase_end"]


class Due(NamedTuple):
    """What a card that has resolved does later, without being activated. That uses it up."""

    moment: Moment
    mode: str  # of the link that it then makes; begins with "due/"
    effects: Callable[["Duel", "Lasting"], Iterable[Effect]]
    caveat: Callable[["Lasting"], Text] | None = None  # for a battle that is shown before then


@dataclass(frozen=True, slots=True, eq=False)
class Stays:
    """How a card goes on applying once it has resolved."""

    tied_to: Literal["target", "targets", "summoned"] | None = None  # None: it applies to the whole field
    needs_face_up: bool = False  # it loses hold of a monster that is turned face-down
    outlasts_monster: bool = False
    leaves_with_monster: bool = False  # otherwise a Continuous Trap goes only if its monster is destroyed
    takes_monster_along: bool = False  # when the card is destroyed
    silences: bool = False  # switches monster effects off
    shields: bool = False  # from the other player's cards
    holds_position: bool = False  # its monster's player may not turn it
    banishes_on_leaving: bool = False
    forbids_summons: bool = False
    lends_atk: bool = False  # the ATK that it gave goes when the attack is over
    fixes_atk: bool = False  # its monster keeps the ATK that it was given, whatever is switched off
    due: Due | None = None
    grants: Callable[["Duel", "Lasting"], Iterable[tuple[str, Trait]]] = lambda _duel, _card: ()


# A Continuous Trap that has lost its monster lies on the field and does nothing.
IDLE = Stays()


class Lasting(NamedTuple):
    """A card that has resolved and still applies."""

    card: EffectCard
    by: Side
    stays: Stays
    monster: str | None = None
    lent: int = 0  # ATK


class Usage(NamedTuple):
    """An activation that is remembered, because its effect is limited."""

    card: EffectCard
    mode: str | None  # None for the card's first effect
    by: Side
    source: str | None
    attack: int
    detached: int


class Arrival(NamedTuple):
    owner: Side
    monster: Monster  # as it came to the field


class Departure(NamedTuple):
    owner: Side
    monster: Monster
    place: Destination
    destroyed: bool = False
    by: Side | None = None  # whose link it was; None for a battle


class Duel(NamedTuple):
    catalogue: "Catalogue"
    state: State  # the engine's, also in the middle of a chain
    arrivals: Mapping[str, Arrival]
    departures: tuple[Departure, ...] = ()  # the latest first
    # Copies are counted, not listed, so that a long timeline does not slow each later link down.
    lasting: Mapping[Lasting, int] = MappingProxyType({})
    destroyed_links: frozenset[int] = frozenset()  # Continuous Traps destroyed before they resolved
    summoners: frozenset[Side] = frozenset()  # the players who have summoned this turn
    # The `just_` fields hold what happened last, which is all that a trigger may answer.
    just_summoned: tuple[Summon, ...] = ()
    just_fought: Battle | None = None  # kept while the effects that the battle triggers resolve
    just_left: tuple[Departure, ...] = ()
    just_resolved: tuple[Link, ...] = ()  # only outside the Damage Step
    acting: Side | None = None  # whose link is being carried out
    attack: int = 1  # counts the declarations
    usages: tuple[Usage, ...] = ()
    fetched: frozenset[str] = frozenset()  # monsters that another card brought from the hand or graveyard

    @property
    def board(self) -> Board:
        return self.state.board

    @property
    def attacking(self) -> str | None:
        """The attacker's id, while its attack is under way."""
        attacker, lost = self.state.attacker, self.state.verdict.cause == "attacker_lost"
        return attacker.id if attacker and not (lost or self.state.between_attacks) else None

    def on(self, side: Side, monster_id: str | None) -> Monster | None:
        return next((monster for monster in self.board.side(side) if monster.id == monster_id), None)

    def face_up(self, monster_id: str | None) -> Monster | None:
        monster = self.board.find(monster_id)
        return monster if monster and monster.position != "set" else None

    def room(self, side: Side) -> int:
        return len(self.board.free_zones(side))

    def has_trap(self, side: Side) -> bool:
        """Whether that player has a face-up Continuous Trap."""
        return any(card.by == side and card.card.continuous for card in self.lasting)

    def shielded(self, monster_id: str, against: Side) -> bool:
        """Whether this player's cards may neither target nor destroy the monster."""
        return any(c.stays.shields and c.monster == monster_id and c.by != against for c in self.lasting)

    def can_target(self, monster: Monster, by: Side) -> bool:
        behaviour = self.catalogue.behaviour(monster.name)
        eludes = behaviour and behaviour.eludes_targeting and monster.id not in self.fetched
        if eludes and not self.on(by, monster.id) and not self.silenced(monster.id):
            return False
        return not self.shielded(monster.id, by)

    def materials(self, monster_id: str) -> int:
        start = 0 if monster_id in self.fetched else _MATERIALS
        return start - sum(usage.detached for usage in self.usages if usage.source == monster_id)

    def using(self, link: Link) -> "Duel":
        """Once the link is on the chain. It counts against a limit even if it is negated."""
        card, ability = self.catalogue.effect(link.card), self.catalogue.ability(link)
        if not (card and ability and (ability.once_per or ability.detaches)):
            return self
        is_first = ability is self.catalogue.behaviour(link.card)
        mode = link.intent.mode if link.intent and not is_first else None
        detached = max(ability.detaches, 0) if link.negated else ability.detaches
        usage = Usage(card, mode, link.by, self.catalogue.source(link), self.attack, detached)
        return self._replace(usages=(*self.usages, usage))

    def without(self, gone: Callable[[Lasting], object]) -> "Duel":
        return self._replace(lasting={card: n for card, n in self.lasting.items() if not gone(card)})

    def silenced(self, monster_id: str | None) -> bool:
        """Whether the monster's effects are switched off."""
        for card in self.lasting:
            if card.stays.silences and card.monster in (None, monster_id):
                return self.face_up(monster_id) is not None
        return False

    def destination(self, monster: Monster, to: Destination) -> Destination | None:
        """Where a monster that is sent there ends up; None for the Extra Deck, and for a token."""
        frame = self.catalogue.frame_of(monster)
        if any(card.stays.banishes_on_leaving and card.monster == monster.id for card in self.lasting):
            return "banished"
        if frame in EXTRA_DECK_FRAMES and to in ("hand", "deck"):
            return None
        return None if frame == "token" or (frame, to) == ("pendulum", "graveyard") else to

    def keeping(self, card: Lasting, copies: int = 1) -> "Duel":
        """With that many more copies of the card in play, or fewer."""
        lasting = {**self.lasting, card: self.lasting.get(card, 0) + copies}
        if lasting[card] <= 0:
            del lasting[card]
        return self._replace(lasting=lasting)

    def after(self, effects: Iterable[Effect], destroys: tuple[Destination, ...] = ("graveyard",)) -> "Duel":
        """Raises `IllegalStep`. Sending a monster to a place in `destroys` counts as destroying it."""
        duel = self
        for effect in effects:
            duel = duel._after(effect, destroys)
        return duel

    def possible(self, effects: Iterable[Effect]) -> tuple[Effect, ...]:
        """Those of the effects that can happen now, each in the form that the cards give it."""
        state, done = self.state, []
        for effect in effects:
            try:
                effect = self._as_it_happens(effect, state.board)
                state = after_effect(state, effect)
            except IllegalStep:
                continue
            done.append(effect)
        return tuple(done)

    def _as_it_happens(self, effect: Effect, board: Board) -> Effect:
        if isinstance(effect, Leave):
            place = self.destination(board.locate(effect.monster)[1], effect.to)
            return Leave(effect.monster, place or effect.to)
        if isinstance(effect, Turn) and effect.to == "set":
            card = self.catalogue.effect(board.locate(effect.monster)[1].name)
            if card and card.frame == "trap":
                # A Trap Monster is Set in the Spell & Trap Zone. The board has none, and the hand is nearest.
                return Leave(effect.monster, "hand")
        if isinstance(effect, Summon):
            monster, behaviour = effect.monster, self.catalogue.behaviour(effect.monster.name)
            if not board.is_free(effect.side, monster.zone):
                monster = monster.in_zone(None)
            return Summon(effect.side, behaviour.special_summoned(monster) if behaviour else monster)
        return effect

    def following(self, state: State) -> "Duel":
        """At the engine's next state. If a battle was fought on the way there, its losers have left."""
        duel = self._replace(state=state)
        if state.fought and not self.state.fought:
            duel = duel._replace(acting=None)
            for monster in state.fought.destroyed:
                duel = duel._left(monster.id, "graveyard", destroyed=True)
            duel = duel._replace(just_fought=state.fought)
        return duel

    def _after(self, effect: Effect, destroys: tuple[Destination, ...]) -> "Duel":
        if self.state.phase.winner:
            return self  # the rest of the chain does not happen
        duel = self.following(after_effect(self.state, effect))
        if isinstance(effect, Summon):
            return duel._arrived(effect)
        if isinstance(effect, Leave):
            return duel._left(effect.monster, effect.to, destroyed=effect.to in destroys)
        turned_down = isinstance(effect, Turn) and not duel.face_up(effect.monster)
        return duel._untied(named_by(effect)[0], "set") if turned_down else duel

    def _left(self, monster_id: str, to: Destination, *, destroyed: bool) -> "Duel":
        owner, monster = self.arrivals[monster_id]
        place = self.destination(monster, to)
        gone = (Departure(owner, monster, place, destroyed, self.acting),) if place else ()
        duel = self._replace(departures=(*gone, *self.departures), just_left=(*gone, *self.just_left))
        return duel._untied(monster_id, "destroyed" if destroyed else "gone")

    def _arrived(self, summon: Summon) -> "Duel":
        monster, left = summon.monster, self.departures
        index = next((i for i, gone in enumerate(left) if _same_card(gone.monster, monster)), len(left))
        return self._replace(
            arrivals={**self.arrivals, monster.id: Arrival(summon.side, monster)},
            departures=left[:index] + left[index + 1 :],
        )

    def _untied(self, monster_id: str, fate: Literal["set", "gone", "destroyed"]) -> "Duel":
        """Once the cards that are tied to this monster have let go of it, or gone with it."""
        if not self.lasting:
            return self
        lasting: Counter[Lasting] = Counter()
        for card, copies in self.lasting.items():
            stays = card.stays
            holds_on = not stays.needs_face_up if fate == "set" else stays.outlasts_monster
            goes_too = fate == "destroyed" or (fate == "gone" and stays.leaves_with_monster)
            if card.monster != monster_id or holds_on:
                lasting[card] += copies
            elif card.card.continuous and not goes_too:
                lasting[Lasting(card.card, card.by, IDLE)] += copies
        return self._replace(lasting=lasting)


def _same_card(one: Monster, other: Monster) -> bool:
    return one.name == other.name and (one.name is not None or (one.atk, one.def_) == (other.atk, other.def_))
