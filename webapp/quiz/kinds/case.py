"""A question played through, as every kind looks at it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Protocol

from webapp.engine import Frame, Ruling, play
from webapp.i18n import Text
from webapp.quiz.answers import Field, Finding
from webapp.quiz.concepts import Clause
from webapp.quiz.model import Question
from webapp.wording import Names

# Values by field. In a key, a field that takes one value may accept several; the first is the model answer.
Picks = Mapping[str, tuple[str, ...]]


class Case(NamedTuple):
    question: Question
    ruling: Ruling
    names: Names

    @classmethod
    def of(cls, question: Question) -> "Case":
        return cls(question, play(question.scenario), Names(question.scenario, question.tray))


class ChoiceKind(Protocol):
    """The module of a kind that is answered by picking choices: every kind but `build`."""

    def findings(self, case: Case) -> Iterator[Finding]: ...

    def task(self, case: Case) -> Text: ...

    def fields(self, case: Case) -> tuple[Field, ...]: ...

    def key(self, case: Case) -> Picks: ...

    def why(self, case: Case, field: str, value: str) -> Text | None:
        """Why this choice does or does not belong to the key."""

    def explanation(self, case: Case) -> tuple[Text, ...]:
        """What is said about any answer, right or wrong."""

    def misconception(self, case: Case, picks: Picks) -> str | None:
        """What these wrong picks show."""

    def clause(self, case: Case) -> Clause: ...


def since_target_was_chosen(ruling: Ruling) -> tuple[Frame, ...]:
    """The frames from the declaration or the latest choice on."""
    start = max(i for i, frame in enumerate(ruling.frames) if frame.kind in ("declaration", "choice"))
    return ruling.frames[start:]
