"""Warns where a sound question has another key than its cards would give it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from webapp.engine import Chain, Scenario, ScenarioError, Step, judge
from webapp.game import Game, IllegalMove, ResolveChain
from webapp.i18n import listed, msg
from webapp.quiz.key_changes import has_acting_cards, key_change
from webapp.quiz.model import Question

from .documents import load_question, names_in
from .formats import FROZEN, LATEST, Format
from .problems import Document, Problem


def other_key_warnings(data: Document, question: Question, format: Format) -> Iterator[Problem]:
    return _effects_left_out(question) if format.plays_effects else _names_known_since(data, question)


def _names_known_since(data: Document, question: Question) -> Iterator[Problem]:
    newer = {path: name for path, name in names_in(data) if _is_newer(name)}
    if not newer:
        return
    without, with_them = (
        _if_legal(load_question(data, question.scenario.rules, LATEST._replace(catalogue=catalogue)))
        for catalogue in (FROZEN.catalogue, LATEST.catalogue)
    )
    if key_change(without, with_them) and (change := key_change(question, with_them)):
        message = msg(
            "Format 1 leaves out what the trainer now knows about {cards}, so the key stays “{old}”. "
            "Write “format: 2” at the top of the file to get “{new}”.",
            cards=listed(dict.fromkeys(newer.values())),
            old=change.old,
            new=change.new,
        )
        yield Problem(message, path=next(iter(newer)), warning=True)


def _is_newer(name: str) -> bool:
    then, now = FROZEN.catalogue, LATEST.catalogue
    return then.monster(name) != now.monster(name) or then.behaviour(name) is not now.behaviour(name)


def _effects_left_out(question: Question) -> Iterator[Problem]:
    written = question.scenario
    if not has_acting_cards(question):
        return
    played = _as_the_cards_play(question)
    steps = enumerate(zip(written.timeline, played.timeline, strict=True))
    index = next((index for index, (ours, theirs) in steps if _effects(ours) != _effects(theirs)), None)
    if index is not None and (change := key_change(question, _if_legal(replace(question, scenario=played)))):
        message = msg(
            "Step {number} leaves out what the cards would do by themselves. As written, the key is “{old}”; "
            "with their effects it would be “{new}”. Add the effects, or play the step in the editor.",
            number=index + 1,
            old=change.old,
            new=change.new,
        )
        yield Problem(message, path=("timeline", index), warning=True)


def _as_the_cards_play(question: Question) -> Scenario:
    """Each chain as the sandbox would resolve it, or as it is written if the sandbox would not take it."""
    played = question.scenario.until(0)
    for step in question.scenario.timeline:
        if isinstance(step, Chain):
            with suppress(IllegalMove, ScenarioError):
                step = Game.of(played, question.catalogue, chain=step.links).play(ResolveChain()).timeline[-1]
        played = played.then(step)
    return played


def _effects(step: Step) -> object:
    if not isinstance(step, Chain):
        return step
    return [(set(link.cost + link.effects), link.negated) for link in step.links]


def _if_legal(question: Question) -> Question | None:
    try:
        judge(question.scenario)
    except ScenarioError:
        return None
    return question
