"""One round trip of a question's board: an action in, the parts that it changed out."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import get_template_attribute, request

from webapp.engine import Effect, IllegalStep, Monster, play
from webapp.i18n import msg
from webapp.quiz import kinds
from webapp.quiz.answers import BadResponse, Response
from webapp.quiz.model import Question
from webapp.store.tries import Graded
from webapp.wording import refusal

from ..board import Action, dropped_effect, monster_menu, read_action, stated_effect
from ..board.actions import garbled
from ..errors import Refused
from .asking import names_in
from .feedback import following, graded, stepping
from .page import View, view_of
from .setting import Setting
from .turn import Turn, moves_in, read_turn, response_in

Record = Callable[[int, Graded], Response]


def respond(
    question: Question,
    setting: Setting,
    record: Record = lambda _try_number, answer: answer.response,
    is_answered: Callable[[], bool] = lambda: True,
) -> str:
    """The response to this request's action. Raises `Refused` with the reason if it changed nothing."""
    action = read_action()
    if action.do not in _ACTIONS:
        raise garbled()
    exchange = _Exchange(question, setting, read_turn(request.form), record, is_answered)
    try:
        return _ACTIONS[action.do](exchange, action)
    except BadResponse as error:
        raise Refused(error.message) from None
    except IllegalStep as error:
        raise Refused(refusal(error, names_in(question))) from None


@dataclass(slots=True)
class _Exchange:
    question: Question
    setting: Setting
    turn: Turn
    record: Record
    is_answered: Callable[[], bool]

    def answer(self, action: Action) -> str:
        picks = {field.name: action.values(field.name) for field in kinds.fields(self.question)}
        return self._submit(self.turn.with_response(picks))

    def done(self, _action: Action) -> str:
        return self._submit(self.turn.with_moves(moves_in(self.turn.response)))

    def drop(self, action: Action) -> str:
        moves = self._moves_so_far()
        if len(moves) >= kinds.move_limit(self.question):
            raise Refused(msg("You have used all your moves. Undo one, or press Done."))
        board = play(kinds.position_after(self.question, moves)).state.board
        legal = kinds.open_moves(self.question, moves, only=action.text("card"))
        return self._moved([*moves, dropped_effect(action, board, legal, lambda: names_in(self.question))])

    def effect(self, action: Action) -> str:
        return self._moved([*self._moves_so_far(), stated_effect(action)])

    def undo(self, _action: Action) -> str:
        return self._moved(self._moves_so_far()[:-1])

    def select(self, action: Action) -> str:
        moves, card = moves_in(self.turn.response), action.text("card")
        movable = self.question.kind == "build" and not self.turn.answered and action.do == "select"
        legal = kinds.open_moves(self.question, moves, only=card) if movable else []
        menu = monster_menu(self._monster(action, moves), legal, names_in(self.question))
        return str(get_template_attribute("board/menu.html", "menu_panel")(menu))

    def hint(self, _action: Action) -> str:
        if self.setting.withheld or not self.question.hint:
            raise Refused(msg("There is no hint for this question."))
        turn = self.turn._replace(hint_used=True)
        return str(get_template_attribute("questions/parts.html", "hint")(self.question, self.setting, turn))

    def retry(self, _action: Action) -> str:
        if self.setting.withheld or not self.setting.retries:
            raise Refused(msg("This question can be answered only once."))
        turn = Turn(self.turn.try_number + self.turn.answered, self.turn.hint_used)
        return _changed(view_of(self.question, self.setting, turn))

    def choose(self, action: Action) -> str:
        view = self._revealed()
        drawn = following(self.question, self.turn.response, action.text("option"))
        return _changed(view._replace(drawn=drawn))

    def back(self, _action: Action) -> str:
        return _changed(self._revealed())

    def step_through(self, _action: Action) -> str:
        self._revealed()
        return str(stepping(self.question, self.turn.response))

    def _moves_so_far(self) -> list[Effect]:
        if self.question.kind != "build":
            raise Refused(msg("In this question the cards stay where they are."))
        if self.turn.answered:
            raise Refused(msg("This question is answered, so the cards stay where they are."))
        return moves_in(self.turn.response)

    def _moved(self, moves: list[Effect]) -> str:
        turn = self.turn.with_moves(moves)
        if len(moves) == kinds.move_limit(self.question) and not self.setting.withheld:
            return self._submit(turn)
        return _changed(view_of(self.question, self.setting, turn))

    def _submit(self, turn: Turn) -> str:
        grade, sent = graded(self.question, turn.response), dict(response_in(turn.response))
        answer = Graded(sent, grade.correct, grade.concepts, grade.misconception, turn.hint_used)
        stored = self.record(turn.try_number, answer)
        view = view_of(self.question, self.setting, turn._replace(answered=True).with_response(stored))
        if stored != sent:
            view = view._replace(note=msg("You had already answered this question. That answer stands."))
        return _changed(view)

    def _revealed(self) -> View:
        if self.setting.withheld or not self.turn.answered or not self.is_answered():
            raise Refused(msg("The ruling is shown once your answer has been graded."))
        return view_of(self.question, self.setting, self.turn)

    def _monster(self, action: Action, moves: list[Effect]) -> Monster:
        """As it stands in the frame on show, or else as it last stood."""
        frames = play(kinds.position_after(self.question, moves)).frames
        if "frame" in action.data:
            frames = frames[: action.index("frame", len(frames)) + 1]
        seen = [monster for frame in frames for monster in frame.state.board.monsters]
        for monster in reversed((*self.question.tray, *seen)):
            if monster.id == action.text("card"):
                return monster
        raise garbled()


def _changed(view: View) -> str:
    return str(get_template_attribute("questions/parts.html", "changed")(view))


_ACTIONS: dict[str, Callable[[_Exchange, Action], str]] = {
    "answer": _Exchange.answer,
    "done": _Exchange.done,
    "drop": _Exchange.drop,
    "effect": _Exchange.effect,
    "undo": _Exchange.undo,
    "select": _Exchange.select,
    "inspect": _Exchange.select,
    "hint": _Exchange.hint,
    "retry": _Exchange.retry,
    "choose": _Exchange.choose,
    "back": _Exchange.back,
    "step_through": _Exchange.step_through,
}
