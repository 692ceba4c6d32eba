"""What every kind of question says once an answer is graded."""

from typing import NamedTuple

from webapp.engine import RULES, Choose, Ruling, Scenario, ScenarioError
from webapp.game import Game
from webapp.i18n import Text, joined, msg
from webapp.learning.citations import Backing, backing
from webapp.quiz import kinds
from webapp.quiz.answers import Grade
from webapp.quiz.misconceptions import MISCONCEPTIONS, Misconception
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.ui.board.attack import AttackView
from webapp.ui.board.field import field_at
from webapp.ui.board.player import PlayerFrame, player_frames
from webapp.ui.links import sandbox_path
from webapp.ui.sources import Credit, credit_for
from webapp.ui.templates import draw
from webapp.wording import RULES_NAMES, disagreements

from .asked import Asked
from .presenter import Drawn, table


class Feedback(NamedTuple):
    """What `questions/feedback.html` shows."""

    question: Question
    grade: Grade
    misconception: Misconception | None
    differences: list[tuple[Text, Text]]
    frames: list[PlayerFrame]
    sandbox: str | None
    credit: Credit | None
    backing: Backing


def feedback_on(asked: Asked, grade: Grade) -> Feedback:
    question, own_format = asked.question, asked.setting.reader.own_format
    ruling, names = grade.ruling, question.names
    return Feedback(
        question,
        grade,
        MISCONCEPTIONS.get(grade.misconception or ""),
        disagreements(ruling, names, [rules for rules in RULES if rules != own_format]),
        player_frames(ruling, names, reveal=True),
        _sandbox_path(ruling.scenario),
        credit_for(question.source) if question.source else None,
        backing(ruling),
    )


def in_own_format(asked: Asked, ruling: Ruling) -> Text | None:
    """How the format that the learner plays would rule otherwise, if it would."""
    question, rules = asked.question, asked.setting.reader.own_format
    # An opponent would play otherwise there, so the steps cannot be compared.
    if rules is None or kinds.kind_of(question).has_opponent:
        return None
    said = [text for _, text in disagreements(ruling, question.names, [rules])]
    # The key belongs to the question as it was asked, not to what was played on from it.
    if ruling.scenario.timeline == question.scenario.timeline:
        key = kinds.kind_of(question).key_under(question, rules)
        said += [msg("The answer there: {key}.", key=key)] if key else []
    heading = msg("Your format ({format}) rules otherwise.", format=RULES_NAMES[rules])
    return joined((heading, *said)) if said else None


def following(asked: Asked, grade: Grade, option: str) -> Drawn:
    """What follows from an option of the replay. Raises `IllegalStep`."""
    game = Game.of(grade.ruling.scenario, asked.question.catalogue).play(Choose(option))
    return Drawn(
        table(field_at(game.ruling, game.names, reveal=True).facing(kinds.learners_side(asked.question))),
        draw("questions/feedback.html", "following", AttackView(game), _sandbox_path(game.scenario)),
        in_own_format(asked, game.ruling),
    )


def _sandbox_path(scenario: Scenario) -> str | None:
    try:
        return sandbox_path(Game.of(scenario))
    except (Refused, ScenarioError):
        return None
