"""Presents `duel`: both players' cards, the moves that are open, and what the opponent did."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from markupsafe import Markup

from webapp.engine import SIDES, Choose, Ruling
from webapp.game import Declare, Game
from webapp.game.aiming import offers_on_monster
from webapp.i18n import Text, msg
from webapp.quiz import kinds
from webapp.quiz.answers import BadResponse, Grade, Response
from webapp.quiz.puzzles.answers import finished_line, recorded_game
from webapp.quiz.puzzles.lines import Line, line_of
from webapp.quiz.puzzles.moves import PuzzleMove, PuzzlePosition, UseCard, move_data
from webapp.quiz.puzzles.search import solved
from webapp.quiz.puzzles.wording import events, events_since, held_text, moment_text, move_text, obstacle_text
from webapp.refusals import Refused
from webapp.ui.actions import Action, BadAction, Drop, Inspect, Select
from webapp.ui.board.faces import EffectFace
from webapp.ui.board.field import Win, field_now
from webapp.ui.board.menus import Button, Menu, monster_facts
from webapp.ui.links import sandbox_path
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
        steps = [_button(position, move) for move in position.moves if not isinstance(move, UseCard)]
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
            _fewer_choices(asked, line),
        )
        return Drawn(_table(asked, position, movable=not line.is_over), body)

    def graded(self, asked: Asked, grade: Grade) -> Drawn:
        question, line = asked.question, _line(asked)
        turning = line.mistake.before if line.mistake else None
        again = turning and _as_today(asked, turning)
        body = draw(
            "questions/duelling.html",
            "graded",
            asked,
            feedback_on(asked, grade),
            [text for _, text in events(line)],
            again and again.response,
            again and move_text(again.position, again.best_move),
            kinds.describe_response(question, kinds.right_response(question)),
            _fewer_choices(asked, line),
        )
        if grade.correct and asked.state.try_number:
            won = _table(asked, line.position, movable=False, win=_win(line))
            return Drawn(won, body, headline=grade.feedback[0])
        return Drawn(_table(asked, (turning or line).position, movable=False), body)

    def as_stored(self, asked: Asked, correct: bool) -> Drawn | None:
        with suppress(BadResponse):
            if (_line(asked).position.winner == asked.question.side) == correct:
                return None
        game = recorded_game(asked.question, asked.state.response)
        link = None
        with suppress(Refused):  # a game may be too long for a link
            link = game and sandbox_path(game)
        story = list(events_since(game, 0)) if game else []
        body = draw("questions/duelling.html", "as_stored", asked, correct, story, link)
        return Drawn(_table(asked, _recorded(asked), movable=False), body)

    def act(self, asked: Asked, action: MakeMove | Drop) -> tuple[Response, bool]:
        if asked.state.answered or (line := _line(asked)).is_over:
            raise Refused(msg("This question is answered, so the cards stay where they are."))
        if isinstance(action, MakeMove):
            line = line.played(action.move)
        else:
            line = line.played(move_data(_dropped(asked, line.position, action)[0]))
        return line.response, line.is_over

    def ruling(self, asked: Asked) -> Ruling:
        return _position(asked).game.ruling

    def menu(self, asked: Asked, action: Action) -> Menu | None:
        if not isinstance(action, Select | Inspect | Drop):
            return None
        position = _position(asked)
        if isinstance(action, Drop):
            meant = _dropped(asked, position, action) if position.moves else []
            return _menu(asked, position, action, meant) if len(meant) > 1 else None
        moves = _selected(asked, position, action) if isinstance(action, Select) else []
        return _menu(asked, position, action, moves)


def _line(asked: Asked) -> Line:
    read = finished_line if asked.state.answered else line_of
    return read(asked.question, asked.state.response)


def _position(asked: Asked) -> PuzzlePosition:
    try:
        return _line(asked).position
    except BadResponse:
        if not asked.state.answered:
            raise
        return _recorded(asked)


def _recorded(asked: Asked) -> PuzzlePosition:
    """The end of a game that cannot be played again, or its start if the answer has not recorded it."""
    question = asked.question
    game = recorded_game(question, asked.state.response)
    return PuzzlePosition(game or Game.of(question.scenario, question.catalogue), question.cards)


def _as_today(asked: Asked, line: Line) -> Line | None:
    """The same moment against today's opponent, if it still comes about and can still be won."""
    try:
        today = line_of(asked.question, line.response)
    except BadResponse:
        return None
    return today if today.position.game == line.position.game and today.node.wins else None


def _fewer_choices(asked: Asked, line: Line) -> Text | None:
    question = asked.question
    if not line.position.first_edition or solved(question).root == solved(question, True).root:
        return None
    return msg(
        "This game has the puzzle's earlier rules, with fewer choices than at a real table. "
        "For one, nobody picks the position of a summoned monster."
    )


