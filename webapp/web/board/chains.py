"""A chain as a stack of labelled links, and a step in one line."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.cards import card_name
from webapp.engine import Chain, Choose, Link, Step
from webapp.i18n import Text, joined, msg
from webapp.wording import Names, effect_text


class LinkView(NamedTuple):
    number: int
    link: Link
    title: Text
    cost: Text | None
    effects: Text | None


def chain_view(links: Sequence[Link], names: Names) -> list[LinkView]:
    """Chain Link 1 first."""
    return [
        LinkView(
            number,
            link,
            card_name(link.card) if link.card else msg("An effect"),
            joined(effect_text(effect, names) for effect in link.cost) if link.cost else None,
            joined(effect_text(effect, names) for effect in link.effects) if link.effects else None,
        )
        for number, link in enumerate(links, start=1)
    ]


def link_text(link: Link, names: Names) -> Text:
    effects = [effect_text(effect, names) for effect in link.cost + link.effects]
    return card_name(link.card) if link.card else joined(effects) if effects else msg("An effect")


def step_text(step: Step, names: Names) -> Text:
    if isinstance(step, Chain):
        return joined([link_text(link, names) for link in step.links], " → ")
    if not isinstance(step, Choose):
        return msg("The Damage Step begins.")
    if step.option == "cancel":
        return msg("The turn player cancels the attack.")
    if step.option == "direct":
        return msg("The turn player chooses a direct attack.")
    return msg("The turn player chooses {monster}.", monster=names[step.option])
