"""What the editor's page can send beside the sandbox's actions."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from webapp.authoring.questions import PuzzleCard
from webapp.engine import Side, Window
from webapp.engine.fields import MAX_TEXT
from webapp.quiz.model import MAX_MOVES, HandCard
from webapp.ui.actions import Action, Index
from webapp.ui.sandbox import MonsterForm, SandboxAction

Name = Annotated[str, Meta(max_length=MAX_TEXT)]


class SaveText(Action, tag="text"):
    """Only carries what was typed, as every action does."""


class Overwrite(Action):
    theirs: str  # the fingerprint of the other tab's version, as this page was shown it


class SaveApart(Action): ...


class PickKind(Action, tag="kind"):
    kind: str


class SetGoal(Action, tag="goal"):
    key: str
    value: Any = None  # None allows anything


class GoalOption(Action):
    name: Name
    on: bool


class Allow(Action):
    name: Name
    on: bool


class Switch(Action):
    key: Literal["phase_moves", "who_may_attack"]
    on: bool


class SetMoves(Action, tag="moves"):
    count: Annotated[int, Meta(ge=1, le=MAX_MOVES)]


class TrayForm(Action): ...


class TrayAdd(MonsterForm): ...


class TrayRemove(Action):
    card: str


class HandAdd(Action):
    card: Name = ""
    when: Literal[Window, ""] = ""


class HandRemove(Action):
    card: HandCard


class PuzzleSide(Action):
    side: Side


class PuzzleAdd(Action):
    side: Side
    card: str = ""
    brings: str = ""


class PuzzleRemove(Action):
    side: Side
    card: PuzzleCard


class PuzzleLp(Action):
    attacker: str = ""
    defender: str = ""


class RenewExpect(Action): ...


class RemoveExpect(Action): ...


class RealCards(Action):
    """The question's cards are to play their effects."""


class HandOver(Action):
    first: Index  # of the moves that a learner could make


class DeleteStep(Action, tag="remove_step"):
    step: Index


class PlayAgain(Action): ...


# The board stays as it is, and a screen reader is not interrupted.
QuietAction = SaveText | Overwrite | SaveApart
# These change what the question asks, and not its game.
TaskAction = (
    PickKind
    | SetGoal
    | GoalOption
    | Allow
    | Switch
    | SetMoves
    | TrayAdd
    | TrayRemove
    | HandAdd
    | HandRemove
    | PuzzleSide
    | PuzzleAdd
    | PuzzleRemove
    | RenewExpect
    | RemoveExpect
)
GameAction = DeleteStep | PlayAgain | PuzzleLp
EditorAction = QuietAction | TaskAction | GameAction | TrayForm | HandOver | RealCards | SandboxAction
