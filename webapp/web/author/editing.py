"""One round trip of the editor: a question, the sandbox's fields and an action in, the next question out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import msgspec

from webapp import game as moves
from webapp.authoring import tasks
from webapp.authoring.fields import Aspect, as_document, with_aspects
from webapp.authoring.positions import game_of, known_cards, played_again, shelved_scenario, with_game
from webapp.authoring.questions import BLANK, DraftQuestion
from webapp.authoring.review import Review, review
from webapp.engine import IllegalStep, Monster, Rules, Verdict
from webapp.game import Game, IllegalMove, Names, game_data, game_fields, is_automatic, read_fields, read_game
from webapp.i18n import Text, msg
from webapp.quiz.files.problems import Document
from webapp.quiz.kinds import KINDS
from webapp.quiz.model import Goal
from webapp.refusals import Refused
from webapp.ui import sandbox
from webapp.ui.actions import BadAction, Undo, reason_for, typed_number, worded_refusals
from webapp.ui.board.menus import Button, Menu
from webapp.ui.sandbox import Reset, SandboxView, Tray, monster_form, undo
from webapp.web.boards import site
from webapp.wording import step_text

from . import actions, controls
from .actions import EditorAction, GameAction, QuietAction, TaskAction
from .context import read_signed, sign

# What undo restores beside the game. Typed texts have the browser's own undo.
_TASK = (
    Aspect.KIND,
    Aspect.TASK,
    Aspect.HAND,
    Aspect.CARDS,
    Aspect.EFFECTS,
    Aspect.CROSS_CHECK,
    Aspect.SHELVED,
)
_TASK_PURPOSE = "earlier task"  # it is signed, since undo stores it unchecked


@dataclass
class Edit:
    """Everything that the editor's templates show."""

    question: DraftQuestion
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
        return tasks.tray_of(self.question, self.game)

    @cached_property
    def names(self) -> Names:
        return Names(None, (*tasks.monsters_of(self.game), *self.tray))

    @property
    def steps(self) -> list[tuple[Text, bool]]:
        """The steps in words, each with whether it can be removed by itself."""
        return [(step_text(step, self.names), not is_automatic(step)) for step in self.game.timeline]

    @property
    def can_reopen(self) -> bool:
        return bool(self.game.last_chain)

    @property
    def movable_steps(self) -> int:
        return 0 if self.game.chain else len(tasks.trailing_moves(self.game))

    @property
    def goal_controls(self) -> controls.Groups:
        return controls.outcome_controls(self.question, self.game)

    @property
    def detail_controls(self) -> controls.Groups:
        return controls.detail_controls(self.question, self.game, self.names)

    @property
    def aftermath_controls(self) -> controls.Groups:
        return controls.aftermath_controls(self.question)

    @property
    def move_controls(self) -> controls.Groups:
        return controls.move_controls(self.question)

    @property
    def hand(self) -> list[Document]:
        """The cards to tick, in the form in which their buttons send them back."""
        return [as_document(card) for card in self.question.hand]

    @property
    def puzzle_cards(self) -> list[tuple[str, Document]]:
        return [
            (side, as_document(card)) for side, held in (self.question.cards or {}).items() for card in held
        ]


def respond(question: DraftQuestion, rules: Rules, fields: Mapping[str, str], action: EditorAction) -> Edit:
    """Raises `Refused` with the reason for an action that the game or the format does not allow."""
    before = read_fields(fields, known_cards(question), tasks.reserved_ids(question))
    past = fields.get("past", "")
    with worded_refusals(before):
        if isinstance(action, Undo):
            past, earlier = undo.undo(fields, before)
            edited, view = _as_earlier(question, rules, earlier)
        else:
            edited, view = _act(question, rules, before, action)
            edited = with_game(edited, view.game, rules)
        game_fields(view.game)  # a game too large for the page is refused before it is stored
        edited = tasks.with_distinct_tray(edited, view.game)
        if not isinstance(action, Undo | QuietAction):
            task = with_aspects(BLANK, _TASK, of=question)
            changed = task != with_aspects(BLANK, _TASK, of=edited)
            past = undo.remember(
                past, before, view.game, {"task": sign(task, _TASK_PURPOSE)} if changed else None
            )
    view.past, view.tray = past, Tray.read(fields, site().cards).after(action)
    return Edit(edited, rules, view, reworked=isinstance(action, TaskAction))


