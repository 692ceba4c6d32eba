"""Where a set is checked: at once if that is little work, and otherwise by a job."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from webapp import jobs
from webapp.quiz.files import Report, read_file
from webapp.quiz.files.problems import Document
from webapp.quiz.model import DEFAULT_ALLOW
from webapp.web import form_jobs

T = TypeVar("T")

_LIGHT_BYTES = 32 * 1024
_LIGHT_WEIGHT = 60  # a question that needs no search weighs 1


class _Heavy(Exception):
    pass


def worked_out(work: Callable[..., T], *arguments: Any) -> T:
    """`work` changes nothing, and goes through its questions by way of `watched`."""
    try:
        return work(*arguments)
    except _Heavy:
        return form_jobs.run(work, *arguments)


def watched(questions: Sequence[Document], *, solving: bool = True) -> Iterator[Document]:
    """In a job, it reports the progress. In the server, it sends heavy work to a job before it begins."""
    weight = sum(map(_weight, questions)) if solving else len(questions)
    if weight > _LIGHT_WEIGHT and not jobs.in_child():
        raise _Heavy
    for done, question in enumerate(questions):
        jobs.report(done, len(questions))
        yield question


def checked_file(content: bytes, name: str) -> Report:
    """The report has no `quiz`."""
    return (worked_out if len(content) <= _LIGHT_BYTES else form_jobs.run)(_read, content, name)


def _read(content: bytes, name: str) -> Report:
    return replace(read_file(content, name, watched), quiz=None)


def _weight(question: Document) -> int:
    """A rough guess. The question may be one from a file, with its mistakes."""
    if question.get("kind") == "build":
        ways, moves = 2 * len(question.get("allow") or DEFAULT_ALLOW), question.get("moves") or 1
        return int(ways**moves)
    return _LIGHT_WEIGHT + 1 if question.get("kind") == "duel" else 1
