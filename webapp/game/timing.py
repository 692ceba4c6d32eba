"""The conditions that cards share: windows, the Damage Step, Spell Speed and whose card it is."""

from collections.abc import Sequence

from webapp.cards import Behaviour, Catalogue, EffectCard, card_name
from webapp.cards.behaviour import Activation
from webapp.cards.duel import Duel
from webapp.engine import MAX_LINKS, Choose, Link, Ruling, Side, Window
from webapp.i18n import Text, msg

_SPEED_BY_HAND = 2


def shared_obstacle(now: Activation, behaviour: Behaviour) -> Text | None:
    """Why this player may not activate the card at this moment, whatever it would be aimed at."""
    card, state = now.card, now.ruling.state
    if state.phase.winner or now.duel.state.phase.winner:
        return msg("The duel is over.")
    when, catalogue = behaviour.when or card.when, now.duel.catalogue
    if when and state.between_attacks:
        return msg("{card} answers an attack, and this one is over.", card=card.name)
    if state.in_damage_step and not behaviour.in_damage_step:
        return msg("{card} cannot be activated in the Damage Step.", card=card.name)
    if not (behaviour.negates or behaviour.in_damage_calculation) and (other := _calculating(now.duel)):
        return msg(
            "{other} acts during damage calculation, and by then it is too late for {card}.",
            card=card.name,
            other=other.name,
        )
    speed = behaviour.speed or card.speed
    # What a battle triggers is still in its Damage Step, where only a negation may answer.
    after_battle = now.duel.just_fought and now.below and catalogue.speed(now.below[0]) == 1
    if after_battle and speed > 1 and not (behaviour.negates and behaviour.in_damage_step):
        return msg("{card} cannot be activated in the Damage Step.", card=card.name)
    if when and when not in state.windows:
        return _why_closed(card, when, now.ruling)
    if reason := cannot_chain(card, now.below, catalogue, now.by, speed):
        return reason
    if behaviour.defender_only and now.by != "defender":
        return msg("{card} is for the player who is attacked.", card=card.name)
    if behaviour.answers_a_summon and not now.duel.just_summoned:
        return msg("{card} answers a summon, and the last thing to happen was not one.", card=card.name)
    if behaviour.summons and (ban := summon_ban(now.duel, now.below, now.by)):
        return msg(
            "{card} would summon, and {other} forbids that for this turn.", card=card.name, other=ban.name
        )
    return None


def cannot_chain(
    card: EffectCard | None,
    below: Sequence[Link],
    catalogue: Catalogue,
    by: Side = "defender",
    own: int = _SPEED_BY_HAND,
) -> Text | None:
    """Why the card, or with None a move by hand, cannot go on top of these links at its Spell Speed."""
    if not below:
        return None
    if len(below) >= MAX_LINKS:
        return msg("The chain is full: it holds {limit} links at most.", limit=MAX_LINKS)
    top = below[-1]
    ability, other = catalogue.ability(top), catalogue.speed(top) or _SPEED_BY_HAND
    if ability and ability.bars_answer(top, by, card.frame if card else None):
        return msg("{other} does not allow that as an answer.", other=card_name(top.card or ""))
    if card and own < min(other, card.speed):
        return msg(
            "The trigger effects of {card} cannot be chained to a card or effect of Spell Speed {other}.",
            card=card.name,
            other=other,
        )
    # Effects triggered together do share a chain, although they have Spell Speed 1.
    if own < other:
        return msg(
            "{card} has Spell Speed {own}, too slow to be chained to Spell Speed {other}.",
            card=card.name if card else msg("A move by hand"),
            own=own,
            other=other,
        )
    if card and own == 1 and any(catalogue.effect(link.card) is card and link.by == by for link in below):
        return msg("{card} is already on this chain.", card=card.name)
    if own == 1 and (top.by, by) == ("defender", "attacker"):
        return msg("The turn player's trigger effects go on the chain before the defender's.")
    return None


def summon_ban(duel: Duel, links: Sequence[Link], by: Side) -> EffectCard | None:
    """The player's own card that forbids their other summons. It does so from its activation on."""
    for lasting in duel.lasting:
        if lasting.by == by and lasting.stays.forbids_summons:
            return lasting.card
    for link in links:
        behaviour = duel.catalogue.behaviour(link.card)
        stays = behaviour and behaviour.stays
        if link.by == by and not link.negated and stays and stays.forbids_summons:
            return duel.catalogue.effect(link.card)
    return None


def _calculating(duel: Duel) -> EffectCard | None:
    """The card whose activation shows that this battle has reached damage calculation."""
    for usage in duel.usages if duel.attacking else ():
        behaviour = duel.catalogue.behaviour(usage.card.name.en)
        ability = behaviour and behaviour.others.get(usage.mode, behaviour)
        if usage.attack == duel.attack and ability and ability.in_damage_calculation:
            return usage.card
    return None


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
