"""A set for an exam, in which fresh questions take the place of those that anyone can look up."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from webapp.classroom.versions import Version
from webapp.i18n import msg
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import as_draft
from webapp.quiz.likeness import is_public
from webapp.quiz.model import QuizSet
from webapp.quiz.practice.alike import fresh_alike
from webapp.store import Database, versions

from .checking import HEAVY, Job, reporting
from .drafts import Draft, new_id
from .own_sets import OwnSets
from .publishing import CheckedSet, checked_draft, publish
from .questions import DraftQuestion

_LONGEST_TITLE = 60  # of the set, so that the copy's is no longer than a title may be


class FreshSet(NamedTuple):
    draft: Draft
    checked: CheckedSet


def with_fresh_questions(db: Database, version: Version) -> Job[FreshSet]:
    """The job that makes a copy of the set with every public question replaced. It raises `NotReady`."""
    quiz = version.quiz
    if lesson := bundled_sets().get(quiz.id):
        # A lesson's introduction teaches what the exam asks.
        draft = replace(Draft.read(lesson.written), intro=None, demo=None)
    else:
        draft = Draft.read(as_draft(versions.document(db, version.hash)))
    titles = {code: quiz.title.render(code)[:_LONGEST_TITLE] for code in quiz.title.languages}
    title = {code: msg("{title} (fresh questions)", title=each).render(code) for code, each in titles.items()}
    return Job(partial(_freshened, replace(draft, title=title, lesson=None), quiz), HEAVY)


def publish_fresh(own_sets: OwnSets, fresh: FreshSet) -> str:
    """Makes it a published set of the teacher's, which is not listed, and returns its id."""
    own = own_sets.get(own_sets.create(fresh.draft))
    publish(own_sets, own, fresh.checked)
    return own.id


def _freshened(draft: Draft, quiz: QuizSet) -> FreshSet:
    questions = []
    for written, question in zip(draft.questions, reporting(quiz.questions), strict=True):
        if is_public(question):
            fresh = draft.following_rules(DraftQuestion.of(fresh_alike(question)))
            questions.append(replace(fresh, id=new_id()))  # its own id holds its seed
        else:
            questions.append(written)
    draft = draft.with_only(questions)
    return FreshSet(draft, checked_draft(draft, quiz.id))
