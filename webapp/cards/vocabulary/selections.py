"""What a card is done to: a target fixed on activation, a choice made on resolution, or all that fit."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, replace
from itertools import combinations
from typing import TYPE_CHECKING, ClassVar, Literal

from webapp.engine import Monster
from webapp.i18n import Text, joined, msg

from ..activation import Activation, Namer, Refusal
from .monsters import ATTACKER, THIS, Monsters
from .spells_and_traps import SET_CARD, SpellOrTrap, chained_cards, chained_traps, face_up_traps, unseen_cards

if TYPE_CHECKING:
    from ..duel import Duel
    from ..resolution import Resolution


@dataclass(frozen=True)
class Selection:
    """The monsters that a card names as it is activated, without targeting them. It may lose them."""

    which: Monsters | None  # None: no monster, only a Spell or Trap
    _: KW_ONLY
    count: int | Literal["any"] = 1
    or_fewer: bool = False
    one_own: bool = False  # at least one is its own player's
    spells_and_traps: bool = False  # may stand in a monster's place; among several, only a Set one
    still: Monsters | None = None  # what they must fit on resolution, beyond what the actions need
    all_or_none: bool = False
    targets: ClassVar[bool] = False

    def candidates(self, duel: Duel, use: Activation) -> list[Monster]:
        found = self.which.found(duel, use.by, use.source) if self.which else []
        fitting = (monster for monster in found if use.ability.works_on(duel, use, monster))
        return [monster for monster in fitting if not self.targets or duel.can_target(monster, use.by)]

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        """Each way to name the cards. Raises `Refusal`."""
        monsters = self.candidates(duel, use)
        groups: list[tuple[Monster | None, ...]] = []  # None stands for a Set Spell or Trap
        most = len(monsters) if self.count == "any" else self.count
        for size in range(1, most + 1) if self.count == "any" or self.or_fewer else [most]:
            with_set_card = self.spells_and_traps and size > 1 and not self.or_fewer
            groups += combinations([*monsters, None] if with_set_card else monsters, size)
        if self.one_own:
            groups = [group for group in groups if group[-1] not in duel.board.side(use.opponent)]
        ways = [use._replace(targets=tuple(m.id for m in group if m)) for group in groups]
        if self.spells_and_traps and (self.count == 1 or self.or_fewer):
            ways += [use._replace(spell_or_trap=card) for card in self._spells_and_traps(duel, use, monsters)]
        if not ways:
            raise Refusal(use.ability.requirement(use.card.name))
        return ways

    def resolve(self, resolution: Resolution) -> bool:
        """Tells the resolution what is left to act on; False if that is nothing."""
        duel, use = resolution.duel, resolution.use
        left = self.still.found(duel, use.by, use.source) if self.still else duel.board.monsters
        if self.which and self.which.position and not use.ability.only_removes:
            left = [monster for monster in left if monster.position != "set"]
        there = {monster.id for monster in left} - use.lost
        resolution.monster_ids = [id_ for id_ in use.targets if id_ in there]
        if use.spell_or_trap and use.spell_or_trap.is_there(duel):
            _take(resolution, use.spell_or_trap)
        if self.all_or_none and len(resolution.monster_ids) < len(use.targets):
            return False
        return bool(resolution.monster_ids or resolution.spells_and_traps)

    def phrase(self) -> Text:
        """What it selects, whatever the field."""
        if self.which is None:
            return msg("a Spell or Trap")
        if self.or_fewer:
            return msg("up to {cards}", cards=replace(self, or_fewer=False).phrase())
        if self.spells_and_traps and self.which == Monsters():
            return msg("any one card") if self.count == 1 else msg("{count} cards", count=self.count)
        monsters = self.which.phrase(1 if self.count == "any" else self.count)
        return (
            msg("{monsters} (or a Spell or Trap)", monsters=monsters) if self.spells_and_traps else monsters
        )

    def named(self, duel: Duel, use: Activation, name: Namer) -> Text:
        """What this activation selects."""
        if use.spell_or_trap:
            return use.spell_or_trap.text(duel, name)
        names = [name(duel.board.locate(id_)[1]) for id_ in use.targets]
        if len(names) == 2 if self.or_fewer else self.count == 2:
            one, other = [*names, msg("a Set card")][:2]
            return msg("{one} and {other}", one=one, other=other)
        return joined(names, ", ")

    def _spells_and_traps(self, duel: Duel, use: Activation, monsters: list[Monster]) -> list[SpellOrTrap]:
        def may_be_named(card: SpellOrTrap) -> bool:
            if monster := card.as_monster(duel):
                return self.which is None and (not self.targets or duel.can_target(monster, use.by))
            side = self.which.side if self.which else None
            return side is None or ((card.side or "attacker") == use.by) == (side == "own")

        face_up = (*chained_traps(duel), *face_up_traps(duel))
        cards = [*sorted(face_up, key=lambda card: card.side == use.by), *unseen_cards(duel)]
        must_be_face_up = self.which and self.which.position
        return list(filter(may_be_named, cards)) + ([] if must_be_face_up else [SET_CARD])


@dataclass(frozen=True)
class Target(Selection):
    """Fixed on activation. Some monsters cannot be targeted, and a target that is lost is not replaced."""

    targets: ClassVar[bool] = True


@dataclass(frozen=True)
class Chosen(Selection):
    """Picked on resolution from what is there then. The player names the pick beforehand."""

    def resolve(self, resolution: Resolution) -> bool:
        duel, use = resolution.duel, resolution.use
        named_count = len(use.targets) + bool(use.spell_or_trap)
        count = named_count if self.count == "any" or self.or_fewer else self.count
        monsters = self.candidates(duel, use)
        by_id = {monster.id: monster for monster in monsters}
        picks: list[Monster | SpellOrTrap] = [by_id[id_] for id_ in use.targets if id_ in by_id]
        named = use.spell_or_trap or (
            SET_CARD if self.spells_and_traps and len(use.targets) < count else None
        )
        if named and named.is_there(duel):
            picks.append(named)
        if len(picks) < count:
            others = [card for card in self._all(resolution, monsters) if card not in picks]
            picks = self._completed(resolution, picks, others, count)
        elif self.one_own and not any(_is_own(resolution, card) for card in picks):
            others = [card for card in self._all(resolution, monsters) if card not in picks]
            picks = self._completed(resolution, picks[:-1], others, count)
        for card in picks:
            _take(resolution, card)
        return bool(picks)

    def _all(self, resolution: Resolution, monsters: list[Monster]) -> list[Monster | SpellOrTrap]:
        """All that could be picked, what costs the player least first."""
        duel, use = resolution.duel, resolution.use
        cards: list[Monster | SpellOrTrap] = []
        if self.spells_and_traps:
            # A card that goes to the graveyard when the chain has resolved can only be destroyed.
            cards += chained_cards(duel) if use.ability.destroys else chained_traps(duel)
            cards += [trap for trap in face_up_traps(duel) if not trap.as_monster(duel)]
        own = [monster for monster in monsters if duel.on(use.by, monster.id)]
        return [*(monster for monster in monsters if monster not in own), *cards, *own]

    def _completed(
        self,
        resolution: Resolution,
        kept: list[Monster | SpellOrTrap],
        others: list[Monster | SpellOrTrap],
        count: int,
    ) -> list[Monster | SpellOrTrap]:
        """The player must make up the number with other cards. If that is impossible, nothing is picked."""
        ways = [[*kept, *more] for more in combinations(others, count - len(kept))]
        ways = [way for way in ways if not self.one_own or any(_is_own(resolution, card) for card in way)]
        if len(ways) > 1:
            resolution.assume(
                msg(
                    "It picks as it resolves, and a card that was named for it is gone by then. "
                    "The trainer has picked another; its player may pick differently."
                )
            )
        return next(iter(ways), [])


@dataclass(frozen=True)
class All(Selection):
    """Every card that fits as the link resolves. One must be there on activation."""

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        found = self.candidates(duel, use)
        if not (found or self.spells_and_traps):
            raise Refusal(use.ability.requirement(use.card.name))
        # A card that answers a summon is put down on a summoned monster.
        summoned = found[:1] if self.which and self.which.role == "summoned" else []
        return [use._replace(targets=tuple(monster.id for monster in summoned))]

    def resolve(self, resolution: Resolution) -> bool:
        duel = resolution.duel
        found = self.candidates(duel, resolution.use)
        if self.which is None:
            found = list(filter(duel.is_trap, duel.board.monsters))
        lost = resolution.use.lost if self.which and self.which.role else frozenset()
        resolution.monster_ids = [m.id for m in duel.board.monsters if m in found and m.id not in lost]
        if self.spells_and_traps:
            traps = [SpellOrTrap("field", t.by, t.card, t.monster) for t in duel.lasting if t.rule is None]
            copies = [count for trap, count in duel.lasting.items() if trap.rule is None]
            each = [trap for trap, count in zip(traps, copies, strict=True) for _ in range(count)]
            side = self.which.side if self.which else None
            resolution.spells_and_traps = [
                card
                for card in (*chained_cards(duel), *each)
                if side is None or (card.side == resolution.use.by) == (side == "own")
            ]
            resolution.duel = duel._replace(set_cards_gone=True)
        return bool(resolution.monster_ids or resolution.spells_and_traps)

    def phrase(self) -> Text:
        if self.which is None:
            return msg("all Spells and Traps")
        if self.spells_and_traps and self.which.besides:
            return msg("all other cards")
        monsters = self.which.phrase(None)
        return (
            msg("{monsters}, and Spells and Traps too", monsters=monsters)
            if self.spells_and_traps
            else monsters
        )

    def named(self, duel: Duel, use: Activation, name: Namer) -> Text:
        found = self.candidates(duel, use)
        return name(found[0]) if len(found) == 1 and self.which and self.which.role else self.phrase()


def _take(resolution: Resolution, card: Monster | SpellOrTrap) -> None:
    monster = card if isinstance(card, Monster) else card.as_monster(resolution.duel)
    if monster:
        resolution.monster_ids.append(monster.id)
    elif isinstance(card, SpellOrTrap):
        resolution.spells_and_traps.append(card)


def _is_own(resolution: Resolution, card: Monster | SpellOrTrap) -> bool:
    if isinstance(card, Monster):
        return resolution.duel.on(resolution.use.by, card.id) is not None
    return card.side in (None, resolution.use.by)


THE_ATTACKER = Target(ATTACKER, still=ATTACKER)
THIS_MONSTER = All(THIS)
