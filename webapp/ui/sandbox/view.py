"""Everything that the sandbox's templates show, worked out from one game."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from flask import get_template_attribute

from webapp import wording
from webapp.game import Game, game_fields
from webapp.game.caveats import Caveats, caveats_of
from webapp.i18n import Text
from webapp.ui.board import AttackView, Field, Menu, chain_view, field_at, field_of
from webapp.ui.board.chains import LinkView
from webapp.ui.board.drops import dragged_zones
from webapp.ui.board.refusals import reason_for

from . import undo
from .panels import Sheet
from .tray import Tray


class Note(NamedTuple):
    text: Text
    entries: Sequence[Text] = ()


@dataclass
class SandboxView:
    game: Game
    past: str = ""  # the checkpoints of `undo`
    tray: Tray = dataclasses.field(default_factory=Tray)
    panel: Menu | Sheet | None = None
    note: Note | None = None
    changed: bool = True  # False when only the panel or the tray is new
    tray_replaced: bool = False

    def changes(self) -> str:
        """The response to an action."""
        return str(get_template_attribute("sandbox/parts.html", "changed")(self))

    @property
    def stage(self) -> Literal["setup", "chain", "attack"]:
        """What the user is busy with, and so what the side column shows."""
        return "setup" if not self.game.declared else "attack" if self.game.chain is None else "chain"

    @cached_property
    def attack(self) -> AttackView:
        """The attack in progress."""
        return AttackView(self.game)

    @property
    def caveats(self) -> Caveats:
        return caveats_of(self.game)

    @property
    def fields(self) -> dict[str, str]:
        return game_fields(self.game)

    @property
    def can_undo(self) -> bool:
        return undo.can_undo(self.past, self.game)

    @property
    def phase(self) -> str:
        if not self.game.declared:
            return ""
        return wording.phase_of(self.game.ruling.frames[-1], stacking=self.stage == "chain")

    @property
    def field(self) -> Field:
        game = self.game
        zones = dragged_zones(game)
        if not game.declared:
            return field_of(game.board, game.names, zones, game.lp)
        return field_at(
            game.ruling,
            game.names,
            reveal=True,
            zones=zones,
            board=game.board,
            pending=game.pending,
            chain=game.chain,
        )

    @property
    def tray_changed(self) -> bool:
        return self.tray_replaced or (self.changed and self.tray.follows_game)

    @property
    def chain_fault(self) -> Text | None:
        fault = self.game.chain_fault
        return reason_for(fault, self.game) if fault else None

    @property
    def chain(self) -> list[LinkView]:
        """The open chain, or else the last step if that was a chain of named cards or several links."""
        game = self.game
        if game.chain is not None:
            return chain_view(game.chain, game.names)
        links = game.last_chain
        return chain_view(links, game.names) if links[1:] or (links and links[0].card) else []
