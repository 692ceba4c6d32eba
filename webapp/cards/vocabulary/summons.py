"""How cards bring monsters to the field. The actions after a summon are done to the new monsters."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Literal

from webapp import engine
from webapp.engine import SIDES, ZONES, Monster, Position, Side
from webapp.i18n import Text, joined, msg, nmsg

from ..activation import Activation, Namer, Refusal
from ..printed import card_name, find_monster, monster_name
from ..reserves import as_returning, may_be_there, off_field, really_there, reserves
from .actions import CardAction, Excluded, no_room
from .monsters import ANY, Monsters

if TYPE_CHECKING:
    from ..duel import Duel
    from ..resolution import Resolution

POSITION_NAMES: dict[Position, Text] = {
    "attack": msg("in attack position"),
    "defense": msg("in defense position"),
}


@dataclass(frozen=True, kw_only=True)
class Summon(CardAction):
    position: Position | None = None  # None: its player picks a face-up one
    usual: Position | None = "attack"  # the pick that an intent without a mode stands for

    def in_each_position(self, use: Activation) -> list[Activation]:
        if self.position or (use.brings and use.brings.link_rating):
            return [use]
        picks = sorted(POSITION_NAMES, key=lambda position: position != self.usual)
        return [use._replace(option=None if pick == self.usual else pick) for pick in picks]

    def position_of(self, use: Activation) -> Position:
        picked = (position for position in POSITION_NAMES if position == use.option)
        return self.position or next(picked, self.usual or "attack")

    def with_position(self, label: Text, use: Activation) -> Text:
        if len(self.in_each_position(use)) == 1:
            return label
        return joined((label, POSITION_NAMES[self.position_of(use)]), ", ")

    def can_bring(self, resolution: Resolution, count: int, side: Side | None = None) -> bool:
        duel, use = resolution.duel, resolution.use
        return duel.summon_ban(use.by) in (None, use.card_name) and duel.room(side or use.by) >= count

    def bring(self, resolution: Resolution, monsters: Sequence[Monster], side: Side | None = None) -> bool:
        """All of the monsters arrive, or none."""
        use = resolution.use
        ids = [id_ for id_ in use.new_ids if not resolution.duel.board.find(id_)]
        if len(ids) < len(monsters) or not self.can_bring(resolution, len(monsters), side):
            return False
        resolution.monster_ids = ids[: len(monsters)]
        arriving = (monster._replace(id=id_) for monster, id_ in zip(monsters, ids, strict=False))
        return all(resolution.do(engine.Summon(side or use.by, monster)) for monster in arriving)


@dataclass(frozen=True)
class SummonThis(Summon):
    """The card itself, from the hand or as a Trap Monster."""

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        if duel.room(use.by) <= _zones_of_losers(duel, use):
            raise no_room(use)
        return self.in_each_position(use)

    def resolve(self, resolution: Resolution) -> bool:
        return self.bring(resolution, [printed(resolution.use.card_name, self.position_of(resolution.use))])

    def text(self, subject: Text) -> Text:
        return msg("Summon it as a monster")

    def label(self, subject: Text, duel: Duel, use: Activation, name: Namer) -> Text:
        if self.position:
            return self.text(subject)
        return msg("Summon it {position}", position=POSITION_NAMES[self.position_of(use)])


@dataclass(frozen=True)
class SummonTokens(Summon):
    name: str
    count: int
    side: Literal["own", "other"] = "own"

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        if self.side == "other" and duel.room(use.opponent) < self.count:
            reason = msg(
                "{card} needs {count} free Monster Zones on the other side.",
                card=use.card.name,
                count=self.count,
            )
            raise Refusal(reason)
        if self.side == "own" and duel.room(use.by) < self.count:
            raise no_room(use, self.count)
        return self.in_each_position(use)

    def resolve(self, resolution: Resolution) -> bool:
        use = resolution.use
        tokens = [printed(self.name, self.position_of(use))] * self.count
        return self.bring(resolution, tokens, use.by if self.side == "own" else use.opponent)

    def text(self, subject: Text) -> Text:
        if self.side == "own":
            return msg("Summon {count} {token}s", count=self.count, token=card_name(self.name))
        return msg("Give the other side {count} {token}s", count=self.count, token=card_name(self.name))


@dataclass(frozen=True)
class SummonFrom(Summon):
    place: Literal["hand", "graveyard", "either_graveyard"]
    which: Monsters = ANY
    same_level: bool = False  # as the monster that the card selects

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        if not duel.room(use.by):
            raise no_room(use)
        return self._ways(use, self._reserves(duel, use))

    def resolve(self, resolution: Resolution) -> bool:
        duel, use = resolution.duel, resolution.use
        if use.brings is None:
            return False
        # A link above may have fetched the one copy that is known to be there.
        if not (
            may_be_there(duel, use.brings, self._pile) or use.brings in really_there(duel, SIDES, self._pile)
        ):
            return False
        return self.bring(resolution, [use.brings._replace(position=self.position_of(use))])

    def is_assumed(self, duel: Duel, use: Activation) -> bool:
        """Whether the monster that it brings is not known to be there."""
        return use.brings not in really_there(duel.after(use.cost), self._owners(use), self._pile)

    def text(self, subject: Text) -> Text:
        monster = self.which.phrase()
        if self.place == "hand":
            return msg("Summon {monster} from the hand", monster=monster)
        return msg("Revive {monster}", monster=monster)

    def label(self, subject: Text, duel: Duel, use: Activation, name: Namer) -> Text:
        monster = monster_name(use.brings)
        label = (
            msg("Summon {monster}", monster=monster)
            if self.place == "hand"
            else msg("Revive {monster}", monster=monster)
        )
        return self.with_position(label, use)

    @property
    def _pile(self) -> engine.Destination:
        return "hand" if self.place == "hand" else "graveyard"

    def _fits(self, duel: Duel, use: Activation, monster: Monster) -> bool:
        if self.same_level:
            level = duel.level_of(duel.board.locate(use.targets[0])[1])
            if not level:
                raise Refusal(msg("{card} needs a monster that has a Level.", card=use.card.name))
            if duel.level_of(monster) != level:
                return False
        return self.which.describes(duel, monster) and use.ability.can_follow(self, duel, use, monster)

    def _reserves(self, duel: Duel, use: Activation) -> list[Monster]:
        """Until a monster is picked, `use.brings` is the one that the player asks for."""
        stand_ins, fits = 2 if use.targets or use.paid else 3, partial(self._fits, duel, use)
        return reserves(duel, self._owners(use), self._pile, fits, use.brings, stand_ins)

    def _owners(self, use: Activation) -> tuple[Side, ...]:
        return SIDES if self.place == "either_graveyard" else (use.by,)

    def _ways(self, use: Activation, monsters: list[Monster]) -> list[Activation]:
        if not monsters:
            raise Refusal(
                msg("The trainer knows no monster of the Level that {card} needs here.", card=use.card.name)
            )
        return [way for monster in monsters for way in self.in_each_position(use._replace(brings=monster))]


@dataclass(frozen=True)
class ReplaceFromHand(SummonFrom):
    """The monster goes to the hand, and one comes from there, which may be the same."""

    place: Literal["hand"] = "hand"
    excludes: ClassVar[tuple[Excluded, ...]] = ("token", "extra_deck")

    def works_on(self, duel: Duel, use: Activation, monster: Monster) -> bool:
        return duel.destination(monster, "hand") == "hand"

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        itself = self._itself(duel, use)
        return self._ways(use, list(filter(None, dict.fromkeys([itself, *self._reserves(duel, use)]))))

    def resolve(self, resolution: Resolution) -> bool:
        returned = all(resolution.do(engine.Leave(id_, "hand")) for id_ in resolution.monster_ids)
        return returned and super().resolve(resolution)

    def is_assumed(self, duel: Duel, use: Activation) -> bool:
        return use.brings != self._itself(duel, use) and super().is_assumed(duel, use)

    def text(self, subject: Text) -> Text:
        return msg("Trade {old} for {new}", old=subject, new=self.which.phrase())

    def label(self, subject: Text, duel: Duel, use: Activation, name: Namer) -> Text:
        if use.brings == self._itself(duel, use):
            return self.with_position(msg("Return and summon {monster}", monster=subject), use)
        return self.with_position(
            msg("Trade {old} for {new}", old=subject, new=monster_name(use.brings)), use
        )

    def _itself(self, duel: Duel, use: Activation) -> Monster | None:
        """Off the field, a monster has its printed Level again."""
        owner, arrived, *_ = duel.arrivals[use.targets[0]]
        returned = as_returning(duel, arrived, "hand") if owner == use.by else None
        return returned if returned and self._fits(duel, use, returned) else None


@dataclass(frozen=True)
class SummonNamed(Summon):
    """The monster that its player names, from wherever it is. Without one, its numbers are unknown."""

    what: Literal["this", "monster", "token"]
    count: int = 1
    side: Literal["own", "other"] = "own"
    # The actions after it are done to what the card selects, as if it were not there.
    comes_first: bool = False

    @property
    def regardless(self) -> bool:
        return self.comes_first

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        leaving = sum(duel.on(self._side(use), id_) is not None for id_ in use.targets)
        makes_room = use.ability.removes and not self.comes_first
        if duel.room(self._side(use)) + (leaving if makes_room else 0) < self.count:
            raise no_room(use, self.count)
        return self.in_each_position(use._replace(brings=use.brings and off_field(use.brings)))

    def resolve(self, resolution: Resolution) -> bool:
        use = resolution.use
        monster = self._monster(use)
        position = "attack" if monster.link_rating else self.position_of(use)
        selected = resolution.monster_ids
        came = self.bring(resolution, [monster._replace(position=position)] * self.count, self._side(use))
        if self.comes_first:
            resolution.monster_ids = selected
        return came

    def text(self, subject: Text) -> Text:
        if self.what == "this":
            return msg("Summon it as a monster")
        if self.what == "monster":
            return msg("Summon a monster")
        if self.side == "own":
            return nmsg("Summon a token", "Summon {count} tokens", self.count)
        return nmsg("Give the other side a token", "Give the other side {count} tokens", self.count)

    def label(self, subject: Text, duel: Duel, use: Activation, name: Namer) -> Text:
        if self.what == "monster" and use.brings:
            return self.with_position(msg("Summon {monster}", monster=monster_name(use.brings)), use)
        return self.with_position(self.text(subject), use)

    def _side(self, use: Activation) -> Side:
        return use.by if self.side == "own" else use.opponent

    def _monster(self, use: Activation) -> Monster:
        monster = use.brings or Monster("")
        if self.what == "token":
            return monster._replace(name=monster.name or "Token", frame="token")
        return monster._replace(name=use.card_name) if self.what == "this" else monster


def printed(name: str, position: Position) -> Monster:
    card = find_monster(name)
    assert card, "cards summon only bundled monsters by name"
    return card.monster("", position=position)


def _zones_of_losers(duel: Duel, use: Activation) -> int:
    """Right after damage calculation, a monster that the battle destroys still holds its zone."""
    battle = duel.just_fought
    if not (battle and use.ability.when.stage == "damage"):
        return 0
    own = battle.attacker if use.by == "attacker" else battle.target
    return int(own is not None and own in battle.destroyed and own.zone in ZONES)
