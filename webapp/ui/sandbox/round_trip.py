"""One round trip of the sandbox: the page's hidden inputs and an action in, the next view out."""

from collections.abc import Mapping

from webapp.game import ByHand, EditLink, Game, GameMove, RemoveLink, SwitchRules, read_fields
from webapp.game.caveats import is_unsaid
from webapp.i18n import joined, msg
from webapp.ui.actions import BadAction, Undo, reason_for, worded_refusals
from webapp.ui.board.menus import Menu
from webapp.ui.describing import can_be_described
from webapp.wording import RULES_NAMES, link_text, step_text

from . import undo
from .actions import Describe, PanelAction, RestartAction, SandboxAction, TrayAction
from .described_cards import description_sheet
from .moves import meant_move
from .panels import panel_for
from .restarts import restarted
from .tray import Tray
from .view import Notice, SandboxView, Sheet, Site


def respond(fields: Mapping[str, str], action: SandboxAction, site: Site) -> SandboxView:
    """Raises `Refused` with the reason for an action that the game or the format does not allow."""
    before, past = read_fields(fields), fields.get("past", "")
    with worded_refusals(before):
        if isinstance(action, Undo):
            past, earlier = undo.undo(fields, before)
            view = SandboxView(read_fields(earlier))
        else:
            view = act(before, action, site)
            past = undo.remember(past, before, view.game)
    view.past, view.tray = past, Tray.read(fields, site.cards).after(action)
    return view


def act(game: Game, action: SandboxAction, site: Site) -> SandboxView:
    """The view after any action but `Undo`, which needs the page's checkpoints."""
    if isinstance(action, Undo):
        raise BadAction
    if isinstance(action, TrayAction):
        return SandboxView(game, changed=False, tray_replaced=True)
    if isinstance(action, PanelAction):
        return SandboxView(game, panel=panel_for(game, action, site), changed=False)
    if isinstance(action, RestartAction):
        return SandboxView(restarted(game, action, site.cards))
    move = meant_move(game, action, site.cards)
    if isinstance(move, Menu | Sheet):
        return SandboxView(game, panel=move, changed=False)
    after = game.play(move)
    if isinstance(move, EditLink) and after.chain and is_unsaid(link := after.chain[move.index]):
        # A name alone says nothing, so the card is asked about, and then put on the chain anew.
        without = after.play(RemoveLink(move.index))
        if can_be_described(without, link.card, site.cards):
            asked = Describe(link.card or "", link.by)
            return SandboxView(without, panel=description_sheet(without, asked, site.cards))
    return SandboxView(after, notice=_notice(game, move, after))


def _notice(before: Game, move: GameMove, after: Game) -> Notice | None:
    """What the move did that the user might not expect."""
    if isinstance(move, SwitchRules) and (taken_back := _taken_back(before, after)):
        return taken_back
    links, kept = before.chain or (), after.chain or ()
    if isinstance(move, ByHand) and len(kept) > len(links) and kept[:-1] != links:
        number = next(n for n, (old, new) in enumerate(zip(links, kept, strict=False), 1) if old != new)
        return Notice(
            msg(
                "That monster only arrives as the chain resolves. So your move is now Chain Link {number}, "
                "which resolves after the link that brings it.",
                number=number,
            )
        )
    return None


def _taken_back(before: Game, after: Game) -> Notice | None:
    """What a switch of rule set has cost."""
    steps, links = before.timeline[len(after.timeline) :], (before.chain or ())[len(after.chain or ()) :]
    lost = [step_text(step, before.names) for step in steps]
    lost += [link_text(link, before.names) for link in links]
    if not lost:
        return None
    text = msg(
        "{rules} rules do not allow everything, so this was taken back. Undo restores it.",
        rules=RULES_NAMES[after.rules],
    )
    fault = None if steps else Game.of(after.scenario, after.catalogue, chain=before.chain).chain_fault
    return Notice(joined((reason_for(fault, after), text)) if fault else text, lost)
