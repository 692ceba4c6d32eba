"""`build`: make moves until the verdict matches the goal. Every solution counts."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from webapp.cards import as_chain
from webapp.engine import (
    MAX_STEPS,
    RULES,
    Effect,
    IllegalStep,
    MalformedScenario,
    Rules,
    Ruling,
    Scenario,
    judge,
    play,
    read_effect,
)
from webapp.i18n import Text, joined, msg, nmsg
from webapp.quiz.answers import BadResponse, Finding, Grade, Response
from webapp.quiz.concepts import clause_of, concepts_of
from webapp.quiz.model import MAX_MOVES, Goal, Question
from webapp.quiz.moves import move_limit, open_moves, position_after
from webapp.quiz.solver import fitting_outcomes, positions, search, search_failure, solve
from webapp.wording import Names, effect_text, explain, refusal

from .diagnosis import WITHOUT_TRAFFIC, misread
from .goals import goal_text, shortfalls, wanted_outcome
from .rule_notes import accepted_elsewhere

_SAMPLE = 300  # positions looked at beyond the single moves, where a full search is not worth its time


def findings(question: Question) -> Iterator[Finding]:
    goal = question.goal
    if goal is None or goal == Goal():
        yield Finding(msg("A “build” question needs a goal, such as “outcome: replay”."), "goal")
    elif len(question.scenario.timeline) + question.moves > MAX_STEPS:
        message = msg(
            "With the learner's moves, the timeline would have more than {limit} steps. Shorten it.",
            limit=MAX_STEPS,
        )
        yield Finding(message, "timeline")
    elif not fitting_outcomes(goal):
        message = msg(
            "No verdict has all the keys of this goal. “options” belongs to a replay, “target” and “windows” "
            "to an attack that continues, “cause” to a replay or a stop. Remove the key that does not fit."
        )
        yield Finding(message, "goal")
    elif search(question).moves is None:
        yield Finding(_why_unsolved(question, goal), "goal")
    elif not (failure := search_failure(question, goal)).moves and not failure.gave_up:
        message = msg(
            "This question cannot be failed: every allowed move meets the goal. Make the goal stricter, or "
            "allow more kinds of move."
        )
        yield Finding(message, "goal", warning=True)


def task(question: Question) -> Text:
    limit = nmsg("You have {count} move.", "You have up to {count} moves.", move_limit(question))
    return joined((goal_text(_goal(question), _names(question)), limit))


@lru_cache(maxsize=512)
def rules_matter(question: Question) -> bool:
    """Whether another rule set grades one of the likely answers differently."""
    goal = _goal(question)
    for moves in _likely_answers(question):
        scenario = question.scenario.then(*map(as_chain, moves))
        if len({_meets(goal, scenario.under(rules)) for rules in RULES}) > 1:
            return True
    return False


def read(response: Response) -> list[Effect]:
    data = response.get("moves", []) if isinstance(response, Mapping) and set(response) <= {"moves"} else None
    if not isinstance(data, list | tuple) or len(data) > MAX_MOVES:
        raise BadResponse(msg("That answer does not belong to this question."))
    if not data:
        raise BadResponse(msg("Make at least one move first."))
    try:
        return [read_effect(move) for move in data]
    except MalformedScenario as error:
        raise BadResponse(refusal(error)) from None


def grade(question: Question, moves: Sequence[Effect]) -> Grade:
    goal, names = _goal(question), _names(question)
    scenario = position_after(question, moves)
    ruling = play(scenario)
    concepts, said = concepts_of(question, ruling), explain(ruling, names)
    if not goal.unmet_keys(ruling.verdict):
        return Grade(True, concepts, None, said, clause_of(ruling), (), ruling, ())
    others: list[Rules] = [rules for rules in RULES if rules != scenario.rules]
    elsewhere = tuple(rules for rules in others if _meets(goal, scenario.under(rules)))
    feedback = (*shortfalls(goal, ruling.verdict, names), *said, *accepted_elsewhere(elsewhere))
    return Grade(
        False, concepts, _misconception(goal, ruling), feedback, clause_of(ruling), (), ruling, elsewhere
    )


def describe(question: Question, moves: Sequence[Effect]) -> Text:
    names = _names(question)
    return joined([effect_text(move, names) for move in moves])


def misconceptions(question: Question) -> set[str | None]:
    goal = _goal(question)
    rulings = (play(question.scenario.then(*map(as_chain, moves))) for moves in _likely_answers(question))
    return {_misconception(goal, ruling) for ruling in rulings if goal.unmet_keys(ruling.verdict)}


def _likely_answers(question: Question) -> Iterator[tuple[Effect, ...]]:
    if solution := solve(question):
        yield solution
    yield from ((move,) for move in open_moves(question, ()))
    yield from islice((found.moves for found in positions(question) if len(found.moves) > 1), _SAMPLE)


def _misconception(goal: Goal, ruling: Ruling) -> str | None:
    """The learner expected these moves to meet the goal."""
    outcome, cause = wanted_outcome(goal), ruling.verdict.cause
    if goal.cause in WITHOUT_TRAFFIC and cause == "monsters_changed":
        return "only_monsters"
    if cause == "attacker_lost" and set(goal.options or ()) - {"cancel"}:
        return "lost_attacker_chooses"
    shown = misread(ruling, outcome) if outcome else None
    # Spoiling one's own replay with a later move says nothing about how chains are understood.
    return None if shown == "interrupts_chain" else shown


def _why_unsolved(question: Question, goal: Goal) -> Text:
    known = {monster.id for frame in play(question.scenario).frames for monster in frame.state.board.monsters}
    known |= {monster.id for monster in question.tray} | {"direct", "cancel"}
    for name in (*(goal.options or ()), goal.target):
        if name and name not in known:
            return msg(
                "The goal names “{id}”, but no monster on the board or in the tray has this id.", id=name
            )
    if search(question).gave_up:
        return msg(
            "There are too many possible moves to find a solution, if there is one. Allow fewer moves or "
            "fewer kinds of move."
        )
    return nmsg(
        "This question cannot be solved: the goal is out of reach in {count} move. Change the goal, add a "
        "tray card, or raise “moves” or widen “allow”.",
        "This question cannot be solved: the goal is out of reach in {count} moves. Change the goal, add a "
        "tray card, or raise “moves” or widen “allow”.",
        question.moves,
    )


def _meets(goal: Goal, scenario: Scenario) -> bool:
    try:
        return not goal.unmet_keys(judge(scenario))
    except IllegalStep:
        return False


def _goal(question: Question) -> Goal:
    assert question.goal, "a build question without a goal is refused"
    return question.goal


def _names(question: Question) -> Names:
    return Names(question.scenario, question.tray)
