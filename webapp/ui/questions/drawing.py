"""The parts of a question's page that all kinds share."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import get_template_attribute
from markupsafe import Markup

from webapp.engine import RULES, Choose, Ruling, Scenario, ScenarioError
from webapp.game import Game
from webapp.i18n import Text, joined, msg
from webapp.quiz import kinds
from webapp.quiz.answers import Grade
from webapp.quiz.misconceptions import MISCONCEPTIONS, Misconception
from webapp.quiz.model import Question
from webapp.refusals import Refused
from webapp.ui.board import AttackView, EffectFace, Field, MonsterFace, field_at, player_frames
from webapp.ui.board.player import PlayerFrame
from webapp.ui.sandbox.links import sandbox_path
from webapp.ui.sources import Credit, credit_for
from webapp.web.own_format import own_format
from webapp.wording import RULES_NAMES, disagreements

from .presenter import Drawn


class Feedback(NamedTuple):
    """What `questions/feedback.html` shows."""

    question: Question
    grade: Grade
    misconception: Misconception | None
    differences: list[tuple[Text, Text]]
    frames: list[PlayerFrame]
    sandbox: str | None
    credit: Credit | None


def table(
    field: Field | None = None,
    frames: Sequence[PlayerFrame] = (),
    cards: Sequence[MonsterFace | EffectFace] | None = None,
    *,
    autoplay: bool = False,
    graveyard: bool = False,
) -> Markup:
    """The playmat, or with `frames` the player, and with `cards` or `graveyard` the tray."""
    return Markup(
        get_template_attribute("questions/table.html", "table")(field, frames, cards, autoplay, graveyard)
    )


def card_notes(question: Question, ruling: Ruling) -> dict[Text, Text]:
    """What the known cards of this question do, for those who do not know them by heart."""
    played = [link.card for link in question.scenario.links]
    monsters = [monster for frame in ruling.frames for monster in frame.state.board.monsters]
    named = (
        *(held.card for held in question.hand + question.cards),
        *played,
        *(m.name for m in (*monsters, *question.tray)),
    )
    known = (question.catalogue.effect(name) or question.catalogue.monster(name) for name in named if name)
    return {card.name: card.summary for card in known if card and card.summary}


def feedback_on(question: Question, grade: Grade) -> Feedback:
    ruling, names = grade.ruling, question.names
    return Feedback(
        question,
        grade,
        MISCONCEPTIONS.get(grade.misconception or ""),
        disagreements(ruling, names, [rules for rules in RULES if rules != own_format()]),
        player_frames(ruling, names, reveal=True),
        _sandbox_path(ruling.scenario),
        credit_for(question.source) if question.source else None,
    )


def in_own_format(question: Question, ruling: Ruling) -> Text | None:
    """How the format that the learner plays would rule otherwise, if it would."""
    rules = own_format()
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


def following(question: Question, grade: Grade, option: str) -> Drawn:
    """What follows from an option of the replay. Raises `IllegalStep`."""
    game = Game.of(grade.ruling.scenario, question.catalogue).play(Choose(option))
    return Drawn(
        table(field_at(game.ruling, game.names, reveal=True)),
        get_template_attribute("questions/feedback.html", "following")(
            AttackView(game), _sandbox_path(game.scenario)
        ),
        in_own_format(question, game.ruling),
    )


def _sandbox_path(scenario: Scenario) -> str | None:
    try:
        return sandbox_path(Game.of(scenario))
    except (Refused, ScenarioError):
        return None
