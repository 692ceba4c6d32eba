"""Warns where a timeline leaves out something that its cards would do, and that changes the key."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from webapp.engine import Chain, Scenario, ScenarioError, Step
from webapp.game import Game, IllegalMove, ResolveChain
from webapp.i18n import msg
from webapp.quiz.key_changes import has_acting_cards, if_legal, key_change
from webapp.quiz.model import Question

from .problems import Problem


def effects_left_out(question: Question) -> Iterator[Problem]:
    written = question.scenario
    if not has_acting_cards(question):
        return
    played = _as_the_cards_play(question)
    steps = enumerate(zip(written.timeline, played.timeline, strict=True))
    index = next((index for index, (ours, theirs) in steps if _effects(ours) != _effects(theirs)), None)
    if index is not None and (change := key_change(question, if_legal(replace(question, scenario=played)))):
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
