"""One round trip of the editor: a question, the sandbox's fields and an action in, the next question out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from webapp.engine import Chain, Monster, Rules, ScenarioError, judge
from webapp.i18n import Text
from webapp.quiz.files.problems import Document
from webapp.quiz.kinds import KINDS
from webapp.wording import Names, refusal

from ..board import Action
from ..board.actions import garbled
from ..errors import Refused
from ..sandbox import history, turns
from ..sandbox.panels import monster_form
from ..sandbox.position import Position, read_position
from ..sandbox.table import Table
from ..sandbox.view import TRAY_TABS, SandboxView
from . import build_controls, build_task, hand, steps
from .drafts import without
from .positions import with_position
from .review import Review, review

# Actions that only carry typed text or settle a conflict; the board stays as it is.
QUIET = ("text", "overwrite", "save_apart")


@dataclass
class Edit:
    """Everything that the editor's templates show."""

    question: Document
    rules: Rules  # the set's
    sandbox: SandboxView
    reworked: bool = False  # the action changed the kind, or what belongs to it

    @property
    def position(self) -> Position:
        return self.sandbox.table.position

    @cached_property
    def review(self) -> Review:
        return review(self.question, self.rules)

    @cached_property
    def tray(self) -> list[Monster]:
        return build_task.tray_of(self.question)

    @cached_property
    def names(self) -> Names:
        return Names(self.position.scenario, self.tray)

    @property
    def steps(self) -> list[Text]:
        return [steps.step_text(step, self.names) for step in self.position.timeline]

    @property
    def can_reopen(self) -> bool:
        return any(isinstance(step, Chain) for step in self.position.timeline[-1:])

    @property
    def movable_steps(self) -> int:
        return 0 if self.position.stack else len(build_task.trailing_moves(self.position))

    @property
    def goal_controls(self) -> build_controls.Groups:
        return build_controls.outcome_controls(self.question, self.position)

    @property
    def detail_controls(self) -> build_controls.Groups:
        return build_controls.detail_controls(self.question, self.position, self.names)

    @property
    def move_controls(self) -> build_controls.Groups:
        return build_controls.move_controls(self.question)


def respond(question: Document, rules: Rules, fields: Mapping[str, str], action: Action) -> Edit:
    """Raises `Refused` with the reason for an action that the game or the format does not allow."""
    if action.do in (*QUIET, "tray_form", "hand_over", *_CHANGES, *steps.CHANGES):
        try:
            question, view = _act(question, fields, action)
        except ScenarioError as error:
            raise Refused(refusal(error)) from None
    else:
        view = turns.respond(fields, action)
    position = view.table.position
    question = build_task.with_distinct_tray(with_position(question, position, rules), position)
    return Edit(question, rules, view, reworked=action.do in _CHANGES)


def _act(question: Document, fields: Mapping[str, str], action: Action) -> tuple[Document, SandboxView]:
    before = after = read_position(fields)
    if action.do in _CHANGES:
        question = _CHANGES[action.do](question, before, action)
    elif action.do in steps.CHANGES:
        after = steps.CHANGES[action.do](before, action, question)
    elif action.do == "hand_over":
        question, after = build_task.hand_over(question, before, action)
    tab = fields.get("tab", TRAY_TABS[0])
    if tab not in TRAY_TABS:
        raise garbled()
    view = SandboxView(Table(after), history.remember(fields.get("past", ""), before, after), tab)
    view.changed = after != before
    view.redraw_tray = view.changed and tab == "effects"
    view.panel = monster_form("tray_add") if action.do == "tray_form" else None
    return question, view


def _pick_kind(question: Document, _position: Position, action: Action) -> Document:
    kind = action.text("kind")
    if kind not in KINDS:
        raise garbled()
    if "goal" in KINDS[kind].own_keys:
        question = build_task.with_first_task(question)
    if "hand" in KINDS[kind].own_keys:
        question = hand.with_first_hand(question)
    return question | {"kind": kind}


def _renew_expect(question: Document, position: Position, _action: Action) -> Document:
    return question | {"expect": judge(position.scenario).to_data()}


_CHANGES: dict[str, Callable[[Document, Position, Action], Document]] = {
    "kind": _pick_kind,
    "renew_expect": _renew_expect,
    "remove_expect": lambda question, _position, _action: without(question, "expect"),
    **build_task.CHANGES,
    **hand.CHANGES,
}
