"""What the editor can do to a timeline beyond the sandbox: mend it without playing it all again."""

from collections.abc import Callable

from webapp.cards import card_name
from webapp.engine import Chain, Choose, IllegalStep, Link, Step, judge
from webapp.i18n import Text, joined, msg
from webapp.quiz.files.documents import load_scenario
from webapp.quiz.files.problems import Document
from webapp.wording import Names, effect_text, refusal

from ..board import Action
from ..board.actions import garbled
from ..errors import Refused
from ..sandbox.position import Position


def step_text(step: Step, names: Names) -> Text:
    if isinstance(step, Chain):
        return joined([_link_text(link, names) for link in step.links], " → ")
    if not isinstance(step, Choose):
        return msg("The Damage Step begins.")
    if step.option == "cancel":
        return msg("The turn player cancels the attack.")
    if step.option == "direct":
        return msg("The turn player chooses a direct attack.")
    return msg("The turn player chooses {monster}.", monster=names[step.option])


def _link_text(link: Link, names: Names) -> Text:
    effects = [effect_text(effect, names) for effect in link.cost + link.effects]
    return card_name(link.card) if link.card else joined(effects) if effects else msg("An effect")


def _remove(position: Position, action: Action, _question: Document) -> Position:
    index = action.index("step", len(position.timeline))
    shorter = position._replace(
        timeline=position.timeline[:index] + position.timeline[index + 1 :], stack=None
    )
    try:
        judge(shorter.scenario)
    except IllegalStep as error:
        reason = refusal(error, Names(position.scenario))
        raise Refused(msg("A later step needs this one. {reason}", reason=reason)) from None
    return shorter


def _reopen(position: Position, _action: Action, _question: Document) -> Position:
    last = position.timeline[-1] if position.timeline else None
    if not isinstance(last, Chain) or position.stack:
        raise garbled()
    return position._replace(timeline=position.timeline[:-1], stack=last.links)


def _play_again(position: Position, _action: Action, question: Document) -> Position:
    """The steps from before the board was rearranged, with the old attack unless another was declared."""
    if "shelved" not in question or position.timeline:
        raise garbled()
    old = load_scenario({"board": {}} | question["shelved"], position.rules)
    again = position._replace(attack=position.attack or old.attack, timeline=old.timeline, stack=None)
    try:
        judge(again.scenario)
    except IllegalStep as error:
        reason = refusal(error, Names(again.scenario))
        raise Refused(msg("That does not work on this board. {reason}", reason=reason)) from None
    return again


CHANGES: dict[str, Callable[[Position, Action, Document], Position]] = {
    "remove_step": _remove,
    "reopen": _reopen,
    "play_again": _play_again,
}
