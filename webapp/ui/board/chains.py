"""A chain as a stack of labelled links."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.cards import card_name
from webapp.engine import Link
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
