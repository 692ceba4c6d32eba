"""The conditions that all cards share: windows, the parts of the Damage Step, and Spell Speed."""

from collections.abc import Sequence

from webapp.cards import Catalogue, EffectCard, card_name
from webapp.cards.activation import Activation, Refusal
from webapp.cards.duel import Duel
from webapp.engine import MAX_LINKS, Choose, Leave, Link, Ruling, Side, Window
from webapp.i18n import Text, msg

_SPEED_BY_HAND = 2


def check_moment(duel: Duel, ruling: Ruling, use: Activation) -> None:
    """Raises `Refusal` if this effect may not go on the chain now, whatever it would be aimed at."""
    card, state, window = use.card, ruling.state, use.ability.when.window
    if state.phase.winner or duel.state.phase.winner:
        raise Refusal(msg("The duel is over."))
    if window and state.between_attacks:
        raise Refusal(msg("{card} answers an attack, and this one is over.", card=card.name))
    if use.ability.negates != "activation":
        _check_damage_step(duel, ruling, use)
    if window and window not in state.windows:
        raise Refusal(_why_closed(card, window, ruling))
    if duel.chain:
        _check_kind_paid(duel, use)
    if reason := cannot_chain([entry.link for entry in duel.chain], duel.catalogue, use.by, use):
        raise Refusal(reason)
    if use.ability.speed == 1:
        _check_order_of_triggers(duel, use)
    if use.ability.summons and (ban := duel.summon_ban(use.by)):
        raise Refusal(
            msg(
                "{card} would summon, and {other} forbids that for this turn.",
                card=card.name,
                other=card_name(ban),
            )
        )


def cannot_chain(
    below: Sequence[Link], catalogue: Catalogue, by: Side = "defender", use: Activation | None = None
) -> Text | None:
    """Why this effect, or with None a move by hand, cannot go on top of these links."""
    if not below:
        return None
    if len(below) >= MAX_LINKS:
        return msg("The chain is full: it holds {limit} links at most.", limit=MAX_LINKS)
    top, last = below[-1], catalogue.ability(below[-1])
    if last and (last.unanswerable_by == "anyone" or (last.unanswerable_by == "opponent" and by != top.by)):
        return _no_answer_to(top)
    own, other = use.ability.speed if use else _SPEED_BY_HAND, last.speed if last else _SPEED_BY_HAND
    if use and own < min(other, use.card.speed):
        return msg(
            "The trigger effects of {card} cannot be chained to a card or effect of Spell Speed {other}.",
            card=use.card.name,
            other=other,
        )
    # Effects triggered together do share a chain, although they have Spell Speed 1.
    if own < other:
        return msg(
            "{card} has Spell Speed {own}, too slow to be chained to Spell Speed {other}.",
            card=use.card.name if use else msg("A move by hand"),
            own=own,
            other=other,
        )
    return None


def _no_answer_to(link: Link) -> Text:
    return msg("{other} does not allow that as an answer.", other=card_name(link.card or ""))


def _check_kind_paid(duel: Duel, use: Activation) -> None:
    """What a card is printed as counts: a Trap Monster is a Trap, and a Hat an unknown Spell or Trap."""
    last = duel.chain[-1]
    if not (last.ability and last.ability.unanswerable_by == "kind_paid" and last.link.by != use.by):
        return
    for paid in (duel.arrivals[each.monster].monster for each in last.link.cost if isinstance(each, Leave)):
        kind = "trap" if duel.is_trap(paid) else "effect"
        if kind == use.ability.frame and card_name(paid.name or "") != card_name("Magical Hat"):
            raise Refusal(_no_answer_to(last.link))


def _check_damage_step(duel: Duel, ruling: Ruling, use: Activation) -> None:
    name, stage, state = use.card.name, use.ability.when.stage, ruling.state
    first = duel.chain[0].ability if duel.chain else None
    begun_in = first.when.stage if first else None
    # A Damage Step whose attack has stopped is over, once what it triggered has resolved.
    fighting = state.in_damage_step and (begun_in or not state.between_attacks)
    answering_battle = duel.just_fought and begun_in in ("damage", "end")
    if (fighting and not use.ability.in_damage_step) or (answering_battle and stage not in ("damage", "end")):
        raise Refusal(msg("{card} cannot be activated in the Damage Step.", card=name))
    if duel.stage == "calculation" and stage != "calculation":
        raise Refusal(
            msg("The battle has reached damage calculation, and that is too late for {card}.", card=name)
        )
    if duel.chain and stage != begun_in and (answering_battle or stage == "calculation"):
        raise Refusal(
            msg("{card} belongs to another part of the Damage Step than this chain does.", card=name)
        )


def _check_order_of_triggers(duel: Duel, use: Activation) -> None:
    below = [entry.activation for entry in duel.chain if entry.activation]
    copies = sum((each.card, each.by, each.source) == (use.card, use.by, use.source) for each in below)
    if copies and copies >= use.ability.when.occasions(duel, use):
        raise Refusal(msg("{card} is already on this chain.", card=use.card.name))
    for earlier in below:
        if earlier.by == use.by and earlier.ability.place == use.ability.place == "hand":
            raise Refusal(msg("Only one monster from a player's hand may answer this."))
        if use.ability.mandatory and not earlier.ability.mandatory:
            raise Refusal(msg("Effects that must be activated go on the chain before optional ones."))
        if use.ability.mandatory == earlier.ability.mandatory and (earlier.by, use.by) == (
            "defender",
            "attacker",
        ):
            raise Refusal(msg("The turn player's trigger effects go on the chain before the defender's."))


def _why_closed(card: EffectCard, when: Window, ruling: Ruling) -> Text:
    timeline = ruling.scenario.timeline
    if when == "targeted":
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
