"""One round trip of a question's board: an action in, the parts that it changed out."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from markupsafe import Markup

from webapp.engine import IllegalStep, Monster
from webapp.i18n import Text, msg
from webapp.quiz import kinds
from webapp.quiz.answers import Answer, Grade, Response
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.ui.actions import Action, BadAction, ChooseOption, Inspect, Select, read_action
from webapp.ui.board.menus import Menu, monster_menu
from webapp.ui.board.player import player_frames
from webapp.ui.templates import draw
from webapp.wording import moments, refusal

from .asked import Asked, PageState, Setting, read_state
from .feedback import following
from .page import changed_parts, presenter_of, view_of
from .presenter import table


class Hint(Action): ...


class Retry(Action): ...


class Resume(Action):
    """Draws the unfinished moves that the browser kept across a reload."""

    response: str


class Back(Action):
    """Returns from what follows an option to the feedback."""


class StepThrough(Action): ...


_SharedAction = Select | Inspect | Hint | Retry | Resume | ChooseOption | Back | StepThrough
_ANSWER_STANDS = msg("You had already answered this question. That answer stands.")
_MOVES_STAND = msg("In an exam every move stands. The puzzle goes on from your last one.")


class Exchange:
    """What a question's board has posted. Making one or replying raises `Refused` if nothing was done.

    If `answer` is set, the caller grades and stores it and replies with `answered`; else with `reply`.
    A caller who stores each move passes that state as `saved`, and stores `moved` before replying. A page
    that shows any other state is only brought up to date.
    """

    def __init__(
        self, question: Question, setting: Setting, form: Mapping[str, str], saved: PageState | None = None
    ) -> None:
        self._presenter = presenter = presenter_of(question)
        self._action = action = read_action(form, _SharedAction | presenter.actions)
        shown = read_state(form)
        self._asked = asked = Asked(question, setting, state := saved or shown)
        rewinds = isinstance(action, Resume | Retry)
        self._is_stale = saved is not None and (shown != saved or (rewinds and not saved.answered))
        self._response, self._menu, is_final = state.response, None, False
        if not self._is_stale:
            with self._worded():
                self._menu = presenter.menu(asked, action)
                if not self._menu and not isinstance(action, _SharedAction):
                    self._response, is_final = presenter.act(asked, action)
        self.answer = Answer(state.try_number, self._response, state.hint_used) if is_final else None
        self.moved = None if self._response == state.response else self._response
        self.is_hinted = state.hint_used or isinstance(action, Hint)

    def answered(self, stored: Response) -> Markup:
        """The feedback on the stored response, which for a try that was sent twice is the earlier one."""
        state = self._asked.state._replace(answered=True, response=stored)
        return self._changed(state, None if stored == self._response else _ANSWER_STANDS)

    def reply(self, is_answered: Callable[[], bool]) -> Markup:
        """The reply to any other action. `is_answered` is asked before a verdict is shown."""
        if self._is_stale:
            state = self._asked.state
            note = _ANSWER_STANDS if state.answered else _MOVES_STAND
            return self._changed(state, None if isinstance(self._action, Resume) else note)
        with self._worded():
            return _panel(self._menu) if self._menu else self._reply(is_answered)

    def _reply(self, is_answered: Callable[[], bool]) -> Markup:
        asked, action = self._asked, self._action
        question, state = asked.question, asked.state
        match action:
            case Select() | Inspect():
                movable = isinstance(action, Select) and not state.answered
                moves = self._presenter.moves_of(asked, action.card) if movable else []
                return _panel(monster_menu(self._monster(action), moves, question.names))
            case Hint():
                if asked.setting.withheld or not question.hint:
                    raise Refused(msg("There is no hint for this question."))
                return draw(
                    "questions/parts.html", "hint", asked._replace(state=state._replace(hint_used=True))
                )
            case Retry():
                return self._changed(self._open_try(is_new=True))
            case Resume(written):
                response = read_state({"response": written}).response
                return self._changed(self._open_try(is_new=state.answered)._replace(response=response))
            case ChooseOption(option):
                drawn = following(asked, self._revealed(is_answered), option)
                return draw("questions/parts.html", "changed", view_of(asked)._replace(drawn=drawn))
            case Back():
                self._revealed(is_answered)
                return self._changed(state)
            case StepThrough():
                ruling = self._revealed(is_answered).ruling
                names = kinds.kind_of(question).names(question, ruling)
                frames = player_frames(ruling, names, reveal=True, you=kinds.learners_side(question))
                return table(frames=frames, autoplay=True)
        return self._changed(state._replace(response=self._response))

    def _changed(self, state: PageState, note: Text | None = None) -> Markup:
        return changed_parts(self._asked._replace(state=state), note)

    def _open_try(self, *, is_new: bool) -> PageState:
        _, setting, state = self._asked
        if is_new and (setting.withheld or not setting.retries):
            raise Refused(msg("This question can be answered only once."))
        return PageState(state.try_number + state.answered, state.hint_used)

    def _revealed(self, is_answered: Callable[[], bool]) -> Grade:
        question, setting, state = self._asked
        if setting.withheld or not state.answered or not is_answered():
            raise Refused(msg("The ruling is shown once your answer has been graded."))
        return kinds.grade(question, state.response)

    def _monster(self, action: Select | Inspect) -> Monster:
        """The monster as it stands in the frame on show, or else as it last stood."""
        ruling = self._presenter.ruling(self._asked)
        frames = ruling.frames
        if isinstance(action, Inspect) and action.frame is not None:
            shown = moments(ruling, self._asked.question.names)
            if action.frame not in range(len(shown)):
                raise BadAction
            frames = frames[: shown[action.frame][-1] + 1]
        seen = [monster for frame in frames for monster in frame.state.board.monsters]
        for monster in reversed((*self._asked.question.tray, *seen)):
            if monster.id == action.card:
                return monster
        raise BadAction

    @contextmanager
    def _worded(self) -> Iterator[None]:
        try:
            yield
        except IllegalStep as error:
            raise Refused(refusal(error, self._asked.question.names)) from None


def respond(question: Question, setting: Setting, form: Mapping[str, str]) -> Markup:
    """The reply where nothing is stored and the key is no secret, as in a teacher's preview."""
    exchange = Exchange(question, setting, form)
    return exchange.answered(exchange.answer.response) if exchange.answer else exchange.reply(lambda: True)


def _panel(menu: Menu) -> Markup:
    return draw("board/menu.html", "menu_panel", menu)
