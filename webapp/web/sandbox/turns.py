"""One round trip of the sandbox: the page's hidden inputs and an action in, the next view out."""

from collections.abc import Mapping

from webapp import cards
from webapp.engine import ScenarioError
from webapp.i18n import msg
from webapp.wording import Names, refusal

from ..board import Action
from ..board.actions import garbled
from ..errors import Refused
from . import history
from .named_cards import play_card
from .panels import PANELS
from .playing import CHANGES
from .position import Position, read_position
from .table import Table
from .view import TRAY_TABS, SandboxView


def respond(fields: Mapping[str, str], action: Action) -> SandboxView:
    """Raises `Refused` with the reason for an action that the game or the format does not allow."""
    position = read_position(fields)
    tab = action.text("tab") if action.do == "tab" else fields.get("tab", TRAY_TABS[0])
    if tab not in TRAY_TABS:
        raise garbled()
    try:
        view = _act(position, fields.get("past", ""), action)
    except ScenarioError as error:
        raise Refused(refusal(error, Names(position.scenario))) from None
    view.tab = tab
    # Which spells and traps are playable changes with the position; the monsters never change.
    view.redraw_tray = action.do == "tab" or (view.changed and tab == "effects")
    return view


def _act(position: Position, past: str, action: Action) -> SandboxView:
    if action.do == "undo":
        past, position = history.undo(past, position)
        return SandboxView(Table(position), past)
    table = Table(position)
    if action.do == "tab":
        return SandboxView(table, past, changed=False)
    if action.do in PANELS:
        return SandboxView(table, past, panel=PANELS[action.do](table, action), changed=False)
    if action.do == "play" or (action.do == "drop" and action.text("from") == "effect"):
        result = play_card(table, action)
        if not isinstance(result, Position):
            return SandboxView(table, past, panel=result, changed=False)
    elif action.do in CHANGES:
        result = CHANGES[action.do](table, action)
    else:
        raise garbled()
    view = SandboxView(_checked(result, table), history.remember(past, position, result))
    if action.do == "rules" and len(result.timeline) < len(position.timeline):
        view.note = msg(
            "These rules do not allow all the steps, so the later ones were taken back. Undo restores them."
        )
    return view


def _checked(position: Position, before: Table) -> Table:
    """An open chain that could not resolve is refused now, not when the user is done building it."""
    table = Table(position, before.ruling)
    if position.stack and table.ruling:
        Table(position.then(cards.resolve(table.ruling, position.stack)), table.ruling)
    return table
