"""A small database with something in every table, and a way to read all of it back.

`python -m tests.store.sample` saves it in fixtures/ under this release's number. Run that once for a
release that changes the tables; never change the fixture of an earlier one.
"""

import json
import shutil
import tempfile
from contextlib import closing
from datetime import datetime, timedelta
from importlib.metadata import version as release
from pathlib import Path

from tests.store.school import PASSWORD, Room, answer, new_teacher
from tests.support.grids import cells_of
from webapp.cardlist.files import CardFile
from webapp.cardlist.listed import ListedCard
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.exam_settings import ExamSettings
from webapp.quiz.files import question_document
from webapp.store import (
    assignments,
    attempts,
    cards,
    classes,
    clocks,
    exam_moves,
    jobs,
    learners,
    members,
    open_database,
    practice,
    progress,
    projector,
    results,
    sent_forms,
    sets,
    shares,
    short_links,
    summaries,
    teachers,
    versions,
)
from webapp.store.attempts import AttemptKey
from webapp.store.counts import GuessCounts
from webapp.store.deck_stamps import stamps_of
from webapp.store.opening import FILE_NAME
from webapp.store.tries import Graded

FIXTURES = Path(__file__).parent / "fixtures"
TOKENS = ("token-of-jorg", "token-of-formula")


def _graded(question, response=None):
    response = dict(response or kinds.right_response(question))
    grade = kinds.grade(question, response)
    return Graded(response, grade.correct, grade.concepts, grade.misconception)


def _mistaken(question):
    (field,) = kinds.fields(question)
    tries = (_graded(question, {field.name: [choice.value]}) for choice in field.choices)
    return next(graded for graded in tries if not graded.correct)._replace(hint_used=True)


def populate(db):
    sent_forms.claim(db, "a form")
    jobs.begin(db, "a job")
    short_links.keep(db, {"scenario": '{"name":"Würger 龍"}', "stack": ""}, "an address")
    stamps_of(db, "a deck", {"a note": "a digest"})
    GuessCounts(db).incr("a guess", 60)
    bundled = bundled_sets()["first-steps"]
    build, predict = (next(q for q in bundled.quiz.questions if q.kind == k) for k in ("build", "predict"))
    db.secret_key()
    cards.add(db, [CardFile([ListedCard("Tin Knight", "Zinnritter", "normal", passwords=(7,))], 0, "en")])
    room = Room(db, name="Klasse 7b")
    teacher = room.teacher.id
    colleague = new_teacher(db, "Second teacher", room.teacher).id
    teachers.invite(db, colleague)
    teachers.end_session(db, "an earlier session", timedelta(days=30))
    jorg, formula = (room.join(*pair).learner_id for pair in zip(("Jörg", "=1+1"), TOKENS, strict=True))

    lesson, exam = room.assign("first-steps"), room.assign("first-steps", exam=True)
    for learner, key in ((jorg, AttemptKey("first-steps")), (formula, AttemptKey("first-steps", 1, exam.id))):
        answer(db, learner, build.id, _graded(build), key=key, document=bundled.document)
        answer(db, learner, predict.id, _mistaken(predict), key=key, document=bundled.document)
    answer(db, jorg, predict.id, _graded(predict), 2, AttemptKey("first-steps"), bundled.document)
    assignments.change_settings(db, teacher, exam.id, ExamSettings("Prüfung", 80, 30, True))
    clocks.start(db, formula, assignments.get(db, teacher, exam.id))
    exam_moves.advance(db, formula, exam.id, "puzzle", {}, {"moves": [{"do": "pass"}]})
    assignments.set_closed(db, teacher, exam.id, True)

    draft = {"title": "Unser Quiz", "questions": [question_document(build), question_document(predict)]}
    own = sets.create(db, teacher, draft).id
    sets.set_listed(db, teacher, own, True)
    shares.share(db, teacher, own, colleague)
    for learner, document in ((jorg, draft), (formula, {**draft, "title": "Unser Quiz 🃏"})):
        sets.publish(db, teacher, own, sets.save_draft(db, teacher, own, 1, document), document)
        room.assign(own, bundled=False)
        answer(db, learner, predict.id, _mistaken(predict), key=AttemptKey(own), document=document)
    sets.delete(db, teacher, sets.create(db, teacher, draft).id)

    learners.prefer_rules(db, jorg, "goat")
    practice.record(db, jorg, "seed", 1, _graded(predict), question_document(predict))
    for seed in range(summaries.SAVE_AFTER):
        practice.record(db, jorg, f"seed {seed}", 1, _mistaken(predict), question_document(predict))
    summaries.of_learner(db, jorg)
    shown = projector.show(db, teacher, lesson.id, predict.id, version=bundled.hash)
    projector.vote(db, formula, shown.id, _graded(predict))


def contents(db):
    """What `populate` stored, read through the functions that pages use, as JSON data."""
    teacher = teachers.log_in(db, "Ms Ito", PASSWORD)
    (group,) = classes.of_teacher(db, teacher.id)
    assigned = assignments.of_class(db, teacher.id, group.id)
    grids = [results.grid(db, teacher.id, assignment.id) for assignment in assigned]
    own = sets.of_teacher(db, teacher.id) + sets.of_teacher(db, teacher.id, deleted=True)
    return _plain(
        {
            "secret_key": db.secret_key(),
            "teacher": teacher,
            "teachers": teachers.names(db),
            "class": group,
            "sets": own,
            "publications": [sets.publications(db, teacher.id, each.id) for each in own],
            "titles": {v: versions.document(db, v)["title"] for grid in grids for v in grid.versions},
            "grids": grids,
            "projection": projector.of_class(db, teacher.id, group.id),
            "votes": projector.tally(db, teacher.id, group.id),
            "learners": [_of_learner(db, learners.find(db, token)) for token in TOKENS],
        }
    )


def _of_learner(db, learner):
    return {
        "learner": learner,
        "classes": members.of_learner(db, learner.id),
        "attempts": [attempts.get(db, learner.id, score.key) for score in progress.scores(db, learner.id)],
        "practice": practice.get(db, learner.id, "seed"),
    }


def _plain(value):
    if isinstance(value, results.GridRow):  # what it shows, not how it is packed
        value = {"member": value.member, "cells": cells_of(value), "clock": value.clock}
    elif isinstance(value, assignments.Assignment):
        value = value._asdict()
        value |= vars(value.pop("settings"))
    elif hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.isoformat() if isinstance(value, datetime) else value


if __name__ == "__main__":
    target = FIXTURES / f"{release('makimodoshi')}.sqlite3"
    if target.exists():
        raise SystemExit(f"{target} exists already.")
    with tempfile.TemporaryDirectory() as folder:
        with closing(open_database(Path(folder), None)) as database:
            populate(database)
            target.with_suffix(".json").write_text(json.dumps(contents(database), indent=1) + "\n")
        shutil.copyfile(Path(folder, FILE_NAME), target)
