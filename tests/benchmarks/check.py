"""`makimodoshi check` on 1,000 questions against 100."""

from tests.support.classroom import course_questions
from webapp.quiz.files import to_yaml

from .commands import MAKIMODOSHI, in_turns
from .figures import at_most, require


def measure(folder):
    jobs = {count: _job(folder, count) for count in (1000, 100)}
    large, small = in_turns(*jobs.values())
    for count, (_, output) in jobs.items():
        keys = [line for line in output.read_text().splitlines() if line.startswith("question-")]
        require(len(keys) == count, f"{len(keys)} keys for {count} questions")
    yield at_most(
        "Checking 1,000 questions",
        f"{large.seconds:.2f} s",
        f"{small.seconds:.2f} s for 100",
        large.seconds / small.seconds,
        12,
    )


def _job(folder, count):
    questions = [_unique(question, number) for number, question in enumerate(course_questions(count))]
    path = folder / f"set-{count}.yaml"
    path.write_text(to_yaml({"format": 2, "title": "Benchmark", "questions": questions}), encoding="utf-8")
    return [*MAKIMODOSHI, "check", path], folder / f"keys-{count}"


def _unique(question, number):
    """With a DEF of its own, which changes no battle, so that no cache knows it from an earlier copy."""
    first, *others = question["board"]["attacker"]
    board = {**question["board"], "attacker": [{**first, "def": 1000 + number}, *others]}
    return {**question, "board": board}
