"""Every way to activate a card now: each of its effects, by each copy on the field, within its limits."""

from webapp.cards import EffectCard
from webapp.cards.activation import Activation, Refusal
from webapp.cards.duel import Duel
from webapp.cards.vocabulary import Ability, MainPhase
from webapp.engine import Monster, Ruling, Side
from webapp.i18n import Text, joined, msg

from .timing import check_moment


def uses_of(
    duel: Duel, ruling: Ruling, card: EffectCard, by: Side, wanted: Monster | None = None
) -> list[Activation]:
    """Those on one monster stand together. `wanted` is one more monster to bring. Raises `Refusal`."""
    found: dict[object, list[Activation]] = {}
    refused: list[tuple[Activation, Text]] = []
    for ability in duel.catalogue.abilities(card):
        blank = Activation(by, card, ability, brings=wanted if ability.takes_a_monster else None)
        for start in _by_each_copy(duel, blank):
            try:
                _check_source(duel, start)
                check_moment(duel, ruling, start)
                for use in ability.ways(duel, start):
                    found.setdefault((ability.mode, use.source, use.targets[:1]), []).append(use)
            except Refusal as refusal:
                refused.append((start, refusal.reason))
    if not found:
        raise Refusal(
            _told(duel, refused) if refused else msg("{card} cannot be activated now.", card=card.name)
        )
    return [use for group in found.values() for use in group]


def _by_each_copy(duel: Duel, use: Activation) -> list[Activation]:
    monsters = duel.board.side(use.by) if use.ability.has_source else ()
    copies = [monster for monster in monsters if monster.position != "set" and use.card.is_(monster)]
    return [use._replace(source=monster.id) for monster in copies] or [use]


def _check_source(duel: Duel, use: Activation) -> None:
    """The card must be where it acts, and not have used up this effect."""
    ability, name = use.ability, use.card.name
    if isinstance(ability.when, MainPhase):
        raise Refusal(ability.when.text(name))
    if ability.has_source and use.source is None:
        raise Refusal(msg("{card} must be face-up on its player's side.", card=name))
    for usage in duel.usages if ability.once else ():
        same_user = usage.copy == use.source if usage.copy else usage.by == use.by
        if same_user and (usage.card, usage.mode) == (use.card_name, ability.mode):
            if ability.once != "battle":
                raise Refusal(msg("{card} has already used that effect this turn.", card=name))
            if usage.attack == duel.attack:
                raise Refusal(msg("{card} has already used that effect in this battle.", card=name))


def _told(duel: Duel, refused: list[tuple[Activation, Text]]) -> Text:
    """The first effect's reason, and those of the other effects that a player may have meant."""
    (first, reason), *others = refused
    meant = (text for use, text in others if text != reason and _may_be_meant(duel, use, first.ability))
    more = [msg("Its other effect: {reason}", reason=text) for text in dict.fromkeys(meant)]
    return joined((reason, *more)) if more else reason


def _may_be_meant(duel: Duel, use: Activation, first: Ability) -> bool:
    ability = use.ability
    return ability.when != first.when and (ability.mode is None or ability.when.is_now(duel, use))
