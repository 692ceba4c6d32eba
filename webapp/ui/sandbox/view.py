"""Everything that the sandbox's templates show, worked out from one game."""

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from webapp import wording
from webapp.cardlist.known import CardLookup
from webapp.engine import Monster, Side
from webapp.game import Game, game_fields
from webapp.i18n import Text, msg
from webapp.learning.citations import Backing, backing
from webapp.store.short_links import Codes
from webapp.ui.actions import reason_for
from webapp.ui.board.attack import AttackView
from webapp.ui.board.drops import dragged_zones
from webapp.ui.board.field import Field, field_now, field_of
from webapp.ui.board.menus import Button, Menu
from webapp.ui.board.player import LinkView, chain_view
from webapp.ui.describing import Notes, notes_on
from webapp.ui.templates import draw

from . import actions as do
from . import undo
from .tray import Tray


class Site(NamedTuple):
    """What the sandbox needs from the server that shows it."""

    cards: CardLookup
    absolute_url: Callable[[str], str]  # of a path
    is_public: bool  # whether such an address opens from anywhere
    shorten: Callable[[Game], Codes | None]  # stores the position for short links, if it can


class Sheet(NamedTuple):
    """A panel that a macro of `sandbox/panels.html` draws."""

    macro: str
    values: dict[str, Any]


class Prospect(NamedTuple):
    """What a monster of the turn player's may still do, while no attack is under way."""

    status: Text | None
    buttons: list[Button]


def prospect_of(game: Game, monster: Monster) -> Prospect:
    names = game.names
    if game.in_main_phase_2:
        if obstacle := game.turn_obstacle(monster.id):
            return Prospect(reason_for(obstacle, game), [])
        button = Button(msg("Change its position"), do.TurnInMainPhase(monster.id))
        return Prospect(msg("{monster} may change its position.", monster=names.of(monster)), [button])
    attacks = [
        Button(
            msg("Attack directly") if target == "direct" else names[target],
            do.DeclareAttack(monster.id, target),
        )
        for target in game.targets_for(monster)
    ]
    if game.declared:
        return Prospect(wording.attack_status(game.ruling.state, monster, names), attacks)
    barred = game.attack_obstacle(monster)
    return Prospect(reason_for(barred, game) if barred else None, attacks)


class Notice(NamedTuple):
    text: Text
    entries: Sequence[Text] = ()


@dataclass
class SandboxView:
    game: Game
    past: str = ""  # the checkpoints of `undo`
    tray: Tray = dataclasses.field(default_factory=Tray)
    panel: Menu | Sheet | None = None
    notice: Notice | None = None
    changed: bool = True  # False when only the panel or the tray is new
    tray_replaced: bool = False
    you: Side | None = None  # the side that the board faces

    def changes(self) -> str:
        """The response to an action."""
        return draw("sandbox/parts.html", "changed", self)

    @property
    def stage(self) -> Literal["setup", "chain", "attack"]:
        """What the user is busy with, and so what the side column shows."""
        return "setup" if not self.game.declared else "attack" if self.game.chain is None else "chain"

    @cached_property
    def attack(self) -> AttackView:
        """The attack in progress."""
        return AttackView(self.game)

    @property
    def prospects(self) -> list[Prospect]:
        """What the turn player's monsters may still do: those that can act first, then from the left."""
        monsters = sorted(self.game.board.attacker, key=lambda monster: monster.zone or 0)
        prospects = (prospect_of(self.game, monster) for monster in monsters)
        return sorted(prospects, key=lambda prospect: not prospect.buttons)

    @property
    def backing(self) -> Backing:
        return backing(self.game.ruling)

    @property
    def caveats(self) -> Notes:
        return notes_on(self.game, self.tray.cards)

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
            return field_of(game.board, game.names, zones, game.lp).facing(self.you)
        return field_now(game, zones).facing(self.you)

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
