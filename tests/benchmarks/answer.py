"""First tries of class members at the whole course, graded and durably stored."""

from random import Random

from tests.support.classroom import Classroom, as_stored
from tests.support.servers import Server

from .figures import require
from .throughput import ROUNDS, against_bare_route, prepared

_LEARNERS_A_ROUND = 10


def measure(folder):
    random = Random(1)
    with Server(folder / "data") as server, Classroom(server) as classroom:
        tasks = classroom.assign_course()
        learners = classroom.join((ROUNDS + 1) * _LEARNERS_A_ROUND)
        groups = (list(learners)[number :: ROUNDS + 1] for number in range(ROUNDS + 1))
        rounds = [
            [(name, classroom.some_answer(task, random)) for task in tasks for name in g] for g in groups
        ]
        batches = [
            [
                prepared(learners[name], server, answer.task.path, answer.form, htmx=True)
                for name, answer in answers
            ]
            for answers in rounds
        ]
        figure, replies = against_bare_route("A graded answer, durably stored", server, folder, batches, 0.04)
        given = [pair for answers in rounds for pair in answers]
        for (_, answer), html in zip(given, replies, strict=True):
            require(answer.is_graded_in(html), f"{answer.task.question.id} came back without its grade")
        require(classroom.stored() == as_stored(given), "the answers are not stored once each")
    yield figure
