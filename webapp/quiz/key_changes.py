"""Whether two readings of a question take the same answers: in two formats, say, or in two versions."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from webapp.cards import CATALOGUE
from webapp.engine import Board, Chain, Effect, Monster, ScenarioError, Summon, judge
from webapp.game import monsters_in
from webapp.i18n import Text, msg

from . import kinds
from .answers import BadResponse, Response
from .model import Question
from .moves import response_of
from .solver import reachable, solve

_SAMPLE = 1000  # answers to a `build` question that are compared, the shortest first
_NO_KEY = msg("No key")


class KeyChange(NamedTuple):
    old: Text
    new: Text


def same_question(one: Question, other: Question) -> bool:
    """Whether they differ only in their wording, or in the format and the cards that they were read with."""
    return one.id == other.id and _position(one) == _position(other) and not key_change(one, other)


@lru_cache(maxsize=1024)
def key_change(old: Question | None, new: Question | None) -> KeyChange | None:
    """None stands for a question that was refused."""
    if old and new and _cards_at_work(old) == _cards_at_work(new) and _unworded(old) == _unworded(new):
        return None
    old, new = (each if each and kinds.has_key(each) else None for each in (old, new))
    if old is None or new is None:
        return None if old is new else KeyChange(_summary(old), _summary(new))
    if "duel" in (old.kind, new.kind):
        return _regraded_lines(old, new)
    if not kinds.fields(old):
        return _regraded_moves(old, new)
    return None if _right_choices(old) == _right_choices(new) else KeyChange(_summary(old), _summary(new))


def regraded(answer: Text, *, was_right: bool) -> KeyChange:
    """The change of a key, told by one answer that is graded otherwise."""
    right, wrong = msg("Right: {answer}", answer=answer), msg("Wrong: {answer}", answer=answer)
    return KeyChange(right, wrong) if was_right else KeyChange(wrong, right)


def _unworded(question: Question) -> Question:
    plain = replace(question, prompt=None, hint=None, explanation=None, source=None, expect=None)
    return replace(plain, catalogue=CATALOGUE, labels=(), plain_moves=False)


def _position(question: Question) -> Question:
    """Without what only format 2 can say about it."""
    scenario = question.scenario
    board = Board(*(tuple(map(_plain_monster, side)) for side in scenario.board))
    timeline = tuple(_plain_chain(step) if isinstance(step, Chain) else step for step in scenario.timeline)
    plain = scenario._replace(board=board, timeline=timeline)
    return replace(_unworded(question), scenario=plain, tray=tuple(map(_plain_monster, question.tray)))


def _plain_monster(monster: Monster) -> Monster:
    return monster._replace(type=None, frame=None)


def _plain_chain(chain: Chain) -> Chain:
    def plain(effect: Effect) -> Effect:
        return Summon(effect.side, _plain_monster(effect.monster)) if isinstance(effect, Summon) else effect

    return Chain(
        tuple(link._replace(effects=tuple(map(plain, link.effects)), intent=None) for link in chain.links)
    )


def _cards_at_work(question: Question) -> object:
    return (question.catalogue, question.plain_moves) if has_acting_cards(question) else None


def has_acting_cards(question: Question) -> bool:
    """Without any, the position alone decides on the key."""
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


def _summary(question: Question | None) -> Text:
    return kinds.key_summary(question) if question else _NO_KEY


def _right_choices(question: Question) -> set[tuple[str, str]]:
    marks = kinds.grade(question, kinds.right_response(question)).marks
    return {(mark.field, mark.value) for mark in marks if mark.in_key}


def _regraded_lines(old: Question, new: Question) -> KeyChange | None:
    before, after = (
        [
            (response, kinds.grade(each, response).correct)
            for response in kinds.kind_of(each).likely_responses(each)
        ]
        for each in (old, new)
    )
    return None if before == after else KeyChange(_summary(old), _summary(new))


def _regraded_moves(old: Question, new: Question) -> KeyChange | None:
    """Every solution counts, so the key changes with the first answer that is graded otherwise."""
    before, after = _graded_moves(old), _graded_moves(new)
    for moves in sorted(before | after, key=len):
        was = before[moves] if moves in before else _is_right(old, moves)
        now = after[moves] if moves in after else _is_right(new, moves)
        if was != now:
            told_by = old if moves in before else new
            answer = kinds.describe_response(told_by, _response(told_by, moves))
            return regraded(answer, was_right=was)
    return None


def _graded_moves(question: Question) -> dict[tuple[Effect, ...], bool]:
    """A summon names its monster by id alone, as each reading gives it other numbers."""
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
    try:
        return kinds.grade(question, _response(question, moves)).correct
    except BadResponse:
        return False
