"""Cards that negate the link below them, or switch a monster's effects off."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from webapp.engine import ChangeLp, Effect, Leave, Link, Monster, Side
from webapp.i18n import Text, joined, msg

from ..behaviour import Activation, Behaviour, Use, Uses, add_atk, destroy
from ..duel import Duel, Stays
from ..printed import card_name, find_monster


def _negate(link: Link) -> Text:
    return msg("Negate {card}", card=card_name(link.card)) if link.card else msg("Negate the last link")


def _activates(now: Activation, *frames: str) -> bool:
    """Whether the last link activates such a card. One made by hand may, unless it names a monster."""
    if not now.below:
        return False
    top, catalogue = now.below[-1], now.duel.catalogue
    card, ability = catalogue.effect(top.card), catalogue.ability(top)
    if card and ability:
        return card.frame in frames and not ability.from_graveyard
    return not find_monster(top.card)


def _solemn_judgment(now: Activation) -> Uses:
    if _activates(now, "spell", "trap"):
        half = now.duel.state.lp.of(now.by) // 2
        yield Use(_negate(now.below[-1]), cost=(ChangeLp(now.by, -half),) if half else ())
    return msg("{card} must be chained directly to the activation of a Spell or Trap.", card=now.card.name)


def negate_a_spell(now: Activation) -> Uses:
    if _activates(now, "spell"):
        yield Use(_negate(now.below[-1]))
    return msg("{card} negates a Spell only when chained directly to it.", card=now.card.name)


def _is_on_the_field(duel: Duel, link: Link) -> bool:
    """Whether the link's card is. One made by hand is taken to be."""
    card, ability = duel.catalogue.effect(link.card), duel.catalogue.ability(link)
    if not (card and ability):
        return True
    if card.frame in ("spell", "trap"):
        return not ability.from_graveyard
    return duel.board.find(duel.catalogue.source(link)) is not None


def _would_destroy(duel: Duel, chain: Sequence[Link]) -> bool:
    """Whether the last link would destroy a card on the field. A negation destroys the card below it."""
    link = chain[-1]
    if duel.catalogue.effect(link.card) and (ability := duel.catalogue.ability(link)):
        return ability.threatens and (not ability.negates or _is_on_the_field(duel, chain[-2]))
    # A link made by hand shows nothing of a Spell or Trap that it destroys.
    return not link.effects or any(isinstance(e, Leave) and e.to == "graveyard" for e in link.effects)


def _stardust_dragon(now: Activation) -> Uses:
    def resolution(duel: Duel) -> list[Effect]:
        monster = duel.board.find(duel.catalogue.source(now.below[-1]))
        return destroy(duel, now.by, [monster] if monster else [])

    if now.below and _would_destroy(now.duel, now.below):
        yield Use(_negate(now.below[-1]), resolution, cost=(Leave(now.user.id),))
    return msg("{card} must be chained directly to an effect that would destroy a card.", card=now.card.name)


def _has_effects_on(duel: Duel, monster: Monster) -> bool:
    has_effects = duel.catalogue.frame_of(monster) not in ("normal", "token")
    return has_effects and monster.position != "set" and not duel.silenced(monster.id)


def _switch_off(now: Activation, *monsters: Monster) -> Text:
    return msg("Switch off {monsters}", monsters=joined(map(now.name, monsters), ", "))


def _nothing_to_switch_off(now: Activation) -> Text:
    return msg(
        "{card} needs a face-up Effect Monster on the other side that it can switch off.", card=now.card.name
    )


def _infinite_impermanence(now: Activation) -> Uses:
    for monster in now.targets(now.opponent):
        if _has_effects_on(now.duel, monster):
            yield Use(_switch_off(now, monster), targets=(monster.id,))
    return _nothing_to_switch_off(now)


def _forbidden_droplet(now: Activation) -> Uses:
    def halve(ids: tuple[str, ...], duel: Duel) -> list[Effect]:
        return [
            add_atk(monster, -((monster.atk or 0) // 2)) for monster in filter(None, map(duel.face_up, ids))
        ]

    victims = [monster for monster in now.opposing if _has_effects_on(now.duel, monster)]
    for count in range(1, len(victims) + 1):
        for chosen in combinations(victims, count):
            ids = tuple(monster.id for monster in chosen)
            yield Use(_switch_off(now, *chosen), partial(halve, ids), ids)
    for victim in victims:
        # A token cannot be sent to the graveyard.
        for own in (m for m in now.own if now.duel.destination(m, "graveyard") == "graveyard"):
            label = msg(
                "{action}, giving up {monster}", action=_switch_off(now, victim), monster=now.name(own)
            )
            yield Use(label, partial(halve, (victim.id,)), (victim.id, own.id), (Leave(own.id),))
    return _nothing_to_switch_off(now)


def _paid_with_a_monster(link: Link, by: Side, frame: str | None) -> bool:
    return by != link.by and frame == "effect" and bool(link.cost)


BEHAVIOURS = {
    "Solemn Judgment": Behaviour(_solemn_judgment, negates=True, in_damage_step=True),
    "Stardust Dragon": Behaviour(
        _stardust_dragon, on_field=True, negates=True, threatens=True, in_damage_step=True
    ),
    "Infinite Impermanence": Behaviour(
        _infinite_impermanence, stays=Stays("target", needs_face_up=True, silences=True)
    ),
    "Forbidden Droplet": Behaviour(
        _forbidden_droplet,
        once_per="name",
        in_damage_step=True,
        bars_answer=_paid_with_a_monster,
        stays=Stays("targets", needs_face_up=True, silences=True, fixes_atk=True),
    ),
}
