"""Guided moves on the board: what a page shows of a `Walk`, and which move an action means.

A page includes `guides/head.html` in its head, and calls `guided` of `guides/parts.html` with a `WalkView`.
"""

from flask import abort, request

from webapp.cards import find_effect
from webapp.engine import Choose, Summon
from webapp.game import Activate, ByHand, GameMove
from webapp.learning.guides import Walk, guides, terms_in
from webapp.ui.actions import Action, ChooseOption, Drop, Select, read_action
from webapp.ui.board.drops import drop_zones, dropped_effect
from webapp.ui.board.faces import EffectFace, MonsterFace, tray_face
from webapp.ui.board.field import Field, field_now
from webapp.ui.templates import draw

from . import blueprint


class Press(Action):
    """The button of a move that is neither a drag nor an option."""


class Restart(Action):
    """Back to the guide's first line."""


GuideAction = Select | Drop | ChooseOption | Press | Restart


class WalkView:
    """What `guides/parts.html` shows."""

    def __init__(self, walk: Walk) -> None:
        self.guide, self.game, self.taken, self.step = walk.guide, walk.game, walk.taken, walk.step
        self.verdict = walk.verdict
        self.options = [move.option for move in walk.moves if isinstance(move, Choose)]
        self.new_terms, self.known_terms = terms_in(walk.step)
        self.drags = _drags(walk)

    @property
    def field(self) -> Field:
        game, move = self.game, self.step.move
        zones = self.drags if any(map(game.board.find, self.drags)) else None
        targets = move.intent.targets if isinstance(move, Activate) else ()
        return field_now(game, zones, dict.fromkeys(targets, "goal"))

    @property
    def tray(self) -> list[MonsterFace | EffectFace]:
        move = self.step.move
        if isinstance(move, ByHand) and isinstance(move.effect, Summon):
            return [tray_face(move.effect.monster, move.effect.side)]
        names = (*self.step.too_late, *([move.card] if isinstance(move, Activate) else []))
        return [EffectFace(card, self.drags.get(name, "")) for name in names if (card := find_effect(name))]


@blueprint.post("/guides/<guide>")
def guided_move(guide: str) -> str:
    walk = Walk.of(guides().get(guide) or abort(404), request.form.get("taken", ""))
    action: GuideAction = read_action(request.form, GuideAction)
    match action:
        case Select():  # a card has one move here, so it needs no menu
            return draw("board/menu.html", "no_panel")
        case Restart():
            walk = Walk.of(walk.guide)
        case ChooseOption(option=option):
            walk = walk.play(Choose(option))
        case Press():
            walk = walk.play(walk.step.move if walk.step.button else None)
        case Drop():
            walk = walk.play(_move_dropped(walk, action))
    return draw("guides/parts.html", "changed", WalkView(walk))


def _drags(walk: Walk) -> dict[str, str]:
    """The card that the line asks to drag, if there is one, with its zone."""
    move, board = walk.step.move, walk.game.board
    if isinstance(move, Activate):
        targets = move.intent.targets
        return {move.card: board.locate(targets[0])[0] if targets else move.by}
    return drop_zones(board, [move.effect]) if isinstance(move, ByHand) else {}


def _move_dropped(walk: Walk, drop: Drop) -> GameMove | None:
    """The move that a drop means, or None if it is another card or another place than the line asks for."""
    move = walk.step.move
    if _drags(walk).get(drop.card) != drop.zone:
        return None
    if isinstance(move, ByHand):
        return ByHand(dropped_effect(drop, walk.game.board, [move.effect], walk.game.names))
    targets = move.intent.targets if isinstance(move, Activate) else ()
    return None if targets and drop.onto and drop.onto not in targets else move