def _as_earlier(
    question: DraftQuestion, rules: Rules, earlier: Mapping[str, str]
) -> tuple[DraftQuestion, SandboxView]:
    task = read_signed(earlier["task"], _TASK_PURPOSE, DraftQuestion) if "task" in earlier else None
    game = read_fields(earlier, known_cards(task or question))
    # The labels first, since they decide how the game is written.
    question = with_game(replace(question, labels=(task or question).labels), game, rules)
    return with_aspects(question, _TASK, of=task) if task else question, SandboxView(game)


def _act(
    question: DraftQuestion, rules: Rules, game: Game, action: EditorAction
) -> tuple[DraftQuestion, SandboxView]:
    if isinstance(action, QuietAction):
        return question, SandboxView(game, changed=False)
    if isinstance(action, TaskAction):
        return _with_task(question, game, action), SandboxView(game, changed=False)
    if isinstance(action, GameAction):
        return question, SandboxView(_played(question, game, action))
    match action:
        case actions.TrayForm():
            return question, SandboxView(game, panel=monster_form("tray_add"), changed=False)
        case Reset(sure=False) if not game.timeline and game.chain is None:
            return question, SandboxView(game, panel=_before_replacing_the_board(), changed=False)
        case actions.HandOver(first):
            handed_over = tasks.trailing_moves(game)[first:]
            if not handed_over:
                raise BadAction
            question, game = tasks.hand_over(question, game, handed_over)
            return question, SandboxView(game)
        case actions.RealCards():
            question = replace(question, labels=(), plain_moves=False)
            return question, SandboxView(game_of(question, rules))
    return question, sandbox.act(game, action, site())


def _with_task(question: DraftQuestion, game: Game, action: TaskAction) -> DraftQuestion:
    match action:
        case actions.PickKind(kind) if kind in KINDS:
            return tasks.with_kind(question, game, kind)
        case actions.SetGoal(key, value) if key in Verdict._fields:
            return tasks.with_goal_key(question, key, of=_goal({key: value}))
        case actions.GoalOption(name, on):
            return tasks.with_goal_option(question, name, on)
        case actions.Allow(name, on):
            return tasks.with_allowed_move(question, name, on)
        case actions.Switch("phase_moves", on):
            return replace(question, phase_moves=on)
        case actions.Switch("who_may_attack", on):
            return replace(question, who_may_attack=on)
        case actions.SetMoves(count):
            return replace(question, moves=count)
        case actions.TrayAdd(name="") | actions.HandAdd(card="") | actions.PuzzleAdd(card=""):
            raise Refused(msg("Type the card's name first."))
        case actions.TrayAdd():
            return tasks.with_tray_card(question, game, action.monster(site().cards))
        case actions.TrayRemove(card_id):
            return tasks.without_tray_card(question, card_id)
        case actions.HandAdd(name, when):
            return tasks.with_hand_card(question, site().cards.english_name(name), when or None)
        case actions.HandRemove():
            return tasks.without_hand_card(question, action.card)
        case actions.PuzzleSide(side):
            return replace(question, side=side)
        case actions.PuzzleAdd(side, name, brings):
            return tasks.with_puzzle_card(question, side, name, brings)
        case actions.PuzzleRemove():
            return tasks.without_puzzle_card(question, action.side, action.card)
        case actions.RenewExpect():
            return replace(question, expect=_goal(game.ruling.verdict.to_data()))
        case actions.RemoveExpect():
            return replace(question, expect=None)
    raise BadAction


def _played(question: DraftQuestion, game: Game, action: GameAction) -> Game:
    """What the editor can do to a game beyond the sandbox: mend it without playing it all again."""
    match action:
        case actions.DeleteStep(step) if step < len(game.timeline):
            try:
                return game.play(moves.RemoveStep(step))
            except (IllegalMove, IllegalStep) as error:
                reason = reason_for(error, game)
                raise Refused(msg("A later step needs this one. {reason}", reason=reason)) from None
        case actions.PlayAgain() if (shelved := shelved_scenario(question)) and not game.timeline:
            return played_again(shelved, game)
        case actions.PuzzleLp(attacker, defender):
            lp = {"attacker": typed_number(attacker), "defender": typed_number(defender)}
            return read_game(game_data(game) | {"lp": lp}, game.catalogue, game.reserved)
    raise BadAction


def _goal(keys: dict[str, Any]) -> Goal:
    try:
        return msgspec.convert(keys, Goal)
    except msgspec.ValidationError:
        raise BadAction from None


def _before_replacing_the_board() -> Menu:
    button = Button(msg("Replace the board"), Reset(sure=True))
    warning = msg("There are no moves to take back. Replace this question's board with the opening position?")
    return Menu(msg("Reset"), groups={warning: [button]})
