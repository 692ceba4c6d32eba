"""Presents `duel`: both players' cards, the moves that are open, and what the opponent did."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from webapp.engine import SIDES, Choose, Ruling
from webapp.game import Declare
from webapp.game.aiming import offers_on_monster
from webapp.i18n import msg
from webapp.quiz import kinds
from webapp.quiz.answers import Grade, Response
from webapp.quiz.puzzles.lines import Line, line_of
from webapp.quiz.puzzles.telling import events, held_text, moment_text, move_text
from webapp.quiz.puzzles.turns import Move, Play, Position, move_data
from webapp.refusals import Refused
from webapp.ui.actions import Action, BadAction, Drop, Inspect, Select
from webapp.ui.board import Button, EffectFace, Menu, field_at
from webapp.ui.board.menus import monster_facts
from webapp.ui.templates import draw

from .asked import Asked
from .feedback import feedback_on
from .presenter import Drawn, Presenter, card_notes, table


class MakeMove(Action, tag="play"):
    move: Any  # as `move_data` writes it


class Duelling(Presenter):
    actions = MakeMove | Drop

    def asking(self, asked: Asked) -> Drawn:
        line = _line(asked)
        position, made = line.position, len(line.own_plies)
        steps = [_button(position, move) for move in position.moves if not isinstance(move, Play)]
        story = list(events(line))
        body = draw(
            "questions/duelling.html",
            "asking",
            asked,
            moment_text(position),
            steps,
            len(steps) < len(position.moves),
            [text for number, text in story if number == made],
            [text for number, text in story if number < made],
            card_notes(asked.question, position.game.ruling),
        )
        return Drawn(_table(line, movable=not line.is_over), body)

    def graded(self, asked: Asked, grade: Grade) -> Drawn:
        question, line = asked.question, _line(asked)
        turning = line.mistake.before if line.mistake else None
        body = draw(
            "questions/duelling.html",
            "graded",
            asked,
            feedback_on(asked, grade),
            [text for _, text in events(line)],
            turning and turning.response,
            turning and move_text(turning.position, turning.best_move),
            kinds.key_summary(question),
        )
        return Drawn(_table(turning or line, movable=False), body)

    def act(self, asked: Asked, action: MakeMove | Drop) -> tuple[Response, bool]:
        line = _line(asked)
        if asked.state.answered or line.is_over:
            raise Refused(msg("This question is answered, so the cards stay where they are."))
        move = action.move if isinstance(action, MakeMove) else move_data(_dropped(line, action)[0])
        line = line.played(move)
        return line.response, line.is_over

    def ruling(self, asked: Asked) -> Ruling:
        return _line(asked).position.game.ruling

    def menu(self, asked: Asked, action: Action) -> Menu | None:
        if not isinstance(action, Select | Inspect | Drop):
            return None
        line = _line(asked)
        if isinstance(action, Drop):
            meant = [] if line.is_over else _dropped(line, action)
            return _menu(line, action, meant) if len(meant) > 1 else None
        return _menu(line, action, _moves_with(line.position, action) if isinstance(action, Select) else [])


def _line(asked: Asked) -> Line:
    return line_of(asked.question, asked.state.response)


def _table(line: Line, *, movable: bool) -> Markup:
    position, game = line.position, line.position.game
    attackers = (_attacker_of(position, move) for move in position.moves)
    field = field_at(
        game.ruling,
        game.names,
        reveal=True,
        zones=dict.fromkeys(filter(None, attackers), "defender") if movable else None,
        board=game.board,
        pending=game.pending,
        chain=game.chain,
    )
    own = [held for held in position.cards if held.by == line.learner]
    faces = [
        EffectFace(card, _zones(position, card.name.en) if movable else "")
        for held in (own if movable else ())
        if (card := game.catalogue.effect(held.card))
    ]
    theirs = [(held.card, held_text(held)) for held in position.cards if held.by != line.learner]
    # Those in the tray need words only for what they bring.
    ours = [(held.card, held_text(held)) for held in own if held.brings or not movable]
    return draw("questions/duelling.html", "holdings", line.learner, theirs, ours) + table(field, cards=faces)


def _zones(position: Position, card: str | None) -> str:
    offers = [
        move.offer for move in position.moves if isinstance(move, Play) and move.offer.move.card == card
    ]
    return " ".join(SIDES) if offers else ""


def _attacker_of(position: Position, move: Move) -> str | None:
    if isinstance(move, Choose) and move.option != "cancel" and position.player == "attacker":
        return position.game.duel.attacking
    return move.by if isinstance(move, Declare) else None


def _moves_with(position: Position, action: Select | Drop) -> list[Move]:
    card = action.card
    if action.origin == "effect":
        return [move for move in position.moves if isinstance(move, Play) and move.offer.move.card == card]
    return [move for move in position.moves if _attacker_of(position, move) == card]


def _dropped(line: Line, action: Drop) -> list[Move]:
    """What the drop can mean; at least one move."""
    position, onto = line.position, action.onto
    meant = _moves_with(position, action)
    if action.origin != "effect":
        wanted = (Choose(onto or "direct"), Declare(action.card, onto or "direct"))
        meant = [move for move in meant if move in wanted and action.zone == "defender"] or (
            meant if not onto and action.zone == "defender" else []
        )
    elif position.game.board.find(onto):
        plays = [move for move in meant if isinstance(move, Play)]
        aimed = offers_on_monster([each.offer for each in plays], position.game.board.locate(onto)[0], onto)
        meant = [each for each in plays if each.offer in aimed or each.offer.target is None]
    if not meant:
        card = position.game.catalogue.effect(action.card)
        reason = position.game.obstacle(card, line.learner) if card else None
        raise Refused(reason or msg("That move is not possible in this position."))
    return meant


def _menu(line: Line, action: Select | Inspect | Drop, moves: Sequence[Move]) -> Menu:
    game, name = line.position.game, action.card
    if action.origin == "effect":
        if (card := game.catalogue.effect(name)) is None:
            raise BadAction
        reason = game.obstacle(card, line.learner) if isinstance(action, Select) and not moves else None
        menu = Menu(card.name, [card.summary, *([reason] if reason else [])])
    else:
        seen = (monster for frame in reversed(game.ruling.frames) for monster in frame.state.board.monsters)
        monster = game.board.find(name) or next((each for each in seen if each.id == name), None)
        if monster is None:
            raise BadAction
        menu = Menu(game.names.of(monster), monster_facts(monster))
    for move in moves:
        button = _button(line.position, move)
        menu.add(
            msg("Your move"), button._replace(label=move.offer.label) if isinstance(move, Play) else button
        )
    return menu


def _button(position: Position, move: Move) -> Button:
    return Button(move_text(position, move), MakeMove(move_data(move)))
