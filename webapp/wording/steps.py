"""A step of the timeline in one line."""

from itertools import groupby
from typing import NamedTuple

from webapp.cards import card_name
from webapp.engine import Attack, Chain, Choose, DamageStep, Link, Ruling, Step
from webapp.game import ChangePosition, Names, is_automatic, is_due, main_phase_move, reveals_target
from webapp.i18n import Text, joined, msg

from .events import attack_text, effect_text

MOST_MOMENTS = 60  # each has a board of its own on the page


class Happening(NamedTuple):
    label: Text
    text: Text


def without_a_chain(step: Step | None, names: Names) -> Happening | None:
    """For a step that is written as a chain, although in the game nothing is activated."""
    if not isinstance(step, Chain):
        return None
    move = main_phase_move(step)
    if not (move or is_automatic(step)):
        return None
    effects = joined(effect_text(effect, names) for effect in step.links[0].effects)
    if is_due(step.links[0]):
        card = link_text(step.links[0], names)
        return Happening(card, msg("{card} takes effect now: {events}", card=card, events=effects))
    if reveals_target(step):
        text = msg(
            "Before damage calculation, the Set attack target is turned face-up: {events}", events=effects
        )
        return Happening(msg("Before damage calculation"), text)
    if move is None:
        return Happening(msg("After the battle"), msg("As a result of the battle: {events}", events=effects))
    entering = msg("The turn player ends the Battle Phase and goes to Main Phase 2.")
    return Happening(msg("Main Phase 2"), effects if isinstance(move, ChangePosition) else entering)


def link_text(link: Link, names: Names) -> Text:
    effects = [effect_text(effect, names) for effect in link.cost + link.effects]
    return card_name(link.card) if link.card else joined(effects) if effects else msg("An effect")


def step_text(step: Step, names: Names) -> Text:
    if happening := without_a_chain(step, names):
        return happening.text
    match step:
        case Chain():
            return joined([link_text(link, names) for link in step.links], " → ")
        case Attack(by, target):
            return attack_text(names[by], None if target == "direct" else names[target])
        case Choose("cancel"):
            return msg("The turn player cancels the attack.")
        case Choose("direct"):
            return msg("The turn player chooses a direct attack.")
        case Choose(option):
            return msg("In the replay, {monster} is chosen.", monster=names[option])
        case DamageStep():
            return msg("The Damage Step begins.")
    return msg("The battle is fought.")


def moments(ruling: Ruling, names: Names) -> list[list[int]]:
    """The indexes of the frames that are told together, each time with the board of the last of them.

    What happens without a chain is one moment. So is every chain of a very long timeline.
    """
    found: list[list[int]] = []
    for number, indexes in groupby(range(len(ruling.frames)), lambda index: ruling.frames[index].step):
        step = None if number is None else ruling.scenario.timeline[number]
        is_folded = isinstance(step, Chain) and len(ruling.frames) > MOST_MOMENTS
        if is_folded or without_a_chain(step, names):
            found.append(list(indexes))
        else:
            found += ([index] for index in indexes)
    return found
