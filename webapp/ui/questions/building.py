"""Presents `build`: cards that can be moved, and the moves made so far."""

from flask import get_template_attribute

from webapp.engine import Effect, Leave, Ruling, effect_data, named_by
from webapp.i18n import msg
from webapp.quiz import kinds
from webapp.quiz.answers import Grade, Response
from webapp.quiz.moves import game_after, move_limit, moves_in, open_moves, response_of, unused_tray
from webapp.refusals import Refused
from webapp.ui.board import (
    Action,
    MonsterFace,
    drop_zones,
    dropped_effect,
    field_at,
    goal_highlights,
    player_frames,
    stated_effect,
    tray_face,
)
from webapp.ui.board.actions import garbled

from .drawing import card_notes, feedback_on, table
from .gist import gist_of
from .presenter import Asked, Drawn, Presenter


class Building(Presenter):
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
        body = get_template_attribute("questions/building.html", "asking")
        without_card = [(move, effect_data(move)) for move in legal if not named_by(move)]
        return Drawn(
            table(
                field,
                frames,
                [] if locked else _tray(asked, zones),
                graveyard=any(isinstance(move, Leave) for move in legal),
            ),
            body(asked, len(made), move_limit(question), without_card, frames, card_notes(question, ruling)),
        )

    def graded(self, asked: Asked, grade: Grade) -> Drawn:
        question = asked.question
        key = kinds.right_response(question)
        # The author explains one way to the goal, which says nothing about a way by another clause.
        is_explained = grade.correct and grade.clause == kinds.grade(question, key).clause
        gist = gist_of(question, grade)
        body = get_template_attribute("questions/building.html", "graded")
        # The player would push the options off a phone's screen, so it comes only when it is asked for.
        return Drawn(
            table(gist.field, cards=[]),
            body(asked, feedback_on(question, grade), gist, is_explained),
        )

    def act(self, asked: Asked, action: Action) -> tuple[Response, bool]:
        moves = moves_in(asked.state.response)
        if action.do == "done":
            return response_of(moves), True
        if action.do not in ("drop", "effect", "undo"):
            raise garbled()
        if asked.state.answered:
            raise Refused(msg("This question is answered, so the cards stay where they are."))
        if action.do == "undo":
            return response_of(moves[:-1]), False
        moves.append(self._dropped(asked, action) if action.do == "drop" else stated_effect(action))
        return response_of(moves), len(moves) == move_limit(asked.question) and not asked.setting.withheld

    def ruling(self, asked: Asked) -> Ruling:
        return game_after(asked.question, moves_in(asked.state.response)).ruling

    def moves_of(self, asked: Asked, card: str) -> list[Effect]:
        return open_moves(asked.question, moves_in(asked.state.response), only=card)

    def _dropped(self, asked: Asked, action: Action) -> Effect:
        if len(moves_in(asked.state.response)) >= move_limit(asked.question):
            raise Refused(msg("You have used all your moves. Undo one, or press Done."))
        legal = self.moves_of(asked, action.text("card"))
        return dropped_effect(action, self.ruling(asked).state.board, legal, lambda: asked.question.names)


def _tray(asked: Asked, zones: dict[str, str]) -> list[MonsterFace]:
    names, unused = asked.question.names, unused_tray(asked.question, moves_in(asked.state.response))
    highlights = goal_highlights(asked.question)
    return [
        tray_face(each, zones.get(each.id, ""), names.of(each), highlights.get(each.id, ""))
        for each in unused
    ]
