"""A teacher, a class and its learners on real servers, for faults and benchmarks."""

import json
import re
from collections import Counter
from contextlib import ExitStack, closing
from itertools import cycle, islice, zip_longest
from typing import NamedTuple

from tests.support.learning import response_to
from tests.support.teaching import PASSWORD
from tests.support.wire import Browser, action_form, greeting
from webapp.engine import effect_data
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import check_document
from webapp.quiz.kinds import KINDS
from webapp.quiz.model import Question
from webapp.quiz.moves import move_limit, open_moves
from webapp.store import assignments, classes, open_database, results, sets, teachers


class Task(NamedTuple):
    """One question of an assignment."""

    assignment_id: int
    version: str
    path: str
    question: Question


class Answer(NamedTuple):
    task: Task
    response: dict
    correct: bool

    @property
    def actions(self):
        """What the page sends. The last one is graded."""
        if "moves" not in self.response:
            return [{"do": "answer", "fields": self.response}]
        moves = [_as_action(move) for move in self.response["moves"]]
        return moves if len(moves) == move_limit(self.task.question) else [*moves, {"do": "done"}]

    @property
    def forms(self):
        """A request for each action, as the page sends it after the actions before it."""
        state = {
            "version": self.task.version,
            "question": self.task.question.id,
            "try": 1,
            "hint": "",
            "answered": "",
        }
        forms = []
        for made, action in enumerate(self.actions):
            so_far = {"moves": self.response["moves"][:made]} if made else {}
            forms.append(
                action_form(action, {**state, "response": json.dumps(so_far, separators=(",", ":"))})
            )
        return forms

    @property
    def form(self):
        """The request that is graded."""
        return self.forms[-1]

    def is_graded_in(self, html):
        return f'data-result="{"right" if self.correct else "wrong"}"' in html and "/rule#" in html


def _as_action(move):
    if move["do"] == "summon":
        return {"do": "drop", "from": "tray", "card": move["monster"]["id"], "zone": move["side"]}
    if move["do"] == "leave":
        return {"do": "drop", "from": "field", "card": move["monster"], "zone": "graveyard"}
    return {"do": "effect", "effect": move}


def course_questions(count):
    """The course's questions as documents with new ids, the six kinds in turn while each lasts."""
    course = [
        {"rules": bundled.quiz.rules, **question}
        for bundled in bundled_sets().values()
        for question in bundled.written["questions"]
    ]
    by_kind = ([question for question in course if question["kind"] == kind] for kind in KINDS)
    mixed = [question for row in zip_longest(*by_kind) for question in row if question]
    return [{**question, "id": f"question-{n}"} for n, question in enumerate(islice(cycle(mixed), count))]


class Classroom(ExitStack):
    """Each of its browsers uses the `servers` in turn."""

    def __init__(self, *servers):
        super().__init__()
        self.servers = servers
        url = servers[0].environment.get("MAKIMODOSHI_DATABASE_URL")
        self.db = self.enter_context(closing(open_database(servers[0].data_dir, url)))
        self.teacher = self.browser()
        invitation = re.search(r"/invitation/\S+", greeting(servers[0]))[0]
        self.teacher.open(invitation)
        self.teacher.submit(invitation, name="Ms Ito", password=PASSWORD)
        self.teacher.submit("/teach/classes", name="Friday judges")
        self.teacher_id = teachers.named(self.db, "Ms Ito").id
        [self.group] = classes.of_teacher(self.db, self.teacher_id)
        self._possible = {}

    def browser(self):
        return self.enter_context(closing(Browser(*self.servers)))

    def assign_new_set(self, size):
        report = check_document(
            {"format": 2, "title": "Every kind", "questions": course_questions(size)}, "every-kind"
        )
        own = sets.create(self.db, self.teacher_id, report.document)
        published = sets.publish(self.db, self.teacher_id, own.id, own.revision, report.document)
        return self._assign(own.id, published.version, report.quiz)

    def assign_course(self):
        return [
            task for id_, each in bundled_sets().items() for task in self._assign(id_, each.hash, each.quiz)
        ]

    def _assign(self, set_id, version, quiz):
        self.teacher.submit(f"/teach/classes/{self.group.id}/assignments", set=set_id, mode="lesson")
        id_ = self._assignments()[-1].id
        numbered = enumerate(quiz.questions, 1)
        return [Task(id_, version, f"/assignments/{id_}/1/{n}", question) for n, question in numbered]

    def join(self, count):
        """A browser for each name."""
        learners = {f"Learner {number}": self.browser() for number in range(1, count + 1)}
        for name, browser in learners.items():
            browser.open(f"/join/{self.group.code}")
            browser.submit(f"/join/{self.group.code}", name=name)
            browser.close()
        return learners

    def some_answer(self, task, random):
        """Right six times in ten, else any of the wrong ones."""
        if task.path not in self._possible:
            self._possible[task.path] = kinds.right_response(task.question), _wrong_responses(task.question)
        right, wrong = self._possible[task.path]
        return (
            Answer(task, right, True) if random.random() < 0.6 else Answer(task, random.choice(wrong), False)
        )

    def stored(self):
        """Every stored try, in the form of `as_stored`."""
        return Counter(
            (record.member.name, each.id, record.answer.question_id, record.answer.correct)
            for each in self._assignments()
            for record in results.records(self.db, self.teacher_id, each.id)
        )

    def _assignments(self):
        return assignments.of_class(self.db, self.teacher_id, self.group.id)


def as_stored(given):
    """Counts pairs of a learner's name and an `Answer`."""
    return Counter(
        (name, each.task.assignment_id, each.task.question.id, each.correct) for name, each in given
    )


def _wrong_responses(question):
    if question.kind == "build":
        responses = [{"moves": [effect_data(move)]} for move in open_moves(question, ())]
    else:
        responses = kinds.kind_of(question).likely_responses(question)
    wrong = [response for response in responses if not kinds.grade(question, response).correct]
    return wrong or [response_to(question, right=False)]


def send(browser, answer):
    return browser.send("POST", answer.task.path, answer.form, htmx=True)