def _win(line: Line) -> Win:
    frames = line.position.game.ruling.frames
    seen = max((len(ply.before.position.game.ruling.frames) for ply in line.own_plies), default=1)
    fought = [before.state for before, frame in pairwise(frames[seen - 1 :]) if frame.kind == "battle"]
    return Win(fought[-1].attacker.id, fought[-1].target) if fought and fought[-1].attacker else Win()


def _table(asked: Asked, position: PuzzlePosition, *, movable: bool, win: Win | None = None) -> Markup:
    game, learner = position.game, asked.question.side
    attackers = (_attacker_of(position, move) for move in position.moves)
    field = field_now(game, dict.fromkeys(filter(None, attackers), "defender") if movable else None)
    own = [held for held in position.cards if held.by == learner]
    faces = [
        EffectFace(card, _zones(position, card.name.en) if movable else "")
        for held in (own if movable else ())
        if (card := game.catalogue.effect(held.card))
    ]
    theirs = [(held.card, held_text(held)) for held in position.cards if held.by != learner]
    # Those in the tray, or left over after a win, need words only for what they bring.
    ours = [(held.card, held_text(held)) for held in own if held.brings or (not movable and win is None)]
    mat = table(field.facing(learner)._replace(win=win), cards=faces)
    return draw("questions/duelling.html", "holdings", theirs, ours) + mat


def _zones(position: PuzzlePosition, card: str | None) -> str:
    offers = [
        move.offer for move in position.moves if isinstance(move, UseCard) and move.offer.move.card == card
    ]
    return " ".join(SIDES) if offers else ""


def _attacker_of(position: PuzzlePosition, move: PuzzleMove) -> str | None:
    if isinstance(move, Choose) and move.option != "cancel" and position.player == "attacker":
        return position.game.duel.attacking
    return move.by if isinstance(move, Declare) else None


def _moves_with(position: PuzzlePosition, action: Select | Drop) -> list[PuzzleMove]:
    card = action.card
    if action.origin == "effect":
        return [move for move in position.moves if isinstance(move, UseCard) and move.offer.move.card == card]
    return [move for move in position.moves if _attacker_of(position, move) == card]


def _selected(asked: Asked, position: PuzzlePosition, action: Select) -> list[PuzzleMove]:
    """The held card's moves, narrowed to those on the monster that was tapped next, if it has any."""
    board = position.game.board
    if board.find(action.onto):
        side = board.locate(action.onto)[0]
        with suppress(Refused):
            return _dropped(asked, position, Drop(action.card, side, action.origin, onto=action.onto))
    return _moves_with(position, action)


def _dropped(asked: Asked, position: PuzzlePosition, action: Drop) -> list[PuzzleMove]:
    """What the drop can mean; at least one move."""
    onto = action.onto
    meant = _moves_with(position, action)
    if action.origin != "effect":
        wanted = (Choose(onto or "direct"), Declare(action.card, onto or "direct"))
        meant = [move for move in meant if move in wanted and action.zone == "defender"] or (
            meant if not onto and action.zone == "defender" else []
        )
    elif position.game.board.find(onto):
        plays = [move for move in meant if isinstance(move, UseCard)]
        aimed = offers_on_monster([each.offer for each in plays], position.game.board.locate(onto)[0], onto)
        meant = [each for each in plays if each.offer in aimed or not each.intent.targets]
    if not meant:
        card = position.game.catalogue.effect(action.card)
        reason = obstacle_text(position, card, asked.question.side) if card else None
        raise Refused(reason or msg("That move is not possible in this position."))
    return meant


def _menu(
    asked: Asked, position: PuzzlePosition, action: Select | Inspect | Drop, moves: Sequence[PuzzleMove]
) -> Menu:
    game, name = position.game, action.card
    if action.origin == "effect":
        if (card := game.catalogue.effect(name)) is None:
            raise BadAction
        is_stuck = isinstance(action, Select) and not moves
        reason = obstacle_text(position, card, asked.question.side) if is_stuck else None
        menu = Menu(card.name, [card.summary, *([reason] if reason else [])])
    else:
        seen = (monster for frame in reversed(game.ruling.frames) for monster in frame.state.board.monsters)
        monster = game.board.find(name) or next((each for each in seen if each.id == name), None)
        if monster is None:
            raise BadAction
        menu = Menu(game.names.of(monster), monster_facts(monster))
    for move in moves:
        button = _button(position, move)
        if isinstance(move, UseCard) and len(move.offers) == 1:
            button = button._replace(label=move.offer.label)
        menu.add(msg("Your move"), button)
    return menu


def _button(position: PuzzlePosition, move: PuzzleMove) -> Button:
    return Button(move_text(position, move), MakeMove(move_data(move)))
