"""What a link did that the board does not show: effects switched off, Traps destroyed, targets moved."""

from collections.abc import Sequence

from webapp.cards import CATALOGUE, card_name, find_effect
from webapp.cards.vocabulary import FACE_UP, NegateEffects, Retarget, SpellOrTrap, Unaffected
from webapp.engine import Link, Reason, named_by
from webapp.game import Names
from webapp.i18n import Text, listed, msg


def unseen_text(links: Sequence[Link], index: int, names: Names) -> Text | None:
    """None also where a link above it may have got in its way."""
    link, above = links[index], [each for each in links[index + 1 :] if not each.negated]
    ability = CATALOGUE.ability(link)
    if link.negated or not (link.card and link.intent and ability):
        return None
    trap = _aimed_at(link)
    if trap and trap.name and ability.destroys and ability.removes and trap not in map(_aimed_at, above):
        return _destroyed(card_name(link.card), card_name(trap.name), on_chain=trap.place == "chain")
    touched = {id_ for each in (link, *above) for effect in each.cost for id_ in named_by(effect)}
    touched |= {id_ for each in above for effect in each.effects for id_ in named_by(effect)}
    aimed_at = link.intent.targets[: -1 if ability.has_source else None]
    monsters = [names[id_] for id_ in aimed_at if id_ not in touched]
    if isinstance(ability.do, Retarget) and aimed_at:
        if monsters and index and (moved := links[index - 1].card):
            return msg("{card} now targets {monster}.", card=card_name(moved), monster=monsters[0])
        return msg(
            "{card} tries to aim the link below at {monster}.",
            card=card_name(link.card),
            monster=names[aimed_at[0]],
        )
    if ability.frame != "effect" and any(map(_may_make_unaffected, names.links)):
        return None
    negation = next((each for each in ability.actions if isinstance(each, NegateEffects)), None)
    if negation is None or (ability.stays_on_field and any(map(_may_remove_a_trap, above))):
        return None
    if negation.to == FACE_UP:
        return msg("The effects of all face-up monsters are now off.")
    return msg("The effects of {monsters} are now off.", monsters=listed(monsters)) if monsters else None


def unsaid_text(reason: Reason) -> Text | None:
    """For a link without effects whose card is neither bundled nor described."""
    if not reason.card or reason.described or find_effect(reason.card):
        return None
    return msg("No effect of {card} on the field is stated.", card=card_name(reason.card))


def _aimed_at(link: Link) -> SpellOrTrap | None:
    return SpellOrTrap.named(link.intent.mode, link.intent.targets) if link.intent else None


def _may_make_unaffected(link: Link) -> bool:
    ability = CATALOGUE.ability(link) if link.described else None
    return bool(ability and any(isinstance(action, Unaffected) for action in ability.actions))


def _may_remove_a_trap(link: Link) -> bool:
    ability = CATALOGUE.ability(link)
    return bool(ability and ability.on and ability.on.spells_and_traps)


def _destroyed(card: Text, trap: Text, *, on_chain: bool) -> Text:
    if on_chain:
        return msg(
            "{card} destroys {trap} first, and a Continuous Trap that has left the field does nothing.",
            card=card,
            trap=trap,
        )
    return msg("{card} destroys {trap}.", card=card, trap=trap)
