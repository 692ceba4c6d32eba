"""A question before it is graded. Nothing drawn here gives the verdict away."""

from functools import lru_cache
from typing import NamedTuple

from flask import get_template_attribute
from markupsafe import Markup

from webapp import cards
from webapp.engine import Effect, Ruling, named_by, play
from webapp.i18n import Language, Text
from webapp.quiz import kinds
from webapp.quiz.model import Question
from webapp.wording import Names

from ..board import MonsterFace, drop_zones, field_at, player_frames, tray_face
from .turn import moves_in


class Drawn(NamedTuple):
    """The HTML of one state of a question. A whole class sees the same few, so they are cached."""

    table: Markup
    body: Markup
    notes: Markup = Markup()


def names_in(question: Question) -> Names:
    return Names(question.scenario, question.tray)


@lru_cache(maxsize=512)
def prompt(question: Question, _language: Language) -> Markup:
    html: Markup = get_template_attribute("questions/asking.html", "prompt")(
        question.prompt, kinds.task(question)
    )
    return html


@lru_cache(maxsize=256)
def asking(question: Question, response: str, _language: Language, *, locked: bool = False) -> Drawn:
    """With the moves made so far. `locked` is for an answer whose feedback is withheld."""
    moves = moves_in(response)
    ruling, names = play(kinds.position_after(question, moves)), names_in(question)
    frames = player_frames(ruling, names, reveal=False)
    building = question.kind == "build"
    open_moves = kinds.open_moves(question, moves) if building and not locked else []
    zones = drop_zones(ruling.state.board, open_moves) if building and not locked else None
    if zones is not None:
        frames[-1] = frames[-1]._replace(field=field_at(ruling, names, reveal=False, zones=zones))
    table = get_template_attribute("questions/table.html", "table")(
        frames=frames if question.scenario.timeline or not building else None,
        field=frames[-1].field,
        cards=tray_cards(question, moves, zones or {}) if building else None,
        autoplay=not (building or locked),
    )
    body = get_template_attribute("questions/asking.html", "body")(
        fields=() if locked else kinds.fields(question),
        other_moves=[move for move in open_moves if not named_by(move)],
        names=names,
    )
    notes = get_template_attribute("questions/asking.html", "notes")(
        frames if question.scenario.timeline else (), _card_notes(question, ruling)
    )
    return Drawn(table, body, notes)


def tray_cards(question: Question, moves: list[Effect], zones: dict[str, str]) -> list[MonsterFace]:
    names = names_in(question)
    return [tray_face(m, zones.get(m.id, ""), names.of(m)) for m in kinds.unused_tray(question, moves)]


def _card_notes(question: Question, ruling: Ruling) -> dict[Text, Text]:
    """What the known cards of this question do, for those who do not know them by heart."""
    played = [link.card for link in question.scenario.links]
    monsters = [monster for frame in ruling.frames for monster in frame.state.board.monsters]
    named = (*(held.card for held in question.hand), *played, *(m.name for m in (*monsters, *question.tray)))
    known = (cards.find_effect(name) or cards.find_monster(name) for name in named if name)
    return {card.name: card.summary for card in known if card and card.summary}
