"""A set from its introduction to its score.

Below a set's or an assignment's address, `/<run>/<number>` is a question and `/<run>` the overview.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from flask import redirect, request
from markupsafe import Markup
from werkzeug import Response

from webapp.classroom.versions import Version
from webapp.game import Game
from webapp.i18n import gettext, msg
from webapp.quiz import answers
from webapp.quiz.concepts import CONCEPTS
from webapp.quiz.misconceptions import MISCONCEPTIONS
from webapp.quiz.model import Question, QuizSet
from webapp.quiz.scoring import Score
from webapp.store import NotFound, attempts
from webapp.store.attempts import Attempt
from webapp.store.clocks import NotStarted
from webapp.store.tries import Graded, OutOfTurn
from webapp.ui.questions import Onward, Setting, ask, respond, review, review_try
from webapp.ui.sandbox.view import SandboxView
from webapp.web.boards import reader
from webapp.web.context import database
from webapp.web.learners import ensure_learner

from . import blueprint
from .guides import Walk, guide_to
from .pages import render_page, render_upcoming
from .sitting import ExamFirst, Sitting, sitting_at
from .standing import lesson_after

View = TypeVar("View", bound=Callable[..., Any])


def _route(rest: str, method: str = "GET") -> Callable[[View], View]:
    def register(view: View) -> View:
        for base in ("/quizzes/<set_id>", "/assignments/<int:assignment_id>"):
            blueprint.add_url_rule(base + rest, view_func=view, methods=[method])
        return view

    return register


@blueprint.errorhandler(ExamFirst)
def to_the_exam(exam: ExamFirst) -> Response:
    if request.method == "POST":
        message = msg("You are sitting an exam on this set. Reload the page to get to it.")
        return Response(str(message), 409, mimetype="text/plain")
    return redirect(exam.path)


@_route("")
def resume(**address: Any) -> str | Response:
    sitting = sitting_at(**address)
    attempt = sitting.latest()
    quiz, run = sitting.version(attempt).quiz, attempt.key.run if attempt else 1
    begun = sitting.clock.running_since if sitting.clock else attempt
    if not begun and (quiz.intro or quiz.demo or sitting.is_open_exam) and not sitting.is_closed_exam:
        return _intro(sitting, attempt, guided=True)
    return redirect(_way_on(sitting, quiz, attempt) or f"{sitting.path}/{run}")


@_route("/intro")
def intro(**address: Any) -> str:
    sitting = sitting_at(**address)
    return _intro(sitting, sitting.latest(), guided="guided" in request.args)


@_route("/<int:run>/<int:number>")
def question_page(run: int, number: int, **address: Any) -> str | Response:
    sitting = sitting_at(**address)
    attempt = sitting.attempt(run)
    if (not attempt and run != sitting.new_run()) or sitting.stage in ("before", "out-of-time"):
        return redirect(sitting.path)
    version = sitting.version(attempt)
    question = _question(version.quiz, number)
    tries = attempt.tries_at(question.id) if attempt else ()
    if not tries and question.id in sitting.under_vote():
        return redirect("/live")
    setting = _setting(sitting, version, run, number)
    if tries:
        # An exam has later tries only where two devices were combined, and they do not count.
        board = review_try(question, setting, tries[-1] if setting.retries else tries[0])
    else:
        board = review(question, setting, None) if sitting.is_closed_exam else ask(question, setting)
    return render_page(
        "question",
        sitting=sitting,
        board=board,
        upcoming=_upcoming(sitting, version, run, number + 1) if tries else None,
        quiz=version.quiz,
        run=run,
        number=number,
    )


@_route("/<int:run>/<int:number>", "POST")
def question_action(run: int, number: int, **address: Any) -> str:
    sitting = sitting_at(**address)
    version = sitting.version_shown(run, request.form.get("version", ""))
    question = _question(version.quiz, number)
    if sitting.stage == "before":
        raise NotStarted
    if request.form.get("question", question.id) != question.id:  # the order has changed under the page
        raise OutOfTurn

    def record(try_number: int, graded: Graded) -> answers.Response:
        learner, key = sitting.learner or ensure_learner(), sitting.key(run)
        return attempts.record(
            database(), learner.id, key, question.id, try_number, graded,
            version=version.hash, document=version.document,
        ).response  # fmt: skip

    def is_answered() -> bool:
        attempt = sitting.attempt(run)
        return bool(attempt and attempt.version == version.hash and attempt.tries_at(question.id))

    return respond(
        question,
        _setting(sitting, version, run, number),
        request.form,
        record,
        lambda: sitting.is_closed_exam or is_answered(),
        lambda: _upcoming(sitting, version, run, number + 1),
    )


@_route("/<int:run>")
def overview(run: int, **address: Any) -> str | Response:
    sitting = sitting_at(**address)
    attempt, new_run = sitting.attempt(run), sitting.new_run()
    if (not attempt and run != new_run) or sitting.stage == "before":
        return redirect(sitting.path)
    quiz = sitting.version(attempt).quiz
    tries = attempt.first_tries() if attempt else {}
    wrong = [answer for answer in tries.values() if not answer.correct]
    beliefs, concepts = {each.misconception for each in wrong}, {c for each in wrong for c in each.concepts}
    return render_page(
        "exam" if sitting.is_open_exam or sitting.under_vote() & tries.keys() else "score",
        sitting=sitting,
        quiz=quiz,
        run=run,
        new_run=new_run,
        tries=tries,
        tally=Score.of((each.correct for each in tries.values()), len(quiz.questions)),
        pass_mark=sitting.pass_mark,
        way_on=_way_on(sitting, quiz, attempt, run),
        following=lesson_after(quiz),
        misconceptions=[each for each in MISCONCEPTIONS.values() if each.id in beliefs],
        shaky=[each for each in CONCEPTS.values() if each.id in concepts],
    )


def _intro(sitting: Sitting, attempt: Attempt | None, *, guided: bool) -> str:
    quiz = sitting.version(attempt).quiz
    # A board to try would judge the exam's positions too.
    guide, demo = (None, None) if sitting.is_open_exam else (guide_to(quiz), quiz.demo)
    walk = Walk.of(guide, request.args.get("taken", "")) if guide and guided else None
    return render_page(
        "guided" if walk else "intro",
        sitting=sitting,
        quiz=quiz,
        walk=walk,
        has_guide=guide is not None,
        demo=SandboxView(Game.of(demo)) if demo and not walk else None,
        begun=attempt is not None,
        way_on=_way_on(sitting, quiz, attempt) or sitting.path,
        pass_mark=sitting.pass_mark,
    )


def _way_on(sitting: Sitting, quiz: QuizSet, attempt: Attempt | None, run: int = 1) -> str | None:
    """The first question that is still to be answered."""
    if sitting.stage != "open":
        return None
    answered, run = (attempt.first_tries(), attempt.key.run) if attempt else ({}, run)
    numbers = (number for number, question in enumerate(quiz.questions, 1) if question.id not in answered)
    return next((f"{sitting.path}/{run}/{number}" for number in numbers), None)


def _question(quiz: QuizSet, number: int) -> Question:
    if not 1 <= number <= len(quiz.questions):
        raise NotFound
    return quiz.questions[number - 1]


def _upcoming(sitting: Sitting, version: Version, run: int, number: int) -> Markup:
    """This question ahead of time, if its own page would simply ask it."""
    quiz, learner = version.quiz, sitting.learner
    question = quiz.questions[number - 1] if number <= len(quiz.questions) else None
    if (
        question is None
        or sitting.stage != "open"
        or question.id in sitting.under_vote()
        or (learner and attempts.is_answered(database(), learner.id, sitting.key(run), question.id))
    ):
        return render_upcoming("nothing_upcoming")
    board = ask(question, _setting(sitting, version, run, number))
    return render_upcoming("upcoming_lesson", board, quiz, sitting.path, run, number)


def _setting(sitting: Sitting, version: Version, run: int, number: int) -> Setting:
    path, total = f"{sitting.path}/{run}", len(version.quiz.questions)
    question_id, withheld = version.quiz.questions[number - 1].id, None
    if sitting.is_open_exam:
        withheld = msg("You will see the ruling once your teacher closes the exam.")
    elif question_id in sitting.under_vote():
        withheld = msg("Your class is voting on this question. The ruling is shown once the vote is over.")
    return Setting(
        url=f"{path}/{number}",
        heading=gettext(
            "{number} of {total} · {title}", number=number, total=total, title=version.quiz.title
        ),
        fields={"version": version.hash, "question": question_id},
        onward=Onward(msg("Next"), f"{path}/{number + 1}" if number < total else path),
        retries=sitting.exam_id is None,
        withheld=withheld,
        reader=reader(),
    )
