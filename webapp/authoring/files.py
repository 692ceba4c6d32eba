"""A draft from a file, and as one. The format has no place for a board in Set up or for an open chain."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from webapp.i18n import Text, msg
from webapp.quiz.files import Problem, read_file, to_json, to_yaml
from webapp.quiz.files.problems import Document

from .checking import HEAVY, Job, cost_of_one, reporting
from .drafts import Draft
from .fields import as_document
from .questions import DraftQuestion
from .review import review

_LIGHT_BYTES = 32 * 1024  # a larger file takes too long even to parse


@dataclass(frozen=True)
class CheckedFile:
    name: str
    draft: Draft | None  # None if any problem is more than a warning
    problems: Sequence[Problem]


@dataclass(frozen=True)
class Omission:
    question: DraftQuestion
    whole: bool  # or only its open chain
    message: Text


def checked_file(content: bytes, name: str) -> Job[CheckedFile]:
    return Job(partial(_checked, content, name), _cost(content, name))


def omissions(draft: Draft) -> list[Omission]:
    """What an export leaves out."""
    found = []
    for number, question in enumerate(draft.questions, 1):
        if question.attack is None:
            message = msg("Question {number} is left out, because it has no attack yet.", number=number)
            found.append(Omission(question, True, message))
        elif question.stack:
            whole = bool(review(replace(question, stack=None), draft.rules_in_force).errors)
            message = (
                msg("Question {number} is left out, because its chain is still open.", number=number)
                if whole
                else msg("The open chain of question {number} is left out.", number=number)
            )
            found.append(Omission(question, whole, message))
    return found


def as_json(draft: Draft) -> str:
    return to_json(_exported(draft, omissions(draft)))


def as_yaml(draft: Draft) -> str:
    """The draft as a YAML file. What the format cannot hold follows as comments."""
    omitted = omissions(draft)
    text = to_yaml(_exported(draft, omitted))
    for each in omitted:
        remark = f"{each.message}\n{to_yaml(as_document(each.question))}"
        text += "\n" + "".join(f"# {line}\n" for line in remark.splitlines())
    return text


def _exported(draft: Draft, omitted: list[Omission]) -> Document:
    left_out = {each.question.id for each in omitted if each.whole}
    return draft.with_only([each for each in draft.questions if each.id not in left_out]).finished()


def _checked(content: bytes, name: str) -> CheckedFile:
    report = read_file(content, name, reporting, for_draft=True)
    return CheckedFile(
        name, None if report.document is None else Draft.read(report.document), report.problems
    )


def _cost(content: bytes, name: str) -> int:
    """What checking the file will cost, judged by parsing it if it is small."""
    if len(content) > _LIGHT_BYTES:
        return HEAVY
    seen: list[Document] = []

    def look(questions: list[Document]) -> Iterator[Document]:
        seen.extend(questions)
        return iter(())

    read_file(content, name, look)
    return sum(cost_of_one(each.get("kind"), each.get("allow"), each.get("moves")) for each in seen)
