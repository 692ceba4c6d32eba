"""What cards need to know beyond the engine's board, carried forward from effect to effect."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from webapp.engine import (
    SIDES,
    Battle,
    Board,
    Destination,
    Effect,
    IllegalStep,
    Leave,
    Monster,
    Side,
    State,
    Summon,
    Trait,
    Turn,
    after_effect,
)
from webapp.i18n import Text

from .activation import Activation, ChainLink
from .atk import NO_LAYERS, AtkLayers, StartingAtk
from .printed import EXTRA_DECK_FRAMES
from .vocabulary import (
    Ability,
    ArrivesWith,
    BanishOnLeaving,
    Bond,
    CannotBeDestroyed,
    CannotBeTargeted,
    Fate,
    NegateEffects,
    NegateTraps,
    OwnAtk,
    Rule,
    Stage,
    Unaffected,
)

if TYPE_CHECKING:
    from .catalogue import Catalogue

USUAL_MATERIALS = 2  # of an Xyz Monster for which the board states none
_Rule = TypeVar("_Rule", bound=Rule)


class Lasting(NamedTuple):
    """One thing that a card which has resolved goes on doing."""

    card: str  # its English name
    by: Side
    rule: Rule | None  # None stands for a Continuous Trap itself
    monster: str | None = None  # None if it applies to the field, or has lost its monster
    needs_trap: bool = False  # it ends when that Continuous Trap leaves


class Usage(NamedTuple):
    """An activation that is remembered, because it limits later ones."""

    card: str
    mode: str | None
    by: Side
    copy: str | None  # the monster that it limits; None if it limits the player
    attack: int
    bars_summons: bool


class Arrival(NamedTuple):
    owner: Side
    monster: Monster  # as it came to the field
    fetched: bool = False  # another card brought it from the hand or graveyard
    is_trap: bool = False  # a Trap that was described has summoned itself


class Departure(NamedTuple):
    owner: Side
    side: Side  # where it was
    monster: Monster  # as it had come to the field
    place: Destination | None  # None for the Extra Deck, and for a token
    destroyed: bool
    by: Side | None  # whose link it was; None for a battle


class Note(NamedTuple):
    """What belongs beside the verdict: an assumption, or something that happened and leaves no trace."""

    attack: int
    doubted: str | None  # the card that the trainer assumed something about
    text: Text


class Duel(NamedTuple):
    catalogue: Catalogue
    state: State  # the engine's, also in the middle of a chain
    arrivals: Mapping[str, Arrival]
    departures: tuple[Departure, ...] = ()  # the latest first
    # Copies are counted, not listed, so that a long timeline does not slow each later link down.
    lasting: Mapping[Lasting, int] = MappingProxyType({})
    atk: Mapping[str, AtkLayers] = MappingProxyType({})
    own_atk_ended: frozenset[str] = frozenset()  # monsters that have lost for good what their summon gave
    detached: Mapping[str, int] = MappingProxyType({})  # Xyz materials; below 0, attached
    usages: tuple[Usage, ...] = ()
    summoners: frozenset[Side] = frozenset()  # the players who have summoned this turn
    set_traps: frozenset[Side] = frozenset()  # the players whose Trap Monster a card has Set
    face_up_spells: frozenset[str] = frozenset()  # the names among `lasting` that are no Traps
    attack: int = 1  # counts the declarations
    stage: Stage | None = None  # how far the Damage Step has come, from damage calculation on
    notes: tuple[Note, ...] = ()
    # The step under way.
    chain: tuple[ChainLink, ...] = ()
    acting: ChainLink | None = None  # whose cost or effect is being carried out
    leaving: tuple[Departure, ...] = ()
    set_cards_gone: bool = False
    # What happened last before this step, which is all that a trigger may answer.
    just_summoned: tuple[Summon, ...] = ()  # each with the player who summoned, wherever the monster went
    just_negated: bool = False  # the attack
    just_fought: Battle | None = None  # kept while the effects that the battle triggers resolve
    just_left: tuple[Departure, ...] = ()
    # For each monster effect: whose it was, and the other player's face-up monsters once it had resolved.
    just_used_monsters: tuple[tuple[Side, frozenset[str]], ...] = ()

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

    def foe_of(self, side: Side) -> Monster | None:
        """The monster that this player's monster is battling."""
        if not (self.attacking and self.board.find(self.state.target)):
            return None
        return self.board.find(self.state.target if side == "attacker" else self.attacking)

    def room(self, side: Side) -> int:
        return len(self.board.free_zones(side))

    def has_trap(self, side: Side) -> bool:
        """Whether that player has a face-up Continuous Trap."""
        return any(each.by == side and each.rule is None for each in self.lasting)

    def own_rule(self, monster: Monster, kind: type[_Rule]) -> _Rule | None:
        """The monster's continuous effect of that kind, whether or not it applies now."""
        behaviour = self.catalogue.behaviour(monster.name)
        return next((rule for rule in behaviour.rules if isinstance(rule, kind)), None) if behaviour else None

    def applying(self, kind: type[_Rule], monster: Monster) -> Iterator[tuple[Side, _Rule]]:
        """The rules of that kind that apply to the monster, its own among them, each with its player."""
        for each in self.lasting:
            if isinstance(each.rule, kind) and self._covers(each, monster):
                yield each.by, each.rule
        rule = self.own_rule(monster, kind)
        if rule and monster.position != "set" and not self.silenced(monster.id):
            side, _ = self.board.locate(monster.id)
            if rule.applies(self, side, monster.id):
                yield side, rule

    def can_target(self, monster: Monster, by: Side) -> bool:
        return all(
            side == by and not rule.by_anyone for side, rule in self.applying(CannotBeTargeted, monster)
        )

    def can_destroy(self, monster: Monster, by: Side) -> bool:
        return all(
            side == by and not rule.by_anyone for side, rule in self.applying(CannotBeDestroyed, monster)
        )

    def unaffected(self, monster_id: str | None) -> bool:
        """Whether Spells and Traps do nothing to it."""
        monster = self.board.find(monster_id) if self.lasting else None
        return monster is not None and any(self.applying(Unaffected, monster))

    def reaches(self, lasting: Lasting, monster_id: str | None) -> bool:
        """A Continuous Trap stops applying while it is negated, or to a monster that is unaffected."""
        if lasting.needs_trap and self.negates_face_up(lasting.card):
            return False
        return (
            not lasting.needs_trap or isinstance(lasting.rule, Unaffected) or not self.unaffected(monster_id)
        )

    def negates_trap(self, card: str | None, ability: Ability | None) -> bool:
        """Whether that card's effect is one of a Trap on the field, and another card negates those."""
        is_meant = ability and ability.frame == "trap" and ability.place in ("field", "in_play")
        return bool(is_meant and self._negates_traps_but(card))

    def negates_face_up(self, card: str) -> bool:
        """An effect without a card's name is a monster's own, or of unknown kind."""
        return bool(card) and card not in self.face_up_spells and self._negates_traps_but(card)

    def _negates_traps_but(self, card: str | None) -> bool:
        negating = [each for each in self.lasting if isinstance(each.rule, NegateTraps) and each.card != card]
        # One that is tied to a monster is that monster's effect, which no Continuous Trap can negate.
        off = (
            each.monster
            for each in self.lasting
            if isinstance(each.rule, NegateEffects) and not each.needs_trap
        )
        return bool(negating and {each.monster for each in negating} - set(filter(None, off)))

    def _covers(self, lasting: Lasting, monster: Monster) -> bool:
        scope = lasting.rule.to if lasting.rule and lasting.monster is None else None
        meant = scope.includes(self, monster, lasting.by) if scope else lasting.monster == monster.id
        return meant and self.reaches(lasting, monster.id)

    def is_trap(self, monster: Monster) -> bool:
        """Whether it is a Trap Monster."""
        card, arrival = self.catalogue.effect(monster.name), self.arrivals.get(monster.id)
        return bool((card and card.frame == "trap") or (arrival and arrival.is_trap))

    def silenced(self, monster_id: str | None) -> bool:
        """Whether the monster is face-up with its effects negated."""
        for each in self.lasting:
            if isinstance(each.rule, NegateEffects) and each.monster in (None, monster_id):
                monster = self.face_up(monster_id)
                if monster and self._covers(each, monster):
                    return True
        return False

    def negates_effect_of(self, source: str | None) -> bool:
        """Whether an effect that this monster activated on the field is negated as it resolves.

        A Continuous Trap negates only while the monster is there and face-up. A negation for the turn
        follows the monster off the field, and ends only if it is turned face-down first.
        """
        if source is None:
            return False
        negations = (each for each in self.lasting if isinstance(each.rule, NegateEffects))
        followed = (each.monster == source and self.reaches(each, source) for each in negations)
        return any(followed) or self.silenced(source)

    def materials(self, monster_id: str) -> int:
        _, monster, fetched, _ = self.arrivals[monster_id]
        start = USUAL_MATERIALS if monster.materials is None else monster.materials
        return (0 if fetched else start) - self.detached.get(monster_id, 0)

    def level_of(self, monster: Monster) -> int | None:
        if monster.id in self.own_atk_ended and self.own_rule(monster, ArrivesWith):
            monster = monster._replace(level=None)
        return self.catalogue.level_of(monster)

    def lacks_level(self, monster: Monster) -> bool:
        """Whether it has a Level that is not known."""
        return self.level_of(monster) is None and self.catalogue.frame_of(monster) not in ("xyz", "link")

    def explains(self, monster: Monster, trait: Trait) -> bool:
        """Whether a known card gives the monster that trait."""
        card = self.catalogue.monster(monster.name)
        rules = [(each.rule, each.by, each.monster) for each in self.lasting if each.rule]
        for side in SIDES:
            for other in self.board.side(side):
                behaviour = self.catalogue.behaviour(other.name)
                rules += [(rule, side, other.id) for rule in behaviour.rules] if behaviour else []
        granted = any((monster.id, trait) in rule.grants(self, by, bearer) for rule, by, bearer in rules)
        return granted or bool(card and trait in card.traits)

    def starting_atk(self, monster_id: str) -> StartingAtk | None:
        """None if the monster's ATK is not known."""
        arrived = self.arrivals[monster_id].monster
        if arrived.atk is None:
            set_by_hand = self.atk.get(monster_id, NO_LAYERS).original
            return None if set_by_hand is None else StartingAtk(set_by_hand)
        card = self.catalogue.monster(arrived.name)
        if card is None:
            return StartingAtk(arrived.atk)
        if card.frame == "token" and card.atk is None:
            return StartingAtk(0, set_to=arrived.atk)
        start = StartingAtk(card.atk or 0, arrived.atk - (card.atk or 0))
        rule = self.own_rule(arrived, OwnAtk)
        return rule.applied_to(start, self, arrived) if rule else start

    def present_atk(self, monster_id: str) -> int | None:
        start = self.starting_atk(monster_id)
        return None if start is None else self.atk.get(monster_id, NO_LAYERS).present(start)

    def destination(self, monster: Monster, to: Destination) -> Destination | None:
        """Where a monster that is sent there ends up; None for the Extra Deck, and for a token."""
        frame = self.catalogue.frame_of(monster)
        if any(
            each.monster == monster.id and isinstance(each.rule, BanishOnLeaving) for each in self.lasting
        ):
            return "banished"
        if frame in EXTRA_DECK_FRAMES and to in ("hand", "deck"):
            return None
        return None if frame == "token" or (frame, to) == ("pendulum", "graveyard") else to

    def summon_ban(self, by: Side) -> str | None:
        """The player's own card that forbids their other summons, from its activation on."""
        return next((usage.card for usage in self.usages if usage.bars_summons and usage.by == by), None)

    def keeping(self, lasting: Lasting, copies: int = 1) -> Duel:
        """With that many more copies of it in force, or fewer."""
        counted = {**self.lasting, lasting: self.lasting.get(lasting, 0) + copies}
        if counted[lasting] <= 0:
            del counted[lasting]
        duel = self._replace(lasting=counted)
        return duel._noting_negations() if isinstance(lasting.rule, NegateEffects) else duel

    def without(self, gone: Callable[[Lasting], object]) -> Duel:
        return self._replace(lasting={each: n for each, n in self.lasting.items() if not gone(each)})

    def with_atk(self, monster_id: str, layers: AtkLayers) -> Duel:
        return self._replace(atk={**self.atk, monster_id: layers})

    def detaching(self, monster_id: str, count: int) -> Duel:
        return self._replace(detached={**self.detached, monster_id: self.detached.get(monster_id, 0) + count})

    def noting(self, doubted: str | None, text: Text) -> Duel:
        note = Note(self.attack, doubted, text)
        return self if note in self.notes else self._replace(notes=(*self.notes, note))

    def with_link(self, index: int, link: ChainLink) -> Duel:
        return self._replace(chain=(*self.chain[:index], link, *self.chain[index + 1 :]))

    def having_resolved(self, index: int) -> Duel:
        return self.with_link(index, self.chain[index]._replace(resolved=True))

    def usage(self, use: Activation) -> Usage:
        ability = use.ability
        copy = use.source if ability.once in ("copy", "battle") else None
        return Usage(use.card_name, ability.mode, use.by, copy, self.attack, ability.bars_summons)

    def after(self, effects: Iterable[Effect], *, destroying: bool | None = None) -> Duel:
        """Raises `IllegalStep`. By default, a monster that goes to the graveyard is destroyed."""
        duel = self
        for effect in effects:
            duel = duel._after(effect, destroying)
        return duel

    def possible(self, effects: Iterable[Effect]) -> tuple[Effect, ...]:
        """Those of the effects that can happen now, each in the form that the cards give it."""
        state, done = self.state, []
        for effect in effects:
            try:
                effect = self.as_it_happens(effect, state.board)
                state = after_effect(state, effect)
            except IllegalStep:
                continue
            done.append(effect)
        return tuple(done)

    def as_it_happens(self, effect: Effect, board: Board) -> Effect:
        """The effect in the form that the cards give it. Raises `IllegalStep`."""
        if isinstance(effect, Leave):
            place = self.destination(board.locate(effect.monster)[1], effect.to)
            return Leave(effect.monster, place or effect.to)
        if isinstance(effect, Turn) and effect.to == "set" and self.is_trap(board.locate(effect.monster)[1]):
            return Leave(effect.monster, "spell_trap_zone")
        if isinstance(effect, Summon):
            monster, rule = effect.monster, self.own_rule(effect.monster, ArrivesWith)
            if not board.is_free(effect.side, monster.zone):
                monster = monster.in_zone(None)
            return Summon(effect.side, rule.special_summoned(monster) if rule else monster)
        return effect

    def following(self, state: State) -> Duel:
        """At the engine's next state. If a battle was fought on the way there, its losers have left."""
        duel = self._replace(state=state)
        if state.fought and not self.state.fought:
            for monster in state.fought.destroyed:
                side: Side = "attacker" if monster.id == state.fought.attacker.id else "defender"
                duel = duel._left(monster.id, side, "graveyard", destroyed=True, by=None)
        if duel.atk and state.between_attacks and not self.state.between_attacks:
            duel = duel._replace(atk={id_: layers.after_battle() for id_, layers in duel.atk.items()})
        return duel

    def _after(self, effect: Effect, destroying: bool | None) -> Duel:
        if self.state.phase.winner:
            return self  # the rest of the chain does not happen
        duel = self.following(after_effect(self.state, effect))
        if isinstance(effect, Summon):
            return duel._arrived(effect)
        if isinstance(effect, Leave):
            side, _ = self.board.locate(effect.monster)
            destroyed = effect.to == "graveyard" if destroying is None else destroying
            by = self.acting.link.by if self.acting else None
            return duel._left(effect.monster, side, effect.to, destroyed=destroyed, by=by)
        if isinstance(effect, Turn) and self.face_up(effect.monster) and not duel.face_up(effect.monster):
            return duel._ending_stay(effect.monster, "turned_down")
        return duel

    def _arrived(self, summon: Summon) -> Duel:
        monster, left = summon.monster, self.departures
        use = self.acting.activation if self.acting else None
        index = next((i for i, gone in enumerate(left) if _same_card(gone.monster, monster)), len(left))
        itself = use is not None and use.ability.summons_itself
        is_trap = use is not None and itself and use.ability.frame == "trap" and use.ability.place == "field"
        arrival = Arrival(summon.side, monster, bool(use and use.brings) and not itself, is_trap)
        return self._replace(
            arrivals={**self.arrivals, monster.id: arrival},
            departures=left[:index] + left[index + 1 :],
            summoners=self.summoners | {use.by if use else summon.side},
        )._noting_negations()

    def _left(
        self, monster_id: str, side: Side, to: Destination, *, destroyed: bool, by: Side | None
    ) -> Duel:
        owner, monster, *_ = self.arrivals[monster_id]
        gone = Departure(owner, side, monster, self.destination(monster, to), destroyed, by)
        kept = (gone, *self.departures) if gone.place else self.departures
        duel = self._replace(departures=kept, leaving=(gone, *self.leaving))
        return duel._ending_stay(monster_id, "destroyed" if destroyed else "removed")

    def _ending_stay(self, monster_id: str, fate: Fate) -> Duel:
        """Turning face-down or leaving ends what was applied to a monster."""
        duel = self
        if monster_id in self.atk:
            duel = duel._replace(atk={id_: layers for id_, layers in self.atk.items() if id_ != monster_id})
        if fate == "turned_down":
            duel = duel._replace(
                own_atk_ended=self.own_atk_ended | self._with_own_atk([monster_id]),
                usages=tuple(usage for usage in self.usages if usage.copy != monster_id),
            )
        if not any(each.monster == monster_id for each in self.lasting):
            return duel
        lasting: Counter[Lasting] = Counter()
        for each, copies in self.lasting.items():
            if each.monster != monster_id or (each.rule and not each.needs_trap and each.rule.survives(fate)):
                lasting[each] += copies
            elif each.rule is None and not self._trap_goes_too(each, fate):
                lasting[each._replace(monster=None)] += copies
        return duel._replace(lasting=lasting)

    def _trap_goes_too(self, trap: Lasting, fate: Fate) -> bool:
        bound = trap._replace(rule=Bond(both_ways=True)) in self.lasting
        return fate == "destroyed" or (fate == "removed" and bound)

    def _noting_negations(self) -> Duel:
        """ATK that a monster got from its own summon does not come back when its effects do."""
        if not self.lasting:
            return self
        ended = set(filter(self.silenced, self._with_own_atk(monster.id for monster in self.board.monsters)))
        return self._replace(own_atk_ended=self.own_atk_ended | ended) if ended else self

    def _with_own_atk(self, ids: Iterable[str]) -> set[str]:
        return {id_ for id_ in ids if self.own_rule(self.arrivals[id_].monster, OwnAtk)}


def _same_card(one: Monster, other: Monster) -> bool:
    return one.name == other.name and (one.name is not None or (one.atk, one.def_) == (other.atk, other.def_))
