"""A teacher's pages on large sets, opened for the first time and again: what their caches save."""

from statistics import median

from tests.support.classroom import Classroom, course_questions
from tests.support.servers import Server
from webapp.quiz.bundled import written_puzzles
from webapp.quiz.files import load, pinned
from webapp.quiz.published_keys import record_keys
from webapp.store import sets

from .figures import at_most, require

_ROWS_OF_A_PAGE = 25


def measure(folder):
    questions = course_questions(1000)
    # Every set begins with the same easy page, so that its rows cost the same on each visit.
    easy = [each for each in questions if each["kind"] == "predict"][:_ROWS_OF_A_PAGE]
    others = [each for each in questions if each not in easy]
    with Server(folder / "data") as server, Classroom(server) as classroom:
        for path in (f"/teach/sets/{_published(classroom, easy)}", "/teach/bank?q=ox"):
            classroom.teacher.open(path)
        large = _published(classroom, easy + others)
        yield _figure(
            "The page of a set of 1,000 questions", classroom, f"/teach/sets/{large}", "data-differs"
        )
        yield _figure("A search of the bank with that set", classroom, "/teach/bank?q=ox", "data-entry")
        by_topic = f"/teach/bank?source={large}&topic=cancelling"
        yield _figure("A search of that set by topic", classroom, by_topic, "data-entry")
        puzzles = _published(classroom, easy + written_puzzles(4)["questions"], with_keys=True)
        yield _figure("The page of a set with puzzles", classroom, f"/teach/sets/{puzzles}", "data-differs")


def _published(classroom, questions, with_keys=False):
    owner, draft = (
        (classroom.db, classroom.teacher_id),
        {"format": 2, "title": "Many", "questions": questions},
    )
    set_id = sets.create(*owner, draft).id
    sets.publish(*owner, set_id, 1, draft, record_keys(load(pinned(draft), set_id)) if with_keys else None)
    return set_id


def _figure(work, classroom, path, hook):
    replies = [classroom.teacher.open(path) for _ in range(6)]
    require(all(hook in reply.text for reply in replies), f"{path} lacks {hook}")
    first, *later = (1000 * reply.seconds for reply in replies)
    again = median(later)
    return at_most(f"{work}, again", f"{again:.0f} ms", f"{first:.0f} ms the first time", again / first, 0.5)
