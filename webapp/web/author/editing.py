"""One round trip of the editor: a question, the sandbox's fields and an action in, the next question out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from webapp.engine import Monster, Rules
from webapp.game import Game, Names, game_fields, is_automatic, read_fields
from webapp.i18n import Text, msg
from webapp.quiz.files.problems import Document
from webapp.quiz.kinds import KINDS
from webapp.ui.board import Action, Menu
from webapp.ui.board.actions import garbled
from webapp.ui.board.menus import Button
from webapp.ui.board.refusals import worded_refusals
from webapp.ui.sandbox import SandboxAction, act, undo
from webapp.ui.sandbox.panels import monster_form
from webapp.ui.sandbox.tray import Tray
from webapp.ui.sandbox.view import SandboxView
from webapp.web.boards import site
from webapp.wording import step_text

from . import build_controls, build_task, hand, puzzle_task, steps
from .drafts import without
from .positions import is_fought, with_game
from .review import Review, review
from .signing import read_signed, sign

# What undo restores beside the game. Typed texts have the browser's own undo.
_TASK_KEYS = (
    "kind",
    "goal",
    "tray",
    "moves",
    "allow",
    "hand",
    "side",
    "cards",
    "expect",
    "shelved",
    *build_task.SWITCHES,
)
_TASK_PURPOSE = "earlier task"  # it is signed, since undo stores it unchecked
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
    def game(self) -> Game:
        return self.sandbox.game

    @cached_property
    def review(self) -> Review:
        return review(self.question, self.rules)

    @cached_property
    def tray(self) -> list[Monster]:
        return build_task.tray_of(self.question)

    @cached_property
    def names(self) -> Names:
        return Names(None, (*build_task.monsters_of(self.game), *self.tray))

    @property
    def steps(self) -> list[tuple[Text, bool]]:
        """Each with whether it can be removed. What follows from a battle goes only with that battle."""
        return [(step_text(step, self.names), not is_automatic(step)) for step in self.game.timeline]

    @property
    def can_reopen(self) -> bool:
        return bool(self.game.last_chain)

    @property
    def movable_steps(self) -> int:
        return 0 if self.game.chain else len(build_task.trailing_moves(self.game))

    @property
    def goal_controls(self) -> build_controls.Groups:
        return build_controls.outcome_controls(self.question, self.game)

    @property
    def detail_controls(self) -> build_controls.Groups:
        return build_controls.detail_controls(self.question, self.game, self.names)

    @property
    def aftermath_controls(self) -> build_controls.Groups:
        return build_controls.switch(
            self.question,
            "who_may_attack",
            msg("Learners say"),
            (msg("What the monster that cancelled may do"), msg("Who may still attack")),
        )

    @property
    def move_controls(self) -> build_controls.Groups:
        return build_controls.move_controls(self.question)


def respond(question: Document, rules: Rules, fields: Mapping[str, str], action: Action) -> Edit:
    """Raises `Refused` with the reason for an action that the game or the format does not allow."""
    before, past = read_fields(fields, reserved=build_task.reserved_ids(question)), fields.get("past", "")
    with worded_refusals(before):
        if action.do == "undo":
            past, earlier = undo.undo(fields, before)
            view = SandboxView(read_fields(earlier))
            edited = _with_task(with_game(question, view.game, rules), earlier.get("task"))
        else:
            edited, view = _act(question, before, action)
            edited = with_game(edited, view.game, rules)
        game_fields(view.game)  # a game too large for the page is refused before it is stored
        edited = build_task.with_distinct_tray(edited, view.game)
        if action.do not in ("undo", *QUIET):
            task = _task(question)
            also = {"task": sign(task, _TASK_PURPOSE)} if _task(edited) != task else None
            past = undo.remember(past, before, view.game, also)
    view.past, view.tray = past, Tray.read(fields, site().cards)
    if view.tray_replaced:
        view.tray = view.tray.after(action.typed(SandboxAction))
    return Edit(edited, rules, view, reworked=action.do in _CHANGES)


def _act(question: Document, game: Game, action: Action) -> tuple[Document, SandboxView]:
    if action.do in QUIET:
        return question, SandboxView(game, changed=False)
    if action.do == "reset" and not (game.timeline or game.chain is not None or action.data.get("sure")):
        return question, SandboxView(game, panel=_before_replacing_the_board(), changed=False)
    if action.do == "tray_form":
        return question, SandboxView(game, panel=monster_form("tray_add"), changed=False)
    if action.do in _CHANGES:
        return _CHANGES[action.do](question, game, action), SandboxView(game, changed=False)
    if action.do in steps.CHANGES:
        return question, SandboxView(steps.CHANGES[action.do](game, action, question))
    if action.do == "puzzle_lp":
        return question, SandboxView(puzzle_task.with_lp(game, action))
    if action.do == "hand_over":
        question, game = build_task.hand_over(question, game, action)
        return question, SandboxView(game)
    return question, act(game, action.typed(SandboxAction), site())


def _before_replacing_the_board() -> Menu:
    button = Button(msg("Replace the board"), {"do": "reset", "sure": True})
    warning = msg("There are no moves to take back. Replace this question's board with the opening position?")
    return Menu(msg("Reset"), groups={warning: [button]})


def _task(question: Document) -> Document:
    return {key: question[key] for key in _TASK_KEYS if key in question}


def _with_task(question: Document, signed_task: str | None) -> Document:
    if signed_task is None:
        return question
    task: Document = read_signed(signed_task, _TASK_PURPOSE)
    return without(question, *_TASK_KEYS) | task


def _pick_kind(question: Document, game: Game, action: Action) -> Document:
    kind = action.text("kind")
    if kind not in KINDS:
        raise garbled()
    if "goal" in KINDS[kind].own_keys:
        question = build_task.with_first_task(question)
    if "hand" in KINDS[kind].own_keys:
        question = hand.with_first_hand(question)
    if kind == "aftermath" and is_fought(game):
        question = question | {"who_may_attack": True}
    return question | {"kind": kind}


def _renew_expect(question: Document, game: Game, _action: Action) -> Document:
    return question | {"expect": game.ruling.verdict.to_data()}


_CHANGES: dict[str, Callable[[Document, Game, Action], Document]] = {
    "kind": _pick_kind,
    "renew_expect": _renew_expect,
    "remove_expect": lambda question, _game, _action: without(question, "expect"),
    **build_task.CHANGES,
    **hand.CHANGES,
    **puzzle_task.CHANGES,
}
