"""One round trip of the sandbox: the page's hidden inputs and an action in, the next view out."""

from collections.abc import Callable, Mapping

from webapp.engine import Board, Summon
from webapp.game import ByHand, Game, GameMove, SwitchRules, read_fields
from webapp.game.renaming import renamed
from webapp.i18n import joined, msg
from webapp.ui.board import Action, Menu
from webapp.ui.board.actions import garbled
from webapp.ui.board.refusals import reason_for, worded_refusals
from webapp.wording import link_text, step_text

from . import named_cards, undo, unplayed_cards
from .links import opening
from .moves import MOVES, with_starting_lp
from .named_attack import named_attack
from .panels import PANELS
from .tray import TRAY_ACTIONS, Tray
from .unplayed_effects import restated
from .view import Note, SandboxView


def respond(fields: Mapping[str, str], action: Action) -> SandboxView:
    """Raises `Refused` with the reason for an action that the game or the format does not allow."""
    before, past = read_fields(fields), fields.get("past", "")
    with worded_refusals(before):
        if action.do == "undo":
            past, earlier = undo.undo(fields, before)
            view = SandboxView(read_fields(earlier))
        else:
            view = act(before, action)
            past = undo.remember(past, before, view.game)
    view.past, view.tray = past, Tray.read(fields).after(action)
    return view


def act(game: Game, action: Action) -> SandboxView:
    """Any action but undo."""
    if action.do in TRAY_ACTIONS:
        return SandboxView(game, changed=False, tray_replaced=True)
    if action.do == "named_attack":
        return SandboxView(named_attack(game, action))
    if action.do == "starting_lp":
        return SandboxView(with_starting_lp(game, action))
    if action.do in PANELS:
        return SandboxView(game, panel=PANELS[action.do](game, action), changed=False)
    if action.do in _RESTARTS:
        return SandboxView(_RESTARTS[action.do](game))
    if action.do == "restate":
        return SandboxView(restated(game, action))
    if action.do == "rename":
        return SandboxView(renamed(game, action.text("card"), action.value("name")))
    move = _move_or_question(game, action)
    if isinstance(move, Menu):
        return SandboxView(game, panel=move, changed=False)
    after = unplayed_cards.play_into_link(game, move)
    return SandboxView(after, note=_note(game, move, after))


def _move_or_question(game: Game, action: Action) -> GameMove | Menu:
    plays_card = action.do == "play" or (action.do == "drop" and action.text("from") == "effect")
    if plays_card and (card := unplayed_cards.unplayed_card(action.text("card"))):
        return unplayed_cards.named_link(game, card, action)
    if action.do == "play":
        return named_cards.pressed_card(game, action)
    if plays_card:
        return named_cards.dropped_card(game, action)
    if action.do not in MOVES:
        raise garbled()
    move = MOVES[action.do](game, action)
    if isinstance(move, ByHand) and isinstance(move.effect, Summon) and not action.data.get("without_effect"):
        return named_cards.own_effect_menu(game, move.effect) or move
    return move


def _note(before: Game, move: GameMove, after: Game) -> Note | None:
    """What the move did that the user might not expect."""
    if isinstance(move, SwitchRules) and (taken_back := _taken_back(before, after)):
        return taken_back
    links, kept = before.chain or (), after.chain or ()
    if isinstance(move, ByHand) and len(kept) > len(links) and kept[:-1] != links:
        number = next(n for n, (old, new) in enumerate(zip(links, kept, strict=False), 1) if old != new)
        return Note(
            msg(
                "That monster only arrives as the chain resolves. So your move is now Chain Link {number}, "
                "which resolves after the link that brings it.",
                number=number,
            )
        )
    by_hand = unplayed_cards.by_hand_note(after)
    return Note(by_hand) if by_hand else None


def _taken_back(before: Game, after: Game) -> Note | None:
    """What a switch of rule set has cost."""
    steps, links = before.timeline[len(after.timeline) :], (before.chain or ())[len(after.chain or ()) :]
    lost = [step_text(step, before.names) for step in steps]
    lost += [link_text(link, before.names) for link in links]
    if not lost:
        return None
    text = msg("These rules do not allow everything, so this was taken back. Undo restores it.")
    fault = None if steps else Game.of(after.scenario, after.catalogue, chain=before.chain).chain_fault
    return Note(joined((reason_for(fault, after), text)) if fault else text, lost)


def _reset(game: Game) -> Game:
    return game.until(0) if game.timeline or game.chain is not None else opening(game.rules)


_RESTARTS: dict[str, Callable[[Game], Game]] = {
    "reset": _reset,
    "arrange": lambda game: Game.setting_up(game.setup, game.rules, lp=game.lp),
    "clear": lambda game: Game.setting_up(Board(), game.rules),
}
