"""Reads a file or a document from end to end, and gathers every problem on the way."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import chain, count
from pathlib import PureWindowsPath

from webapp.engine import Rules
from webapp.i18n import msg
from webapp.quiz.kinds import kind_of
from webapp.quiz.model import Question
from webapp.quiz.solver import BUDGET

from . import format_1
from .checks import load_checked, scenario_problems
from .decoding import decode
from .documents import load_set, rules_of
from .left_out import effects_left_out
from .problems import Document, Path, Problem, Report, Unreadable, excerpt
from .readers import Notes
from .scenario_schema import SCENARIO
from .schema import read_question, read_set
from .tree import FileNode, tree_of
from .words import closest

# Given the questions, it hands them out to be checked, and so sees how far the check is.
Watch = Callable[[list[Document]], Iterable[Document]]

_SET_BUDGET = 15 * BUDGET
_TOO_MUCH_SEARCH = msg(
    "The “build” questions up to here took too long to solve, so checking stops. Allow fewer moves or fewer "
    "kinds of move in them, or split the set."
)
_TOO_MANY_PUZZLES = msg(
    "The puzzles up to here took too long to work out, so checking stops. Take cards or monsters out of "
    "them, or split the set."
)


def read_file(content: bytes, name: str, watch: Watch = iter, *, for_draft: bool = False) -> Report:
    """Reads and checks a YAML or JSON file, whose name without folder and ending is the set's id.

    With `for_draft`, a question without a solution is only warned of, since the editor can mend it.
    """
    notes = Notes()
    try:
        text, warnings = decode(content)
        notes.problems += warnings
        root, doubts = format_1.parse(text, name)
        for doubt in doubts:
            notes.add(doubt.message, doubt.line, doubt.path, doubt.warning)
        return _report(root, _set_id(name), notes, watch, for_draft)
    except Unreadable as error:
        return Report(None, None, (*_in_order(notes), error.problem))


def read_trusted(content: bytes, name: str) -> Document:
    """The document of a file that is known to be sound, without asking the engine."""
    notes = Notes()
    try:
        text, _ = decode(content)
        root, _ = format_1.parse(text, name)
        document = format_1.upgraded(_document(root, notes))
    except Unreadable as error:
        notes.problems.append(error.problem)
    if notes.problems:
        raise ValueError(f"{name}:{notes.problems[0].line}: {notes.problems[0].message}")
    return document


def check_document(document: Document, set_id: str, watch: Watch = iter) -> Report:
    """Checks a document that came from no file."""
    notes = Notes()
    try:
        return _report(tree_of(document), set_id, notes, watch)
    except Unreadable as error:
        return Report(None, None, (*notes.problems, error.problem))


def tidied(document: Document) -> Document | None:
    """The document in its standard spelling, without asking the engine, or None if its shape is wrong."""
    notes = Notes()
    try:
        tidy = _document(tree_of(document), notes)
    except Unreadable:
        return None
    return None if notes.errors else format_1.upgraded(tidy)


def check_question(question: Document, rules: Rules) -> tuple[Question | None, tuple[Problem, ...]]:
    """Checks one question of a set with these rules. The problems' paths start inside it."""
    notes = Notes()
    try:
        data = read_question(tree_of(question), (), notes)
    except Unreadable as error:
        return None, (*notes.problems, error.problem)
    if notes.problems:
        return None, tuple(notes.problems)
    loaded, problems = load_checked({"id": "q1"} | data, rules)
    problems += effects_left_out(loaded) if loaded else ()
    return loaded if all(problem.warning for problem in problems) else None, tuple(problems)


def _set_id(name: str) -> str:
    # Windows paths part at either slash, and some browsers upload a file under its whole path.
    return PureWindowsPath(name).stem


def _document(root: FileNode, notes: Notes) -> Document:
    document = read_set(root, notes)
    _note(format_1.later_keys(document), (), notes)
    taken = {question.get("id") for question in document.get("questions", ())}
    for index, question in enumerate(document.get("questions", ())):
        if "id" not in question:
            candidates = chain([f"q{index + 1}"], (f"q{index + 1}-{suffix}" for suffix in count(2)))
            document["questions"][index] = {"id": next(c for c in candidates if c not in taken)} | question
    return document


def _report(root: FileNode, set_id: str, notes: Notes, watch: Watch, for_draft: bool = False) -> Report:
    written = _document(root, notes)
    document = format_1.upgraded(written)
    # The engine only sees what has the right shape, and nothing if the set's rules are in doubt.
    errors = [problem.path for problem in notes.problems if not problem.warning]
    misshapen = {path[:length] for path in errors for length in (1, 2)}
    faulty_keys: defaultdict[object, set[str]] = defaultdict(set)
    for path in errors:
        if len(path) > 2 and path[0] == "questions":
            faulty_keys[path[1]].add(str(path[2]))
    questions: list[Question] = []
    rules = rules_of(document)
    if ("rules",) not in misshapen:
        if "demo" in document and ("demo",) not in misshapen:
            _note(scenario_problems(document["demo"], rules), ("demo",), notes)
        effort = 0
        for index, data in enumerate(watch(document.get("questions", []))):
            if effort > _SET_BUDGET:
                is_puzzle = kind_of(questions[-1]).has_opponent
                notes.add_at(("questions", index), _TOO_MANY_PUZZLES if is_puzzle else _TOO_MUCH_SEARCH)
                break
            if ("questions", index) not in misshapen:
                question, problems = load_checked(data, rules, for_draft=for_draft)
                if question and format_1.is_format_1(written):
                    problems += format_1.cards_known_since(written["questions"][index], question)
                elif question:
                    problems += effects_left_out(question)
                questions += [question] if question else []
                effort += kind_of(question).effort(question) if question else 0
                _note(problems, ("questions", index), notes)
            elif _has_sound_scenario(data, faulty_keys[index]):
                scenario = {key: data[key] for key in (*SCENARIO, "labels") if key in data}
                _note(scenario_problems(scenario, rules), ("questions", index), notes)
    _check_ids(document.get("questions", []), notes)
    if not notes.errors:
        return Report(document, load_set(document, set_id, tuple(questions)), _in_order(notes))
    return Report(None, None, _in_order(notes))


def _has_sound_scenario(data: Document, faulty: set[str]) -> bool:
    """Whether the question's faults lie beside its scenario, which can then be checked all the same."""
    in_doubt = any(closest(key, SCENARIO) for key in faulty)
    return "board" in data and "attack" in data and not in_doubt and not faulty.intersection(SCENARIO)


def _note(problems: Iterable[Problem], inside: Path, notes: Notes) -> None:
    for problem in problems:
        notes.add_at((*inside, *problem.path), problem.message, problem.warning)


def _check_ids(questions: list[Document], notes: Notes) -> None:
    first_with: dict[str, int] = {}
    for index, question in enumerate(questions):
        if question["id"] and (first := first_with.setdefault(question["id"], index)) != index:
            message = msg(
                "Question {number} already has the id “{id}”. Give this one its own.",
                number=first + 1,
                id=excerpt(question["id"]),
            )
            notes.add_at(("questions", index, "id"), message)


def _in_order(notes: Notes) -> tuple[Problem, ...]:
    """The problems by line, and only once for a part that several aliases reuse."""
    distinct: dict[object, Problem] = {}
    for problem in notes.problems:
        distinct.setdefault((problem.line or problem.path, str(problem.message)), problem)
    return tuple(sorted(distinct.values(), key=lambda problem: problem.line or 0))
