"""`build`: make moves until the verdict matches the goal. Every solution counts."""

from collections.abc import Iterator
from itertools import islice

from webapp.engine import MAX_STEPS, RULES, Effect, IllegalStep, Ruling, Scenario, Summon, judge
from webapp.i18n import Text, joined, msg, nmsg
from webapp.quiz.answers import BadResponse, Finding, Grade, Response
from webapp.quiz.caching import cached_by_question
from webapp.quiz.concepts import clause_of, concepts_of, focus_of
from webapp.quiz.model import Goal, Question
from webapp.quiz.moves import game_after, move_limit, moves_in, open_moves, response_of
from webapp.quiz.solver import Reached, effort_of, fitting_outcomes, reachable, search, search_failure, solve
from webapp.wording import effect_text, explain

from .diagnosis import ABOUT_THE_OUTCOME, as_believed, the_only
from .goals import goal_in_brief, goal_text, shortfalls
from .kind import Kind, accepted_elsewhere

_SAMPLE = 300  # positions looked at beyond the single moves, where a full search is not worth its time


class Build(Kind):
    name = msg("Build it")
    summary = msg("Learners move cards themselves until they reach your goal.")
    own_keys = ("tray", "moves", "allow", "phase_moves", "goal", "plain_moves")
    answered_by_moves = True

    def findings(self, question: Question) -> Iterator[Finding]:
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
                "No verdict has all the keys of this goal. “options” belongs to a replay, “target” and "
                "“windows” to an attack that continues, “cause” to a replay or a stop. Remove the key that "
                "does not fit."
            )
            yield Finding(message, "goal")
        elif search(question).moves is None:
            yield Finding(_why_unsolved(question, goal), "goal", unsolved=True)
        elif not (failure := search_failure(question, goal)).moves and not failure.gave_up:
            message = msg(
                "This question cannot be failed: every allowed move meets the goal. Make the goal stricter, "
                "or allow more kinds of move."
            )
            yield Finding(message, "goal", warning=True)

    def effort(self, question: Question) -> int:
        return effort_of(question)

    def task(self, question: Question) -> Text:
        return joined((goal_text(_goal(question), question.names), _limit_text(question)))

    def task_on_board(self, question: Question) -> Text:
        return joined((goal_in_brief(_goal(question)), _limit_text(question)))

    def rules_matter(self, question: Question) -> bool:
        return _rules_matter(question)

    def grade(self, question: Question, response: Response) -> Grade:
        goal, names = _goal(question), question.names
        ruling = game_after(question, _read(response)).ruling
        concepts = _concepts(question)
        said, clause = explain(ruling, names), clause_of(ruling)
        if not goal.unmet_keys(ruling.verdict):
            return Grade(True, concepts, None, said, clause, (), ruling, ())
        elsewhere = tuple(rules for rules in RULES if _meets(goal, ruling.scenario.under(rules)))
        feedback = (*shortfalls(goal, ruling.verdict, names), *said, *accepted_elsewhere(elsewhere))
        return Grade(False, concepts, _misconception(goal, ruling), feedback, clause, (), ruling, elsewhere)

    def describe(self, question: Question, response: Response) -> Text:
        names = question.names
        return joined([effect_text(_without_position(move), names) for move in _read(response)])

    def right_response(self, question: Question) -> Response:
        return response_of(solve(question) or ())

    def likely_responses(self, question: Question) -> Iterator[Response]:
        return (response_of(reached.moves) for reached in _likely_answers(question))


def _limit_text(question: Question) -> Text:
    return nmsg("You have {count} move.", "You have up to {count} moves.", move_limit(question))


def _read(response: Response) -> list[Effect]:
    if moves := moves_in(response):
        return moves
    raise BadResponse(msg("Make at least one move first."))


@cached_by_question
def _concepts(question: Question) -> tuple[str, ...]:
    """The concepts that the question asks about, whatever moves the learner makes."""
    ruling = game_after(question, solve(question) or ()).ruling
    return concepts_of(focus_of(_goal(question), ruling.state.in_damage_step), ruling)


@cached_by_question
def _rules_matter(question: Question) -> bool:
    """Whether another rule set grades one of the likely answers differently."""
    goal = _goal(question)
    scenarios = (reached.game.scenario for reached in _likely_answers(question))
    return any(len({_meets(goal, each.under(rules)) for rules in RULES}) > 1 for each in scenarios)


def _likely_answers(question: Question) -> Iterator[Reached]:
    if solution := solve(question):
        yield Reached(solution, game_after(question, solution))
    start = Reached((), game_after(question))
    yield from map(start.then, open_moves(question, ()))
    yield from islice((reached for reached in reachable(question) if len(reached.moves) > 1), _SAMPLE)


def _misconception(goal: Goal, ruling: Ruling) -> str | None:
    """The false belief behind expecting these moves to meet the goal."""
    believed = as_believed(ruling, ABOUT_THE_OUTCOME)
    return the_only(belief for belief, scenario in believed if _meets(goal, scenario))


def _why_unsolved(question: Question, goal: Goal) -> Text:
    known = {
        monster.id for frame in game_after(question).ruling.frames for monster in frame.state.board.monsters
    }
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


def _without_position(move: Effect) -> Effect:
    """A monster's position comes from the tray, so it is no part of an answer."""
    return Summon(move.side, move.monster._replace(position="attack")) if isinstance(move, Summon) else move
