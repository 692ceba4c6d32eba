"""Every way to activate a card now: each of its effects, by each copy on the field, within its limits."""

from webapp.cards import Behaviour
from webapp.cards.behaviour import Activation, Uses
from webapp.i18n import Text, joined, msg

from .timing import shared_obstacle


def uses_of(now: Activation) -> Uses:
    behaviour = now.duel.catalogue.behaviour(now.card.name.en)
    if behaviour is None:
        return None
    if behaviour.main_phase_only:
        return msg(
            "{card} works only in the Main Phase, whose effects the trainer does not play.",
            card=now.card.name,
        )
    reasons = []
    for mode, ability in ((None, behaviour), *behaviour.others.items()):
        if ability.uses is None:
            continue
        if not ability.on_field:
            reasons.append((yield from _uses(now, mode, ability)))
            continue
        copies = [monster for monster in now.own if monster.position != "set" and now.is_this_card(monster)]
        if not copies:
            reasons.append(msg("{card} must be face-up on its player's side.", card=now.card.name))
        for monster in copies:
            whose = now.name(monster) if len(copies) > 1 else None
            reasons.append((yield from _uses(now._replace(source=monster.id), mode, ability, whose)))
    said = list(dict.fromkeys(filter(None, reasons)))
    return joined(said) if len(said) > 1 else next(iter(said), None)


def _uses(now: Activation, mode: str | None, ability: Behaviour, whose: Text | None = None) -> Uses:
    assert ability.uses
    if reason := _used_up(now, mode, ability) or shared_obstacle(now, ability):
        return reason
    uses = ability.uses(now)
    while True:
        try:
            use = next(uses)
        except StopIteration as end:
            return end.value  # type: ignore[no-any-return]
        if now.source:
            use = use._replace(targets=(*use.targets, now.source), source=now.source)
        if whose:
            use = use._replace(label=joined((whose, use.label), ": "))
        yield use._replace(mode=mode) if mode else use


def _used_up(now: Activation, mode: str | None, ability: Behaviour) -> Text | None:
    duel, name = now.duel, now.card.name
    if now.source and ability.detaches > max(duel.materials(now.source), 0):
        return msg("{card} has no material left to detach.", card=name)
    per_copy = ability.once_per != "name" and now.source
    for usage in duel.usages if ability.once_per else ():
        same_user = usage.source == now.source if per_copy else usage.by == now.by
        if usage.card is now.card and usage.mode == mode and same_user:
            if ability.once_per != "attack":
                return msg("{card} has already used that effect this turn.", card=name)
            if usage.attack == duel.attack:
                return msg("{card} has already used that effect in this battle.", card=name)
    return None
