"""Monsters and the two sides of the field."""

from typing import Literal, NamedTuple, get_args

from .errors import IllegalStep

Side = Literal["attacker", "defender"]
Position = Literal["attack", "defense", "set"]
Trait = Literal[
    "direct",
    "no_direct",
    "untargetable",
    "unattackable",
    "cannot_attack",
    "attacks_in_defense",
    "must_attack",
    "attacks_twice",
    "attacks_all",
    "indestructible",
    "cannot_declare",
    "picks_target",
    "attacks_thrice",
    "piercing",
]

CardFrame = Literal["normal", "effect", "ritual", "pendulum", "fusion", "synchro", "xyz", "link", "token"]

FRAMES: tuple[CardFrame, ...] = get_args(CardFrame)
SIDES: tuple[Side, ...] = get_args(Side)
DEFENDER_FIRST = SIDES[::-1]
POSITIONS: tuple[Position, ...] = get_args(Position)
TRAITS: tuple[Trait, ...] = get_args(Trait)
ZONES = (1, 2, 3, 4, 5)
EXTRA_ZONES = (6, 7)  # shared by both sides


def opposite(side: Side) -> Side:
    return "defender" if side == "attacker" else "attacker"


class Monster(NamedTuple):
    id: str
    name: str | None = None
    atk: int | None = None
    def_: int | None = None
    level: int | None = None
    attribute: str | None = None
    zone: int | None = None
    position: Position = "attack"
    traits: frozenset[Trait] = frozenset()
    type: str | None = None  # such as Warrior
    frame: CardFrame | None = None
    attack_cost: int | None = None  # LP, at each declaration
    link_rating: int | None = None
    materials: int | None = None  # that an Xyz Monster comes to the field with

    @property
    def turned(self) -> bool:
        """Whether its battle position keeps it from attacking."""
        if self.position == "defense":
            return "attacks_in_defense" not in self.traits
        return self.position == "set"

    @property
    def can_be_target(self) -> bool:
        return "untargetable" not in self.traits and "unattackable" not in self.traits

    def in_zone(self, zone: int | None) -> "Monster":
        # Every monster is given a zone, and `_replace` takes three times as long.
        return Monster._make((*self[:6], zone, *self[7:]))


MONSTER_KEYS = tuple(field.rstrip("_") for field in Monster._fields)  # as the scenario format spells them


class Board(NamedTuple):
    """Both sides of the field; `attacker` is the turn player's. Every change gives a new board."""

    attacker: tuple[Monster, ...] = ()
    defender: tuple[Monster, ...] = ()

    @property
    def monsters(self) -> tuple[Monster, ...]:
        return self.attacker + self.defender

    @property
    def defender_picks_target(self) -> bool:
        return any(m.position != "set" for m in self.defender if "picks_target" in m.traits)

    def side(self, side: Side) -> tuple[Monster, ...]:
        return self.attacker if side == "attacker" else self.defender

    def find(self, monster_id: str | None) -> Monster | None:
        for monster in self.attacker + self.defender:
            if monster.id == monster_id:
                return monster
        return None

    def locate(self, monster_id: str) -> tuple[Side, Monster]:
        """The monster and its side; raises `IllegalStep` if it is not on the field."""
        for monster in self.defender:
            if monster.id == monster_id:
                return "defender", monster
        for monster in self.attacker:
            if monster.id == monster_id:
                return "attacker", monster
        raise IllegalStep("not_on_field", monster=monster_id)

    def free_zones(self, side: Side) -> list[int]:
        taken = [monster.zone for monster in self.side(side)]
        return [zone for zone in ZONES if zone not in taken]

    def free_extra_zones(self) -> list[int]:
        taken = [monster.zone for monster in self.monsters]
        return [zone for zone in EXTRA_ZONES if zone not in taken]

    def is_free(self, side: Side, zone: int | None) -> bool:
        return zone in (self.free_extra_zones() if zone in EXTRA_ZONES else self.free_zones(side))

    def may_attack_directly(self, monster: Monster) -> bool:
        return "no_direct" not in monster.traits and (not self.defender or "direct" in monster.traits)

    def targets_for(self, monster: Monster) -> list[str]:
        """What the monster may attack with its first attack."""
        targets = [other.id for other in self.defender if other.can_be_target]
        if self.may_attack_directly(monster):
            targets.append("direct")
        return targets

    def add(self, side: Side, monster: Monster) -> "Board":
        """Put the monster in its stated zone, or else the first free one."""
        if self.find(monster.id):
            raise IllegalStep("id_taken", monster=monster.id)
        if monster.link_rating and monster.position != "attack":
            raise IllegalStep("link_not_upright", monster=monster.id)
        free = self.free_zones(side)
        if not free and monster.zone not in EXTRA_ZONES:
            raise IllegalStep("side_full", side=side)
        if monster.zone is None:
            monster = monster.in_zone(free[0])
        elif not self.is_free(side, monster.zone):
            raise IllegalStep("zone_taken", side=side, zone=monster.zone)
        return self._with(side, [*self.side(side), monster])

    def remove(self, side: Side, monster_id: str) -> "Board":
        return self._with(side, [monster for monster in self.side(side) if monster.id != monster_id])

    def update(self, side: Side, changed: Monster) -> "Board":
        return self._with(side, [changed if old.id == changed.id else old for old in self.side(side)])

    def placed(self) -> "Board":
        """This board, checked, with a zone for every monster. Stated zones are filled first."""
        ids: set[str] = set()
        extra = list(EXTRA_ZONES)
        attacker = _place("attacker", self.attacker, ids, extra)
        return Board(attacker, _place("defender", self.defender, ids, extra))

    def _with(self, side: Side, monsters: list[Monster]) -> "Board":
        if side == "attacker":
            return Board(tuple(monsters), self.defender)
        return Board(self.attacker, tuple(monsters))


def _place(side: Side, monsters: tuple[Monster, ...], ids: set[str], extra: list[int]) -> tuple[Monster, ...]:
    """Both sides share `ids`, those in use, and `extra`, the free Extra Monster Zones. Updates both."""
    if len(monsters) > len(ZONES):
        main = [index for index, monster in enumerate(monsters) if monster.zone not in EXTRA_ZONES]
        if len(main) > len(ZONES):
            raise IllegalStep("side_full", ("board", side, main[len(ZONES)]), side=side)
    free = list(ZONES)
    for index, monster in enumerate(monsters):
        if monster.id in ids:
            raise IllegalStep("id_taken", ("board", side, index, "id"), monster=monster.id)
        ids.add(monster.id)
        if monster.link_rating and monster.position != "attack":
            raise IllegalStep("link_not_upright", ("board", side, index, "position"), monster=monster.id)
        if monster.zone is not None:
            zones = extra if monster.zone in EXTRA_ZONES else free
            if monster.zone not in zones:
                raise IllegalStep("zone_taken", ("board", side, index, "zone"), side=side, zone=monster.zone)
            zones.remove(monster.zone)
    return tuple([monster if monster.zone else monster.in_zone(free.pop(0)) for monster in monsters])
