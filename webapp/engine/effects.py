"""What a cost or a link can do, and how each effect changes the board."""

from dataclasses import dataclass
from typing import ClassVar, Literal, get_args

from .board import EXTRA_ZONES, ZONES, Board, Monster, Position, Side, Trait, opposite
from .errors import IllegalStep

Destination = Literal["graveyard", "banished", "hand", "deck", "spell_trap_zone"]
ALL_DESTINATIONS: tuple[Destination, ...] = get_args(Destination)
DESTINATIONS = ALL_DESTINATIONS[:-1]  # only a Trap Monster goes to the last, when it is turned face-down


@dataclass(frozen=True, slots=True)
class Summon:
    do: ClassVar[str] = "summon"
    side: Side
    monster: Monster

    def apply(self, board: Board) -> Board:
        return board.add(self.side, self.monster)


@dataclass(frozen=True, slots=True)
class Leave:
    do: ClassVar[str] = "leave"
    monster: str
    to: Destination = "graveyard"

    def apply(self, board: Board) -> Board:
        side, _ = board.locate(self.monster)
        return board.remove(side, self.monster)


@dataclass(frozen=True, slots=True)
class Control:
    do: ClassVar[str] = "control"
    monster: str

    def apply(self, board: Board) -> Board:
        side, monster = board.locate(self.monster)
        return board.remove(side, monster.id).add(opposite(side), monster.in_zone(None))


@dataclass(frozen=True, slots=True)
class Swap:
    do: ClassVar[str] = "swap"
    monsters: tuple[str, str]

    def apply(self, board: Board) -> Board:
        (side, first), (other_side, second) = map(board.locate, self.monsters)
        if side == other_side:
            raise IllegalStep("swap_same_side", monster=first.id, other=second.id)
        board = board.remove(side, first.id).remove(other_side, second.id)
        board = board.add(side, second.in_zone(first.zone if first.zone in ZONES else None))
        return board.add(other_side, first.in_zone(second.zone if second.zone in ZONES else None))


@dataclass(frozen=True, slots=True)
class Turn:
    do: ClassVar[str] = "position"
    monster: str
    to: Position

    def apply(self, board: Board) -> Board:
        side, monster = board.locate(self.monster)
        return board if monster.link_rating else board.update(side, monster._replace(position=self.to))


@dataclass(frozen=True, slots=True)
class Stats:
    do: ClassVar[str] = "stats"
    monster: str
    atk: int | None = None
    def_: int | None = None
    attack_cost: int | None = None

    def apply(self, board: Board) -> Board:
        side, monster = board.locate(self.monster)
        atk = monster.atk if self.atk is None else self.atk
        def_ = monster.def_ if self.def_ is None or monster.link_rating else self.def_
        cost = monster.attack_cost if self.attack_cost is None else self.attack_cost
        return board.update(side, monster._replace(atk=atk, def_=def_, attack_cost=cost))


@dataclass(frozen=True, slots=True)
class Move:
    do: ClassVar[str] = "move"
    monster: str
    zone: int | None = None

    def apply(self, board: Board) -> Board:
        side, monster = board.locate(self.monster)
        free = board.free_zones(side)
        if not (self.zone or free) and monster.zone in EXTRA_ZONES:
            raise IllegalStep("side_full", side=side)
        # On a full side the monster's own zone is the only one it can take.
        zone = self.zone or (free[0] if free else monster.zone)
        if zone != monster.zone and not board.is_free(side, zone):
            raise IllegalStep("zone_taken", side=side, zone=zone)
        return board.update(side, monster.in_zone(zone))


@dataclass(frozen=True, slots=True)
class Grant:
    do: ClassVar[str] = "grant"
    monster: str
    trait: Trait

    def apply(self, board: Board) -> Board:
        side, monster = board.locate(self.monster)
        return board.update(side, monster._replace(traits=monster.traits | {self.trait}))


@dataclass(frozen=True, slots=True)
class Revoke:
    do: ClassVar[str] = "revoke"
    monster: str
    trait: Trait

    def apply(self, board: Board) -> Board:
        side, monster = board.locate(self.monster)
        return board.update(side, monster._replace(traits=monster.traits - {self.trait}))


@dataclass(frozen=True, slots=True)
class Redirect:
    do: ClassVar[str] = "redirect"
    monster: str  # or "direct"

    def apply(self, board: Board) -> Board:
        return board if self.monster == "direct" else _check_target(board, self.monster)


@dataclass(frozen=True, slots=True)
class ForceBattle:
    do: ClassVar[str] = "force_battle"
    monster: str

    def apply(self, board: Board) -> Board:
        return _check_target(board, self.monster)


def _check_target(board: Board, monster_id: str) -> Board:
    if board.locate(monster_id)[0] != "defender":
        raise IllegalStep("redirect_wrong_side", monster=monster_id)
    return board


class _OffBoard:
    """An effect on the attack or on a player. The referee carries it out."""

    __slots__ = ()

    def apply(self, board: Board) -> Board:
        return board


@dataclass(frozen=True, slots=True)
class NegateAttack(_OffBoard):
    do: ClassVar[str] = "negate_attack"


@dataclass(frozen=True, slots=True)
class EndBattlePhase(_OffBoard):
    do: ClassVar[str] = "end_battle_phase"


@dataclass(frozen=True, slots=True)
class NoBattleDamage(_OffBoard):
    do: ClassVar[str] = "no_battle_damage"
    side: Side
    lasts: Literal["battle"] | None = None  # None: for the turn


@dataclass(frozen=True, slots=True)
class ChangeLp(_OffBoard):
    do: ClassVar[str] = "lp"
    side: Side
    change: int


Effect = (
    Summon
    | Leave
    | Control
    | Swap
    | Turn
    | Stats
    | Move
    | Grant
    | Revoke
    | Redirect
    | NegateAttack
    | EndBattlePhase
    | ForceBattle
    | NoBattleDamage
    | ChangeLp
)
EFFECT_NAMES: tuple[str, ...] = tuple(kind.do for kind in get_args(Effect))


def named_by(effect: Effect) -> tuple[str, ...]:
    """The ids of the monsters that the effect acts on."""
    if isinstance(effect, Summon):
        return (effect.monster.id,)
    if isinstance(effect, Swap):
        return effect.monsters
    if isinstance(effect, _OffBoard):
        return ()
    return () if effect.monster == "direct" and isinstance(effect, Redirect) else (effect.monster,)
