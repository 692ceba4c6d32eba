"""Presents `build`: cards that can be moved, and the moves made so far."""

from webapp.engine import Effect, Leave, Ruling, effect_data, named_by
from webapp.i18n import msg
from webapp.quiz import kinds
from webapp.quiz.answers import Grade, Response
from webapp.quiz.moves import game_after, move_limit, moves_in, open_moves, response_of, unused_tray
from webapp.refusals import Refused
from webapp.ui.actions import Action, Drop, MakeEffect, Undo
from webapp.ui.board.drops import drop_zones, dropped_effect
from webapp.ui.board.faces import MonsterFace, tray_face
from webapp.ui.board.field import field_at
from webapp.ui.board.goal import goal_highlights
from webapp.ui.board.player import player_frames
from webapp.ui.templates import draw

from .asked import Asked
from .feedback import feedback_on
from .presenter import Drawn, Presenter, card_notes, table
from .short_feedback import short_feedback


class Done(Action):
    """The moves so far are the answer."""


class Building(Presenter):
    actions = Drop | MakeEffect | Undo | Done

    def asking(self, asked: Asked) -> Drawn:
        question, ruling, locked = asked.question, self.ruling(asked), asked.state.answered
        names, made = question.names, moves_in(asked.state.response)
        legal = [] if locked else open_moves(question, made)
        zones = drop_zones(ruling.state.board, legal)
        field = field_at(
            ruling, names, reveal=False, zones=None if locked else zones, highlights=goal_highlights(question)
        )
        frames = player_frames(ruling, names, reveal=False) if question.scenario.timeline else []
        frames[-1:] = [frame._replace(field=field) for frame in frames[-1:]]
        limit, cards = move_limit(question), card_notes(question, ruling)
        without_card = [(move, effect_data(move)) for move in legal if not named_by(move)]
        return Drawn(
            table(
                field,
                frames,
                [] if locked else _tray(asked, zones),
                graveyard=any(isinstance(move, Leave) for move in legal),
            ),
            draw("questions/building.html", "asking", asked, len(made), limit, without_card, frames, cards),
        )

    def graded(self, asked: Asked, grade: Grade) -> Drawn:
        question = asked.question
        key = kinds.right_response(question)
        # The author explains one way to the goal, which says nothing about a way by another clause.
        is_explained = grade.correct and grade.clause == kinds.grade(question, key).clause
        short = short_feedback(question, grade)
        # The player would push the options off a phone's screen, so it comes only when it is asked for.
        return Drawn(
            table(short.field, cards=[]),
            draw("questions/building.html", "graded", asked, feedback_on(asked, grade), short, is_explained),
        )

    def act(self, asked: Asked, action: Drop | MakeEffect | Undo | Done) -> tuple[Response, bool]:
        moves = moves_in(asked.state.response)
        if isinstance(action, Done):
            return response_of(moves), True
        if asked.state.answered:
            raise Refused(msg("This question is answered, so the cards stay where they are."))
        if isinstance(action, Undo):
            return response_of(moves[:-1]), False
        moves.append(self._dropped(asked, action) if isinstance(action, Drop) else action.read())
        return response_of(moves), len(moves) == move_limit(asked.question) and not asked.setting.withheld

    def ruling(self, asked: Asked) -> Ruling:
        return game_after(asked.question, moves_in(asked.state.response)).ruling

    def moves_of(self, asked: Asked, card: str) -> list[Effect]:
        return open_moves(asked.question, moves_in(asked.state.response), only=card)

    def _dropped(self, asked: Asked, drop: Drop) -> Effect:
        if len(moves_in(asked.state.response)) >= move_limit(asked.question):
            raise Refused(msg("You have used all your moves. Undo one, or press Done."))
        legal = self.moves_of(asked, drop.card)
        return dropped_effect(drop, self.ruling(asked).state.board, legal, asked.question.names)


def _tray(asked: Asked, zones: dict[str, str]) -> list[MonsterFace]:
    names, unused = asked.question.names, unused_tray(asked.question, moves_in(asked.state.response))
    highlights = goal_highlights(asked.question)
    return [
        tray_face(each, zones.get(each.id, ""), names.of(each), highlights.get(each.id, ""))
        for each in unused
    ]
