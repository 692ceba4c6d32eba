"""The Spells and Traps that a card can name. The board shows none, so an intent's mode says which."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from webapp.engine import SIDES, Monster, Revoke, Side
from webapp.i18n import Text, msg

from ..activation import Namer
from ..printed import card_name

if TYPE_CHECKING:
    from ..duel import Duel, Lasting
    from ..resolution import Resolution


class SpellOrTrap(NamedTuple):
    # "unseen" is the card that a direct attack must come from when no known effect explains it.
    place: Literal["chain", "field", "unseen", "set"]
    side: Side | None = None
    name: str | None = None
    monster: str | None = None  # the one that it applies to, or is

    @classmethod
    def named(cls, mode: str | None, targets: tuple[str, ...] = ()) -> SpellOrTrap | None:
        """The one that an intent with this mode and these targets means."""
        monster = next(iter(targets), None)
        match (mode or "").split("/", 2):
            case ["chain", "attacker" | "defender" as side, name]:
                return cls("chain", SIDES[SIDES.index(side)], name)
            case ["field", "attacker" | "defender" as side, name]:
                return cls("field", SIDES[SIDES.index(side)], name, monster)
            case ["unseen"]:
                return cls("unseen", monster=monster)
        return SET_CARD if mode == "set" else None

    @property
    def mode(self) -> str:
        return "/".join(filter(None, (self.place, self.side, self.name)))

    def text(self, duel: Duel, name: Namer) -> Text:
        monster = duel.board.find(self.monster)
        if self.name is None:
            if monster:
                return msg("the card that lets {monster} attack directly", monster=name(monster))
            return msg("a Set Spell or Trap")
        card = card_name(self.name)
        if sum(other.name == self.name for other in (*chained_traps(duel), *face_up_traps(duel))) < 2:
            return card
        if monster:
            return msg("{card} on {monster}", card=card, monster=name(monster))
        if self.place == "chain":
            if self.side == "attacker":
                return msg("{card} in the turn player's link", card=card)
            return msg("{card} in the defender's link", card=card)
        if self.side == "attacker":
            return msg("{card} on the turn player's side", card=card)
        return msg("{card} on the defender's side", card=card)

    def as_monster(self, duel: Duel) -> Monster | None:
        """The Trap Monster that this card is, if any."""
        monster = duel.board.find(self.monster) if self.place == "field" else None
        return monster if monster and duel.is_trap(monster) and _english(monster) == self.name else None

    def is_there(self, duel: Duel) -> bool:
        if self.place == "chain":
            return self._chained(duel) is not None
        if self.place == "field":
            return bool(self.as_monster(duel) or self._lasting(duel))
        return not duel.set_cards_gone

    def remove(self, resolution: Resolution) -> None:
        """Takes it off the field. A Trap Monster leaves as a monster instead."""
        duel = resolution.duel
        if self.place == "chain" and (index := self._chained(duel)) is not None:
            resolution.duel = duel.with_link(index, duel.chain[index]._replace(gone=True))
        elif self.place == "field" and (trap := self._lasting(duel)):
            resolution.remove_trap(trap)
            index = self._replace(place="chain", monster=None)._chained(duel)
            if index is not None and duel.chain[index].was_face_up:
                resolution.duel = resolution.duel.with_link(index, duel.chain[index]._replace(gone=True))
        elif self.place == "unseen" and self.monster:
            resolution.do(Revoke(self.monster, "direct"))

    def _chained(self, duel: Duel) -> int | None:
        """The latest link that is this card."""
        return max((index for index, card in _on_chain(duel) if card == self), default=None)

    def _lasting(self, duel: Duel) -> Lasting | None:
        named = [t for t in duel.lasting if t.rule is None and (t.by, t.card) == (self.side, self.name)]
        # A link chained to the one that names it may have made the trap lose its monster.
        alike = [t for t in named if t.monster == self.monster] or [t for t in named if t.monster is None]
        return next(iter(alike), None)


SET_CARD = SpellOrTrap("set")


def chained_cards(duel: Duel) -> list[SpellOrTrap]:
    """The Spells and Traps of this chain, the latest first. They lie on the field until it has resolved."""
    return [card for _, card in reversed(_on_chain(duel))]


def chained_traps(duel: Duel) -> list[SpellOrTrap]:
    """Those of them that do nothing if they leave before they resolve."""
    waiting = (
        card
        for index, card in reversed(_on_chain(duel))
        if duel.chain[index].needs_its_card and not duel.chain[index].link.negated
    )
    return list(dict.fromkeys(waiting))


def face_up_traps(duel: Duel) -> list[SpellOrTrap]:
    """The Continuous Traps that have resolved, Trap Monsters among them."""
    traps = [SpellOrTrap("field", t.by, t.card, t.monster) for t in duel.lasting if t.rule is None]
    for monster in duel.board.monsters:
        if duel.is_trap(monster) and monster.position != "set":
            traps.append(SpellOrTrap("field", duel.arrivals[monster.id].owner, _english(monster), monster.id))
    return traps


def _english(monster: Monster) -> str | None:
    return card_name(monster.name or "").en


def unseen_cards(duel: Duel) -> list[SpellOrTrap]:
    """One for each monster that may attack directly although no known effect says so."""
    direct = [monster for monster in duel.board.attacker if "direct" in monster.traits]
    return [SpellOrTrap("unseen", monster=m.id) for m in direct if not duel.explains(m, "direct")]


def _on_chain(duel: Duel) -> list[tuple[int, SpellOrTrap]]:
    return [
        (index, SpellOrTrap("chain", entry.link.by, entry.activation.card_name))
        for index, entry in enumerate(duel.chain)
        if entry.activation
        and (entry.is_spell_or_trap_on_field or (entry.was_face_up and not entry.gone))
        and not (entry.resolved and entry.activation.ability.stays_on_field)
    ]
