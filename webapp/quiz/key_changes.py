"""Whether two questions take the same answers, such as one question in two versions of its set."""

from dataclasses import fields, replace
from itertools import islice
from typing import Any, NamedTuple

from webapp.engine import Board, Chain, Effect, Monster, ScenarioError, Summon, judge
from webapp.game import monsters_in
from webapp.i18n import Text, msg

from . import kinds
from .answers import Response
from .caching import cached_by_question
from .model import CARD_SETTING, WORDING, Question
from .moves import response_of
from .solver import reachable, solve

_SAMPLE = 1000  # answers to a `build` question that are compared, the shortest first


class KeyChange(NamedTuple):
    old: Text
    new: Text


@cached_by_question
def same_question(one: Question, other: Question) -> bool:
    """Whether they have the same id, position and key, however they are worded."""
    return one.id == other.id and _position(one) == _position(other) and not key_change(one, other)


def key_change(old: Question | None, new: Question | None) -> KeyChange | None:
    """How the key differs, if it does. None stands for a question that was refused."""
    if old and new and _what_decides(old) == _what_decides(new):
        return None
    old, new = (each if each and kinds.has_key(each) else None for each in (old, new))
    if old is None or new is None:
        return None if old is new else KeyChange(_summary(old), _summary(new))
    if old.kind == new.kind == "build":
        return _regraded_moves(old, new)
    return None if _key(old) == _key(new) else KeyChange(_summary(old), _summary(new))


def regraded(answer: Text, *, was_right: bool) -> KeyChange:
    """The change of a key, told by one answer that is graded otherwise."""
    right, wrong = msg("Right: {answer}", answer=answer), msg("Wrong: {answer}", answer=answer)
    return KeyChange(right, wrong) if was_right else KeyChange(wrong, right)


def has_acting_cards(question: Question) -> bool:
    """Whether it names a card with an effect. If not, the position alone decides on the key."""
    monsters = (*monsters_in(question.scenario), *question.tray)
    linked = (link.card for link in question.scenario.links)
    held = (each.card for each in question.hand + question.cards)
    return any(map(question.catalogue.behaviour, (*linked, *held, *(monster.name for monster in monsters))))


def if_legal(question: Question) -> Question | None:
    try:
        judge(question.scenario)
    except ScenarioError:
        return None
    return question


def _what_decides(question: Question) -> tuple[bool, Question]:
    """Whether cards act in the question, and the question without the fields that cannot bear on its key."""
    if has_acting_cards(question):
        return True, _without(question, WORDING)
    return False, _without(question, WORDING, CARD_SETTING)


def _without(question: Question, *marks: object) -> Question:
    defaults: dict[str, Any] = {
        each.name: each.default for each in fields(question) if each.metadata in marks
    }
    return replace(question, **defaults)


def _position(question: Question) -> Question:
    """What a learner is shown. A link's intent and a monster's Type and frame may be written or not."""
    scenario = question.scenario
    board = Board(*(tuple(map(_plain_monster, side)) for side in scenario.board))
    timeline = tuple(_plain_chain(step) if isinstance(step, Chain) else step for step in scenario.timeline)
    return replace(
        _without(question, WORDING, CARD_SETTING),
        scenario=scenario._replace(board=board, timeline=timeline),
        tray=tuple(map(_plain_monster, question.tray)),
    )


def _plain_monster(monster: Monster) -> Monster:
    return monster._replace(type=None, frame=None)


def _plain_chain(chain: Chain) -> Chain:
    def plain(effect: Effect) -> Effect:
        return Summon(effect.side, _plain_monster(effect.monster)) if isinstance(effect, Summon) else effect

    return Chain(
        tuple(link._replace(effects=tuple(map(plain, link.effects)), intent=None) for link in chain.links)
    )


def _summary(question: Question | None) -> Text:
    return kinds.key_summary(question) if question else kinds.NO_KEY


def _key(question: Question) -> object:
    """The choices that are right, or else the likely moves with their grades."""
    kind = kinds.kind_of(question)
    if kind.answered_by_moves:
        return [(each["moves"], kind.is_right(question, each)) for each in kind.likely_responses(question)]
    marks = kind.grade(question, kind.right_response(question)).marks
    return {(mark.field, mark.value) for mark in marks if mark.in_key}


def _regraded_moves(old: Question, new: Question) -> KeyChange | None:
    """Every solution counts, so the key changes with the first answer that is graded otherwise."""
    before, after = _graded_moves(old), _graded_moves(new)
    for moves in sorted(before | after, key=len):
        was = before[moves] if moves in before else _is_right(old, moves)
        now = after[moves] if moves in after else _is_right(new, moves)
        if was != now:
            told_by = old if moves in before else new
            return regraded(kinds.describe_response(told_by, _response(told_by, moves)), was_right=was)
    return None


def _graded_moves(question: Question) -> dict[tuple[Effect, ...], bool]:
    """The shortest answers with their grades. A summon has only an id, since numbers may differ."""
    assert question.goal

    def by_id(move: Effect) -> Effect:
        return Summon(move.side, Monster(move.monster.id)) if isinstance(move, Summon) else move

    solution = tuple(map(by_id, solve(question) or ()))
    return {solution: True} | {
        tuple(map(by_id, found.moves)): not question.goal.unmet_keys(found.game.ruling.verdict)
        for found in islice(reachable(question), _SAMPLE)
    }


def _response(question: Question, moves: tuple[Effect, ...]) -> Response:
    tray = {monster.id: monster for monster in question.tray}
    return response_of([Summon(m.side, tray[m.monster.id]) if isinstance(m, Summon) else m for m in moves])


def _is_right(question: Question, moves: tuple[Effect, ...]) -> bool:
    return kinds.kind_of(question).is_right(question, _response(question, moves))
