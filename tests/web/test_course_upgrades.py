"""A release may change the course. Nobody loses progress by that, and no class loses its results."""

import csv
import io
import shutil
from types import SimpleNamespace

import pytest

from tests.released.recording import FIXTURES
from tests.store.sample import FIXTURES as DATABASES
from tests.store.sample import TOKENS
from tests.store.school import PASSWORD
from tests.support import teaching
from tests.support.clients import Duel, attribute_values, text_of
from tests.support.learning import answer, lesson, play_through
from webapp.classroom.visibility import viewer_of
from webapp.learning.course import progress_of
from webapp.paths import QUIZZES
from webapp.quiz import bundled
from webapp.quiz.files import load, read_file
from webapp.quiz.files.reading import read_trusted
from webapp.quiz.key_changes import same_question
from webapp.store import assignments, attempts, classes, learners, teachers
from webapp.store.opening import FILE_NAME


@pytest.fixture
def release(monkeypatch):
    """Makes the files in a folder the course."""

    def release(folder):
        monkeypatch.setattr(bundled, "QUIZZES", folder)
        bundled.bundled_sets.cache_clear()

    yield release
    bundled.bundled_sets.cache_clear()


@pytest.fixture(params=["from 0.1.0", "a lesson added and a question reworded"])
def courses(request, tmp_path):
    """The folders of the course before and after."""
    if request.param == "from 0.1.0":
        return FIXTURES / "0.1.0" / "quizzes", QUIZZES
    later = shutil.copytree(QUIZZES, tmp_path / "later")
    text = (later / "first-steps.yaml").read_text(encoding="utf-8")
    (later / "added.yaml").write_text(text.replace("lesson: 2", "lesson: 0"), encoding="utf-8")
    reworded = text.replace("    hint:\n      en: ", "    hint:\n      en: Look again. ", 1)
    assert reworded != text
    (later / "first-steps.yaml").write_text(reworded, encoding="utf-8")
    return QUIZZES, later


def sheet(teacher, assignment, name="results.csv"):
    response = teacher.get(f"/teach/assignments/{assignment.id}/{name}")
    assert response.status_code == 200
    return list(csv.reader(io.StringIO(response.data.decode("utf-16")), delimiter="\t"))


def open_every_link_of_the_grid(teacher, assignment):
    base = f"/teach/assignments/{assignment.id}/"
    links = [
        link for link in attribute_values(teacher.get(base + "results").text, "href") if "question=" in link
    ]
    assert links
    for link in links:
        assert teacher.get(link if link.startswith("/") else base + link).status_code == 200, link


def runs_of(app, client, set_id="first-steps"):
    db = app.extensions["database"]
    with client.session_transaction() as session:
        viewer = viewer_of(db, session["learner"])
    return next(each for each in progress_of(db, viewer).lessons if each.quiz.id == set_id)


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("0.1.0/quizzes/*.yaml")), ids=lambda path: path.stem)
def test_the_released_questions_are_still_in_the_course_with_their_keys(path):
    """Assignments name a lesson by its id, and results stay in their column only for the same question."""
    released = load(read_trusted(path.read_bytes(), path.name), path.stem)
    today = {question.id: question for question in lesson(path.stem).questions}
    # That one showed Decoy Dragon opening a window, which the card does not do.
    corrected = ["small-dragon-big-friend"] if path.stem == "which-cards-answer" else []
    assert [old.id for old in released.questions if not same_question(old, today[old.id])] == corrected


def test_the_course_is_in_format_2():
    assert {each.written["format"] for each in bundled.bundled_sets().values()} == {2}


def test_learners_keep_their_runs_and_go_on(web_app, release, courses):
    release(courses[0])
    old, (begun, failed, passed) = lesson(), (web_app.test_client() for _ in range(3))
    answer(begun, "/quizzes/first-steps/1/1", old.questions[0])
    play_through(failed, "/quizzes/first-steps", old, wrong=range(1, 7))
    play_through(passed, "/quizzes/first-steps", old, wrong=[2])
    pages = ["/quizzes/first-steps/1", "/quizzes/first-steps/1/1", "/progress"]

    def seen():
        return [
            (
                runs_of(web_app, each)._replace(quiz=None),
                [attribute_values(each.get(p).text, "data-result") for p in pages],
            )
            for each in (begun, failed, passed)
        ]

    before, old_hash = seen(), bundled.bundled_sets()["first-steps"].hash
    release(courses[1])
    assert bundled.bundled_sets()["first-steps"].hash != old_hash
    assert seen() == before
    assert [runs_of(web_app, each).passed for each in (begun, failed, passed)] == [False, False, True]

    assert begun.get("/quizzes/first-steps").location == "/quizzes/first-steps/1/2"
    for number, question in enumerate(old.questions[1:], 2):
        answer(begun, f"/quizzes/first-steps/1/{number}", question)
    play_through(failed, "/quizzes/first-steps", lesson(), run=2)
    assert [runs_of(web_app, each).best.percent for each in (begun, failed)] == [100, 100]


