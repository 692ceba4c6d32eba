"""A question played through, and the kinds that offer choices about it."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import NamedTuple, Protocol

from webapp.engine import Frame, Monster, Ruling, Scenario
from webapp.game import Game
from webapp.i18n import Text
from webapp.quiz.answers import AnswerField, Finding
from webapp.quiz.concepts import Clause, Focus
from webapp.quiz.model import Question
from webapp.wording import Names

# Values by field. In a key, a field that takes one value may accept several; the first is the model answer.
Picks = Mapping[str, tuple[str, ...]]
KeyIn = Callable[[Scenario], Picks | None]  # a question's key in another scenario, if it can be asked there
BelievedKeys = Iterator[tuple[str, Picks]]  # each with the id of its misconception


class Situation(NamedTuple):
    question: Question
    game: Game
    names: Names

    @classmethod
    def of(cls, question: Question) -> "Situation":
        return cls(question, Game.of(question.scenario, question.catalogue), question.names)

    @property
    def ruling(self) -> Ruling:
        return self.game.ruling

    @property
    def attacker(self) -> Monster:
        """The monster of the latest attack, as it declared it."""
        attacker = self.ruling.latest_attack[0].state.attacker
        assert attacker, "a declaration has an attacker"
        return attacker


class Asking(Hashable, Protocol):
    """A module that asks something about a situation, to be answered by picking choices."""

    FOCUS: Focus

    def findings(self, situation: Situation) -> Iterator[Finding]: ...

    def task(self, situation: Situation) -> Text: ...

    def fields(self, situation: Situation) -> tuple[AnswerField, ...]: ...

    def key(self, situation: Situation) -> Picks: ...

    def why(self, situation: Situation, field: str, value: str) -> Text | None:
        """Why this choice does or does not belong to the key."""

    def explanation(self, situation: Situation) -> tuple[Text, ...]:
        """What is said about any answer, right or wrong."""

    def believed_keys(self, situation: Situation, key_in: KeyIn) -> BelievedKeys:
        """The keys that the question would have if a misconception were true."""

    def clause(self, situation: Situation) -> Clause: ...


class ChoiceKind(Asking, Protocol):
    """The module of a whole kind. `marking.ByChoice` makes it a `Kind`."""

    NAME: Text
    SUMMARY: Text
    OWN_KEYS: tuple[str, ...]


def attacks_in(ruling: Ruling) -> int:
    return sum(frame.kind == "declaration" for frame in ruling.frames)


def since_target_was_chosen(ruling: Ruling) -> tuple[Frame, ...]:
    """The frames from the declaration or the latest choice on."""
    start = max(i for i, frame in enumerate(ruling.frames) if frame.kind in ("declaration", "choice"))
    return ruling.frames[start:]
