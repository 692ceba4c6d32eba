"""What the rest of the program may ask of a kind of question, and what every kind says of rule sets."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from webapp.engine import Rules, Ruling
from webapp.game import Names
from webapp.i18n import Text, msg
from webapp.quiz.answers import AnswerField, BadResponse, Finding, Grade, Response
from webapp.quiz.model import Question

IN_FORCE: dict[Rules, Text] = {
    "wiki": msg("Wiki rules apply."),
    "tournament": msg("Tournament rules apply."),
    "goat": msg("Goat rules apply."),
    "edison": msg("Edison rules apply."),
}
_RIGHT_UNDER: dict[Rules, Text] = {
    "wiki": msg("Your answer would be right under wiki rules."),
    "tournament": msg("Your answer would be right under tournament rules."),
    "goat": msg("Your answer would be right under Goat rules."),
    "edison": msg("Your answer would be right under Edison rules."),
}


def accepted_elsewhere(rule_sets: Iterable[Rules]) -> tuple[Text, ...]:
    return tuple(_RIGHT_UNDER[rules] for rules in rule_sets)


class Kind(ABC):
    """A kind of question. Apart from `findings`, every method expects a question that has a key."""

    name: Text
    summary: Text  # tells a teacher what learners do
    own_keys: tuple[str, ...] = ()  # the keys of a question in a file that only this kind has
    # The learner plays on from the question's scenario, and the key is one solution among several.
    answered_by_moves = False
    has_opponent = False  # whose moves the server makes

    @abstractmethod
    def findings(self, question: Question) -> Iterator[Finding]:
        """What is wrong with a question whose scenario is legal."""

    @abstractmethod
    def task(self, question: Question) -> Text: ...

    def task_on_board(self, question: Question) -> Text:
        """The task beside a board that shows its goal."""
        return self.task(question)

    @abstractmethod
    def rules_matter(self, question: Question) -> bool:
        """Whether another rule set would grade some answer differently, or rule otherwise on what happens."""

    @abstractmethod
    def grade(self, question: Question, response: Response) -> Grade:
        """Grades a response, or raises `BadResponse` if it is malformed or illegal."""

    @abstractmethod
    def describe(self, question: Question, response: Response) -> Text:
        """The response in a line, without saying whether it is right. Raises `BadResponse`."""

    @abstractmethod
    def right_response(self, question: Question) -> Response: ...

    @abstractmethod
    def likely_responses(self, question: Question) -> Iterator[Response]:
        """Right and wrong responses that learners may give, and all of them where they are few."""

    def is_right(self, question: Question, response: Response) -> bool:
        """Whether this answer would be graded as right if it were given today."""
        try:
            return self.grade(question, response).correct
        except BadResponse:
            return False

    def key_under(self, question: Question, rules: Rules) -> Text | None:
        """The key of those rules in a line, if they ask the same question and answer it otherwise."""
        return None

    def fields(self, question: Question) -> tuple[AnswerField, ...]:
        """What the learner fills in."""
        return ()

    def names(self, question: Question, ruling: Ruling) -> Names:
        """The monsters' names in the ruling of a grade."""
        return question.names

    def givens(self, question: Question) -> list[tuple[Text, Text]]:
        """What a still board leaves out, each with its label."""
        return []

    def effort(self, question: Question) -> int:
        """How much searching `findings` takes, in the unit of `solver.BUDGET`."""
        return 0