@pytest.mark.parametrize("exam", [False, True], ids=["practice", "exam"])
def test_a_class_keeps_one_column_a_question_and_goes_on(web_app, teacher, release, courses, exam):
    release(courses[0])
    group, old = teaching.new_class(teacher), lesson()
    assignment = teaching.assign(teacher, group, exam=exam)
    base = f"/assignments/{assignment.id}/1"
    ana, bo = (teaching.join(web_app, group, name) for name in ("Ana", "Bo"))
    answer(ana, f"{base}/1", old.questions[0], right=False)
    answer(ana, f"{base}/2", old.questions[1])
    before = sheet(teacher, assignment), sheet(teacher, assignment, "answers.csv")

    release(courses[1])
    assert (sheet(teacher, assignment), sheet(teacher, assignment, "answers.csv")) == before
    answer(ana, f"{base}/3", old.questions[2])
    answer(bo, f"{base}/1", lesson().questions[0])
    for _ in range(1 + exam):
        heading, *rows = sheet(teacher, assignment)
        assert heading == before[0][0]
        first = heading.index("Question 1")
        assert [row[first : first + 3] for row in rows] == [["0", "1", "1"], ["1", "", ""]]
        open_every_link_of_the_grid(teacher, assignment)
        if exam:
            teaching.set_closed(teacher, assignment)
    assert attribute_values(ana.get(f"{base}/1").text, "data-result") == ["wrong"]


def test_a_vote_counts_in_a_run_that_began_on_the_earlier_course(web_app, teacher, release, courses):
    release(courses[0])
    group = teaching.new_class(teacher)
    assignment = teaching.assign(teacher, group)
    ana = teaching.join(web_app, group, "Ana")
    answer(ana, f"/assignments/{assignment.id}/1/2", lesson().questions[1])

    release(courses[1])
    question = lesson().questions[0]
    projector = Duel(teacher, f"/teach/assignments/{assignment.id}/projector").act(
        "show", question=question.id
    )
    answer(ana, "/live", question)
    projector.act("stop")  # until then, the lesson's page withholds the ruling
    heading, row = sheet(teacher, assignment)
    assert row[heading.index("Question 1")] == "1"
    assert attribute_values(ana.get(f"/assignments/{assignment.id}/1/1").text, "data-result") == ["right"]


@pytest.fixture
def school(data_dir, database_url, make_app):
    """The database that 0.1.0 wrote: a lesson begun, a closed exam, and a question on the projector."""
    if database_url:
        pytest.skip("the released database is a SQLite file")
    data_dir.mkdir(exist_ok=True)
    shutil.copyfile(DATABASES / "0.1.0.sqlite3", data_dir / FILE_NAME)
    app = make_app()
    db, teacher, jorg = app.extensions["database"], app.test_client(), app.test_client()
    teaching.sign_in(teacher, password=PASSWORD)
    with jorg.session_transaction() as session:
        session["learner"] = TOKENS[0]
    teacher_id = teachers.named(db, "Ms Ito").id
    assigned = assignments.of_class(db, teacher_id, classes.of_teacher(db, teacher_id)[0].id)
    return SimpleNamespace(db=db, teacher=teacher, jorg=jorg, lesson=assigned[0], exam=assigned[1])


def test_the_released_database_goes_on_under_todays_course(school):
    path = FIXTURES / "0.1.0" / "quizzes" / "first-steps.yaml"
    old = read_file(path.read_bytes(), path.name).quiz
    for assignment in (school.lesson, school.exam):
        heading, *rows = sheet(school.teacher, assignment)
        assert [title for title in heading if title.startswith("Question")] == [
            f"Question {number}" for number in range(1, len(old.questions) + 1)
        ]
        assert ["1", "2"] in [row[1:3] for row in rows]
        open_every_link_of_the_grid(school.teacher, assignment)
    projector = school.teacher.get(f"/teach/assignments/{school.lesson.id}/projector")
    assert "1 of 2 has answered." in text_of(projector.text)

    onward = school.jorg.get(f"/assignments/{school.lesson.id}").location
    answer(school.jorg, onward, old.questions[int(onward.split("/")[-1]) - 1])
    run = attempts.latest(school.db, learners.find(school.db, TOKENS[0]).id, "first-steps")
    assert (run.key.run, len(run.scoring_tries())) == (1, 3)
