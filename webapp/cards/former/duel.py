"""What cards need to know about a duel beyond the engine's board."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from webapp.engine import (
    Board,
    Control,
    Destination,
    Effect,
    EndBattlePhase,
    IllegalStep,
    Leave,
    Monster,
    NegateAttack,
    Side,
    Summon,
    Swap,
    Turn,
    named_by,
)

from ..printed import EffectCard

# These lose hold of a monster that is turned face-down.
_NEED_FACE_UP = ("Call of the Haunted", "Safe Zone", "Fiendish Chain", "Forbidden Chalice", "Shrink")


class Lasting(NamedTuple):
    """A card that has resolved and still applies."""

    card: EffectCard
    by: Side
    monster: str | None = None  # the monster it is tied to
    held: frozenset[str] = frozenset()  # whom Gravity Bind's link named, whatever their Level

    @property
    def name(self) -> str | None:
        return self.card.name.en


class Departed(NamedTuple):
    monster: Monster
    owner: Side
    place: Destination


class Duel(NamedTuple):
    board: Board
    attacking: str | None  # None once the monster is gone or turned, or its attack negated
    arrivals: Mapping[str, tuple[Side, Monster]]  # each monster as it came, and to whose side
    departed: tuple[Departed, ...] = ()  # the latest first
    lasting: tuple[Lasting, ...] = ()
    destroyed_links: frozenset[int] = frozenset()  # Continuous Traps destroyed before they resolved
    summoners: frozenset[Side] = frozenset()
    battle_phase_ended: bool = False

    def on(self, side: Side, monster_id: str | None) -> Monster | None:
        return next((monster for monster in self.board.side(side) if monster.id == monster_id), None)

    def face_up(self, monster_id: str | None) -> Monster | None:
        monster = self.board.find(monster_id)
        return monster if monster and monster.position != "set" else None

    def room(self, side: Side) -> int:
        return len(self.board.free_zones(side))

    def under(self, name: str, monster_id: str | None = None) -> bool:
        """Whether this card applies to the monster, or without one to the whole field."""
        return any(card.name == name and card.monster == monster_id for card in self.lasting)

    def shielded(self, monster_id: str, against: Side) -> bool:
        """Whether Safe Zone keeps this player's cards from targeting or destroying the monster."""
        return bool(self.lasting) and any(
            card.name == "Safe Zone" and card.monster == monster_id and card.by != against
            for card in self.lasting
        )

    def silenced(self, monster_id: str | None) -> bool:
        if not (self.lasting and self.face_up(monster_id)):
            return False
        return (
            self.under("Skill Drain")
            or self.under("Fiendish Chain", monster_id)
            or self.under("Forbidden Chalice", monster_id)
        )

    def attempt(self, effects: Iterable[Effect]) -> tuple["Duel", tuple[Effect, ...]]:
        """The duel after those of the effects that are possible, and those effects."""
        duel, done = self, []
        for effect in effects:
            if isinstance(effect, Summon) and effect.monster.zone not in duel.board.free_zones(effect.side):
                effect = Summon(effect.side, effect.monster._replace(zone=None))
            try:
                duel = duel._after(effect)
            except IllegalStep:
                continue
            done.append(effect)
        return duel, tuple(done)

    def _after(self, effect: Effect) -> "Duel":
        duel = self._replace(board=effect.apply(self.board))
        if isinstance(effect, Summon):
            duel = duel._arrived(effect.side, effect.monster)
        elif isinstance(effect, Leave):
            owner, monster = self.arrivals[effect.monster]
            duel = duel._replace(
                departed=(Departed(monster, owner, effect.to), *self.departed),
                lasting=tuple(card for card in self.lasting if not _ends_with(card, effect.monster)),
            )
        elif isinstance(effect, Turn) and effect.to == "set":
            kept = (c for c in self.lasting if c.monster != effect.monster or c.name not in _NEED_FACE_UP)
            duel = duel._replace(lasting=tuple(kept))
        elif isinstance(effect, EndBattlePhase):
            duel = duel._replace(battle_phase_ended=True)
        return duel._replace(attacking=None) if self.attacking and duel._stops_attacker(effect) else duel

    def _arrived(self, side: Side, monster: Monster) -> "Duel":
        departed = list(self.departed)
        for gone in departed:
            if _same_card(gone.monster, monster):
                departed.remove(gone)
                break
        return self._replace(
            arrivals={**self.arrivals, monster.id: (side, monster)}, departed=tuple(departed)
        )

    def _stops_attacker(self, effect: Effect) -> bool:
        if isinstance(effect, Leave | Control | Swap):
            return self.attacking in named_by(effect)
        attacker = self.board.find(self.attacking)
        return isinstance(effect, NegateAttack) or attacker is None or attacker.turned


def _ends_with(card: Lasting, monster_id: str) -> bool:
    # Rise to Full Height binds the opponent for the turn, even once its monster is gone.
    return card.monster == monster_id and card.name != "Rise to Full Height"


def _same_card(one: Monster, other: Monster) -> bool:
    return one.name == other.name and (one.name is not None or (one.atk, one.def_) == (other.atk, other.def_))
