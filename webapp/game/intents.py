"""What a written link meant: read from its `intent`, or without one from its effects."""

from collections.abc import Callable, Iterable

from webapp.cards.activation import Activation
from webapp.cards.consequences import continuous_traits
from webapp.cards.duel import Duel, Lasting
from webapp.cards.reserves import off_field
from webapp.cards.vocabulary import SET_CARD, Ability, Bond, NegateEffects, Rule, SpellOrTrap
from webapp.cards.vocabulary.spells_and_traps import chained_traps, face_up_traps
from webapp.engine import Effect, Grant, Intent, Leave, Link, Monster, Revoke, named_by

from .moves import Offer
from .names import summoned_by


def meant_by(duel: Duel, link: Link) -> Activation | None:
    """The activation that the link stands for, without asking whether it was legal. None if made by hand."""
    card, ability = duel.catalogue.card_of(link), duel.catalogue.ability(link)
    if not (card and ability):
        return None
    use = Activation(link.by, card, ability, new_ids=tuple(monster.id for monster in summoned_by([link])))
    if link.intent is None:
        return _inferred(duel, use, link)
    source = duel.catalogue.source(link)
    given_up = {effect.monster for effect in link.cost if isinstance(effect, Leave)}
    targets = tuple(id_ for id_ in link.intent.targets[: -1 if source else None] if id_ not in given_up)
    rest = (link.intent.mode or "").removeprefix(ability.mode or "").lstrip("/") or None
    use = use._replace(source=source if source in duel.arrivals else None, brings=link.intent.brings)
    other = SpellOrTrap.named(rest, targets) if ability.on and ability.on.spells_and_traps else None
    return use._replace(spell_or_trap=other) if other else use._replace(targets=targets, option=rest)


def recognised(link: Link, offers: Callable[[Monster | None], Iterable[Offer]], likely: Intent) -> Link:
    """An open link with the intent of the use that has its effects, if the card has such a use.

    `offers` gives the uses of the link's card, given the monster that it should bring.
    """
    offered = list(offers(next(summoned_by([link]), None)))
    alike = [offer for offer in offered if _parts(offer.link) == _parts(link)]
    if len(offered) == 1 and not link.cost and not link.effects:
        alike = offered
    alike.sort(key=lambda offer: offer.move.intent != likely)
    return link._replace(intent=alike[0].move.intent) if alike else link


def _parts(link: Link) -> tuple[set[Effect], set[Effect]]:
    return set(link.cost), set(link.effects)


def _inferred(duel: Duel, use: Activation, link: Link) -> Activation:
    """As much as the link's effects tell about what it leaves behind."""
    ability = use.ability
    named = [monster_id for effect in link.effects for monster_id in named_by(effect)]
    if ability.on and ability.on.spells_and_traps and ability.on.count == 1 and ability.destroys:
        return use._replace(spell_or_trap=_destroyed_trap(duel, ability, link))
    if ability.fetch:
        return use._replace(brings=next(map(off_field, summoned_by([link])), None))
    barred = {e.monster for e in link.effects if isinstance(e, Grant) and e.trait == "unattackable"}
    if named and any(
        isinstance(rule, Rule) and rule.survives("removed") and rule.survives("turned_down")
        for rule in ability.actions
    ):
        # Such a card bars attacks on all but its monster, so that is the one not named.
        named = [monster.id for monster in duel.board.side(link.by) if monster.id not in barred]
    first = duel.board.find(next(iter(named), None))
    source = first.id if first and ability.has_source and use.card.is_(first) else None
    return use._replace(targets=tuple(named[:1]), source=source)


def _destroyed_trap(duel: Duel, ability: Ability, link: Link) -> SpellOrTrap:
    traps = sorted(face_up_traps(duel), key=lambda trap: trap.side == link.by)
    if link.effects:
        found = (trap for trap in traps if _follows_from_losing(duel, trap, link.effects[0]))
    elif ability.on and ability.on.which:
        # Without effects, only a card that cannot take monsters is taken to have hit a face-up trap.
        return SET_CARD
    elif chained := [trap for trap in chained_traps(duel) if trap.side != link.by]:
        return chained[0]
    else:
        found = (trap for trap in traps if _is_dispensable(duel, trap))
    return next(found, SET_CARD)


def _rules_of(duel: Duel, trap: SpellOrTrap) -> list[Lasting]:
    return [each for each in duel.lasting if (each.by, each.card, each.monster) == trap[1:]]


def _follows_from_losing(duel: Duel, trap: SpellOrTrap, effect: Effect) -> bool:
    parts = _rules_of(duel, trap)
    if isinstance(effect, Leave):
        bound = trap.as_monster(duel) or any(isinstance(each.rule, Bond) for each in parts)
        return bool(bound) and trap.monster == effect.monster
    if isinstance(effect, Revoke):
        granted = (each.rule.grants(duel, each.by, each.monster) for each in parts if each.rule)
        return any((effect.monster, effect.trait) in traits for traits in granted)
    silences = any(isinstance(each.rule, NegateEffects) for each in parts)
    return isinstance(effect, Grant) and silences and trap.monster in (None, effect.monster)


def _is_dispensable(duel: Duel, trap: SpellOrTrap) -> bool:
    """Whether the field stays as it is without this trap."""
    parts = _rules_of(duel, trap)
    if not parts or any(isinstance(each.rule, Bond) for each in parts):
        return False
    if all(duel.lasting[each] > 1 for each in parts):
        return True  # another copy does the same
    without = duel
    for each in parts:
        without = without.keeping(each, -1)
    return continuous_traits(without) == continuous_traits(duel)
