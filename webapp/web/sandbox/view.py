"""Everything that the sandbox's templates show, worked out from one position."""

from dataclasses import dataclass
from typing import NamedTuple

from webapp import cards, wording
from webapp.engine import SIDES, Chain, Rules, battle
from webapp.i18n import Text, joined, listed, msg

from ..board import (
    EffectFace,
    Field,
    Menu,
    MonsterFace,
    chain_view,
    drop_zones,
    field_at,
    field_of,
    tray_face,
)
from ..board.chains import LinkView
from ..board.drops import DRAGGABLE
from . import history
from .panels import Sheet
from .table import Table

TRAY_TABS = ("monsters", "effects")
# One card for each kind of moment, to show what can still answer the attack.
_TYPICAL_RESPONSES = ("Mirror Force", "Magic Cylinder", "Shift", "Book of Moon", "Shrink")


class Response(NamedTuple):
    card: cards.EffectCard
    obstacle: Text | None


@dataclass
class SandboxView:
    table: Table
    past: str = ""
    tab: str = TRAY_TABS[0]
    panel: Menu | Sheet | None = None
    note: Text | None = None
    changed: bool = True  # False when only the panel or the tray is new
    redraw_tray: bool = True

    @property
    def fields(self) -> dict[str, str]:
        return self.table.position.to_fields()

    @property
    def tools(self) -> tuple[bool, bool, bool]:
        """Whether there is something to undo, an attack, and an open chain."""
        position = self.table.position
        return history.can_undo(self.past, position), position.attack is not None, position.stack is not None

    @property
    def bar(self) -> tuple[str, Rules]:
        """The phase to mark, and the rule set."""
        ruling, position = self.table.ruling, self.table.position
        stacks = position.stack is not None
        return wording.phase_of(ruling.frames[-1], stacking=stacks) if ruling else "", position.rules

    @property
    def field(self) -> Field:
        table = self.table
        zones = drop_zones(table.board, cards.legal_moves(table.board, allow=DRAGGABLE))
        if table.ruling is None:
            return field_of(table.board, table.names, zones)
        return field_at(
            table.ruling, table.names, reveal=True, zones=zones, board=table.board, pending=table.pending
        )

    @property
    def tray(self) -> list[MonsterFace] | list[EffectFace]:
        if self.tab == "monsters":
            return _monster_tray()
        ruling, stack = self.table.ruling, self.table.position.stack or ()
        return [
            EffectFace(card, " ".join(SIDES) if ruling and not cards.obstacle(card, ruling, stack) else "")
            for card in cards.EFFECT_CARDS
        ]

    @property
    def reasons(self) -> tuple[Text, ...]:
        assert self.table.ruling
        return wording.explain_last_step(self.table.ruling, self.table.names)

    @property
    def differences(self) -> list[tuple[Text, Text]]:
        assert self.table.ruling
        return wording.disagreements(self.table.ruling, self.table.names)

    @property
    def battle(self) -> Text | None:
        ruling = self.table.ruling
        if ruling is None or (result := battle(ruling.state)) is None:
            return None
        text = wording.battle_text(result, self.table.names)
        if shields := cards.battle_shields(ruling.scenario):
            caveat = msg(
                "That is by ATK and DEF alone, before the protection of {cards}.", cards=listed(shields)
            )
            return joined((text, caveat))
        return text

    @property
    def responses(self) -> list[Response]:
        ruling = self.table.ruling
        assert ruling
        known = filter(None, map(cards.find_effect, _TYPICAL_RESPONSES))
        return [Response(card, cards.obstacle(card, ruling, by="defender")) for card in known]

    @property
    def chain(self) -> list[LinkView]:
        """The open chain, or else the last step if that was a chain of named cards or several links."""
        position = self.table.position
        if position.stack is not None:
            return chain_view(position.stack, self.table.names)
        last = position.timeline[-1] if position.timeline else None
        if isinstance(last, Chain) and (len(last.links) > 1 or last.links[0].card):
            return chain_view(last.links, self.table.names)
        return []


def _monster_tray() -> list[MonsterFace]:
    first = ("Battle Ox", "Mystical Elf", "Jinzo #7", "Blue-Eyes White Dragon")
    ordered = sorted(
        cards.MONSTERS, key=lambda card: first.index(card.name.en) if card.name.en in first else len(first)
    )
    return [tray_face(card.monster(card.name.en or ""), " ".join(SIDES)) for card in ordered]
