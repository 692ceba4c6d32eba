"""Records answers to puzzles as release 0.2.0 (2176521) stored them, with what it showed for each.

Run it only on that release: `PYTHONPATH=<its checkout> python record.py > answers.jsonl`.
"""

import json
from dataclasses import replace
from random import Random

from webapp.quiz.puzzles.bundled import bundled_puzzles

from webapp.engine import step_data
from webapp.quiz import kinds
from webapp.quiz.files import check_question, load_stored_question, stored_question
from webapp.quiz.puzzles.generator import generate
from webapp.quiz.puzzles.lines import start

# Those that have been mended since, or whose players have gained a choice.
BUNDLED = """
    bait-and-switch hold-your-fire the-smallest-finishes-it patience-pays each-to-its-own duck-then-stand
    reinforcements-can-wait cut-down-to-size-later dont-clear-the-way one-trap-two-attacks let-them-commit
    spring-the-trap-first stay-on-target wait-for-the-hero the-second-line used-then-spent
""".split()  # noqa: SIM905
# Book of Moon now ends the boost of Rush Recklessly.
CORRECTED = {
    "id": "corrected",
    "kind": "duel",
    "side": "attacker",
    "lp": {"defender": 1400},
    "board": {
        "attacker": [{"id": "a1", "name": "Dark Magician"}, {"id": "a2", "name": "Celtic Guardian"}],
        "defender": [{"id": "d1", "name": "Battle Ox"}],
    },
    "attack": {"by": "a1", "target": "d1"},
    "cards": {"attacker": ["Book of Moon"], "defender": ["Rush Recklessly"]},
}


def record(name, question, random, guesses=3):
    document = stored_question(question)
    question = load_stored_question(document, "wiki")
    lines = [start(question).played_out(), *(guessed(start(question), random) for _ in range(guesses))]
    answers = {json.dumps(line.response): answer(question, line) for line in lines}
    return {"name": name, "question": document, "answers": list(answers.values())}


def guessed(line, random):
    while not line.is_over:
        line = line.then(random.randrange(len(line.position.moves))).answered()
    return line


def answer(question, line):
    game = line.position.game
    return {
        "response": line.response,
        "correct": kinds.grade(question, line.response).correct,
        "mistake": line.mistake and len(line.mistake.after.own_plies),
        "timeline": [step_data(step) for step in game.timeline],
        "lp": game.ruling.state.lp,
    }


def questions():
    for quiz in bundled_puzzles().values():
        for puzzle in (each for each in quiz.questions if each.id in BUNDLED):
            yield f"puzzle:{puzzle.id}", replace(puzzle, prompt=None)
    for rules, seed, number in (("goat", 1, 4), ("edison", 2, 7), ("wiki", 3, 10), ("tournament", 4, 8)):
        yield (
            f"endless:{rules}:{seed}:{number}",
            generate(1 + (number - 1) // 3, rules, seed * 10**4 + number),
        )
    yield "daily:2026-12-28", generate(2, ("wiki", "tournament", "goat", "edison")[739978 % 4], -739978)
    yield "corrected", check_question(CORRECTED, "tournament")[0]


if __name__ == "__main__":
    chance = Random(1)
    for name, question in questions():
        print(json.dumps(record(name, question, chance), separators=(",", ":")))
