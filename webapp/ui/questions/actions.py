"""One round trip of a question's board: an action in, the parts that it changed out."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import get_template_attribute, request
from markupsafe import Markup

from webapp.engine import IllegalStep, Monster
from webapp.i18n import Text, msg
from webapp.quiz import kinds
from webapp.quiz.answers import BadResponse, Grade, Response
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.store.tries import Graded
from webapp.ui.board import Action, monster_menu, player_frames, read_action
from webapp.ui.board.actions import garbled
from webapp.wording import refusal

from .drawing import following, table
from .page import PRESENTERS, changed_parts, view_of
from .page_state import PageState, read_state
from .presenter import Asked, Presenter, grade_of
from .setting import Setting

Recorder = Callable[[int, Graded], Response]


def respond(
    question: Question,
    setting: Setting,
    record: Recorder = lambda _try_number, answer: answer.response,
    is_answered: Callable[[], bool] = lambda: True,
    upcoming: Callable[[], Markup] = Markup,
) -> str:
    """The response to this request's action. Raises `Refused` with the reason if it changed nothing."""
    action, asked = read_action(), Asked(question, setting, read_state(request.form))
    exchange = _Exchange(asked, PRESENTERS[question.kind], record, is_answered, upcoming)
    try:
        if menu := exchange.presenter.menu(asked, action):
            return str(get_template_attribute("board/menu.html", "menu_panel")(menu))
        return _SHARED_ACTIONS.get(action.do, _Exchange.answer)(exchange, action)
    except BadResponse as error:
        raise Refused(error.message) from None
    except IllegalStep as error:
        raise Refused(refusal(error, question.names)) from None


@dataclass(slots=True)
class _Exchange:
    asked: Asked
    presenter: Presenter
    record: Recorder
    is_answered: Callable[[], bool]
    upcoming: Callable[[], Markup]

    def answer(self, action: Action) -> str:
        """Any action that belongs to the question's kind."""
        state = self.asked.state
        sent, final = self.presenter.act(self.asked, action)
        if not final:
            return self._showing(state._replace(response=sent))
        grade = grade_of(self.asked.question, sent)
        graded = Graded(dict(sent), grade.correct, grade.concepts, grade.misconception, state.hint_used)
        stored = self.record(state.try_number, graded)
        note = None if stored == sent else msg("You had already answered this question. That answer stands.")
        return self._showing(state._replace(answered=True, response=stored), note) + self.upcoming()

    def select(self, action: Action) -> str:
        movable = action.do == "select" and not self.asked.state.answered
        moves = self.presenter.moves_of(self.asked, action.text("card")) if movable else []
        menu = monster_menu(self._monster(action), moves, self.asked.question.names)
        return str(get_template_attribute("board/menu.html", "menu_panel")(menu))

    def hint(self, _action: Action) -> str:
        question, setting, state = self.asked
        if setting.withheld or not question.hint:
            raise Refused(msg("There is no hint for this question."))
        hinted = Asked(question, setting, state._replace(hint_used=True))
        return str(get_template_attribute("questions/parts.html", "hint")(hinted))

    def retry(self, _action: Action) -> str:
        _, setting, state = self.asked
        if setting.withheld or not setting.retries:
            raise Refused(msg("This question can be answered only once."))
        return self._showing(PageState(state.try_number + state.answered, state.hint_used))

    def resume(self, action: Action) -> str:
        """Draws the unfinished moves that the browser kept across a reload."""
        _, setting, state = self.asked
        if state.answered and (setting.withheld or not setting.retries):
            raise Refused(msg("This question can be answered only once."))
        response = read_state({"response": action.text("response")}).response
        return self._showing(PageState(state.try_number + state.answered, state.hint_used, False, response))

    def choose(self, action: Action) -> str:
        drawn = following(self.asked.question, self._revealed(), action.text("option"))
        view = view_of(self.asked)._replace(drawn=drawn)
        return str(get_template_attribute("questions/parts.html", "changed")(view))

    def back(self, _action: Action) -> str:
        self._revealed()
        return self._showing(self.asked.state)

    def step_through(self, _action: Action) -> str:
        question, ruling = self.asked.question, self._revealed().ruling
        frames = player_frames(ruling, kinds.kind_of(question).names(question, ruling), reveal=True)
        return str(table(frames=frames, autoplay=True))

    def _showing(self, state: PageState, note: Text | None = None) -> Markup:
        return changed_parts(self.asked._replace(state=state), note)

    def _revealed(self) -> Grade:
        question, setting, state = self.asked
        if setting.withheld or not state.answered or not self.is_answered():
            raise Refused(msg("The ruling is shown once your answer has been graded."))
        return grade_of(question, state.response)

    def _monster(self, action: Action) -> Monster:
        """As it stands in the frame on show, or else as it last stood."""
        frames = self.presenter.ruling(self.asked).frames
        if "frame" in action.data:
            frames = frames[: action.index("frame", len(frames)) + 1]
        seen = [monster for frame in frames for monster in frame.state.board.monsters]
        for monster in reversed((*self.asked.question.tray, *seen)):
            if monster.id == action.text("card"):
                return monster
        raise garbled()


_SHARED_ACTIONS: dict[str, Callable[[_Exchange, Action], str]] = {
    "select": _Exchange.select,
    "inspect": _Exchange.select,
    "hint": _Exchange.hint,
    "retry": _Exchange.retry,
    "resume": _Exchange.resume,
    "choose": _Exchange.choose,
    "back": _Exchange.back,
    "step_through": _Exchange.step_through,
}
