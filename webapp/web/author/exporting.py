"""A draft as a file. The format has no place for a board in Set up or for an open chain."""

from typing import NamedTuple

from webapp.i18n import Text, msg
from webapp.quiz.files import format_of, to_yaml
from webapp.quiz.files.documents import rules_of
from webapp.quiz.files.problems import Document

from . import drafts
from .review import review


class Omission(NamedTuple):
    question: Document
    whole: bool  # or only its open chain
    message: Text


def omissions(draft: Document) -> list[Omission]:
    found = []
    for number, question in enumerate(draft["questions"], 1):
        if "attack" not in question:
            message = msg("Question {number} is left out, because it has no attack yet.", number=number)
            found.append(Omission(question, True, message))
        elif question.get("stack"):
            whole = bool(review(drafts.without(question, "stack"), rules_of(draft), format_of(draft)).errors)
            message = (
                msg("Question {number} is left out, because its chain is still open.", number=number)
                if whole
                else msg("The open chain of question {number} is left out.", number=number)
            )
            found.append(Omission(question, whole, message))
    return found


def exported(draft: Document) -> Document:
    left_out = {each.question["id"] for each in omissions(draft) if each.whole}
    return drafts.finished(draft | {"questions": [q for q in draft["questions"] if q["id"] not in left_out]})


def yaml_with_omissions(draft: Document) -> str:
    """What is left out follows as comments, so that the file still holds it."""
    text = to_yaml(exported(draft))
    for question, _, message in omissions(draft):
        remark = f"{message}\n{to_yaml(question)}"
        text += "\n" + "".join(f"# {line}\n" for line in remark.splitlines())
    return text
