"""The conditions that cards share: windows, the Damage Step and Spell Speed."""

from collections.abc import Sequence

from webapp.engine import MAX_LINKS, Choose, Link, Ruling
from webapp.i18n import Text, msg

from ..printed import EffectCard, find_effect


def window_closed(card: EffectCard, ruling: Ruling) -> bool:
    """Whether the card needs a window that is not open now."""
    return card.when is not None and card.when not in ruling.state.windows


def bad_timing(card: EffectCard, ruling: Ruling, stack: Sequence[Link], in_damage_step: bool) -> Text | None:
    """Why neither player may activate the card at this moment, whatever is on the field."""
    state = ruling.state
    if card.when and state.verdict.outcome in ("stopped", "cancelled"):
        return msg("{card} answers an attack, and this one is over.", card=card.name)
    if state.in_damage_step and not in_damage_step:
        return msg("{card} cannot be activated in the Damage Step.", card=card.name)
    if window_closed(card, ruling):
        return _why_closed(card, ruling)
    return _cannot_chain(card, stack) if stack else None


def _why_closed(card: EffectCard, ruling: Ruling) -> Text:
    timeline = ruling.scenario.timeline
    if card.when == "targeted":
        if ruling.state.target == "direct":
            return msg(
                "{card} needs a monster as the attack target, and this attack is direct.", card=card.name
            )
        return msg("{card} needs an attack target to have just been chosen.", card=card.name)
    if timeline and isinstance(timeline[-1], Choose):
        return msg(
            "{card} needs an attack declaration, and choosing a target in a replay is not one.",
            card=card.name,
        )
    return msg("{card} must answer the attack declaration, and that moment has passed.", card=card.name)


def _cannot_chain(card: EffectCard, stack: Sequence[Link]) -> Text | None:
    if len(stack) >= MAX_LINKS:
        return msg("The chain is full: it holds {limit} links at most.", limit=MAX_LINKS)
    top = find_effect(stack[-1].card)
    # A move made by hand counts as Spell Speed 2. Effects triggered together do share a chain.
    speed = top.speed if top else 2
    if card.speed < speed:
        return msg(
            "{card} has Spell Speed {own}, too slow to be chained to Spell Speed {other}.",
            card=card.name,
            own=card.speed,
            other=speed,
        )
    if card.frame == "effect" and any(find_effect(link.card) is card for link in stack):
        return msg("{card} is already on this chain.", card=card.name)
    return None
