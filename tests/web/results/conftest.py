import pytest

from tests.support import teaching
from tests.support.learning import answer_form, lesson
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import load
from webapp.store import sets


class Course:
    """A class with one assignment."""

    def __init__(self, app, teacher, set_id="first-steps", exam=False, document=None, **terms):
        self.app, self.teacher, self.db = app, teacher, app.extensions["database"]
        self.group = teaching.new_class(teacher)
        if document:
            self.own = sets.create(self.db, teacher.teacher.id, document)
            set_id = self.own.id
            self.publish(document)
        else:
            self.quiz, self.version = lesson(set_id), bundled_sets()[set_id].hash
        self.assignment = teaching.assign(teacher, self.group, set_id, exam, **terms)
        self.path = f"/teach/assignments/{self.assignment.id}"

    def publish(self, document):
        teacher_id, set_id = self.teacher.teacher.id, self.own.id
        revision = sets.get(self.db, teacher_id, set_id).revision
        revision = sets.save_draft(self.db, teacher_id, set_id, revision, document)
        published = sets.publish(self.db, teacher_id, set_id, revision, document)
        self.quiz, self.version = load(document, set_id), published.version

    def join(self, name, client=None, admitted=True):
        return teaching.join(self.app, self.group, name, client, admitted)

    def answer(self, learner, number, right=True, try_number=1, run=1, **fields):
        form = answer_form(self.quiz.questions[number - 1], self.version, right, try_number)
        response = learner.post(f"/assignments/{self.assignment.id}/{run}/{number}", data={**form, **fields})
        assert response.status_code == 200, response.text

    def get(self, rest):
        return self.teacher.get(f"{self.path}/{rest}")


@pytest.fixture
def new_course(web_app, teacher):
    return lambda *args, **options: Course(web_app, teacher, *args, **options)


@pytest.fixture
def course(new_course):
    return new_course()
