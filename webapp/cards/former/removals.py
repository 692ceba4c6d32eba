"""Cards that take monsters, Spells or Traps off the field."""

from collections.abc import Iterable, Iterator
from functools import partial

from webapp.engine import Effect, Leave, Monster, Revoke
from webapp.i18n import msg

from .activation import Activation, Rule, Way, Ways, destroy, just, name_of
from .duel import Duel, Lasting
from .history import face_up_traps, just_summoned, undoing, unresolved_trap
from .upkeep import direct_needs_a_card


def _mirror_force(now: Activation) -> Ways:
    def upright(duel: Duel) -> list[Monster]:
        return [monster for monster in duel.board.attacker if monster.position == "attack"]

    if upright(now.duel):
        yield Way(msg("Destroy all in attack position"), lambda duel: destroy(duel, now.by, upright(duel)))
    return msg("{card} needs a monster in attack position on the other side.", card=now.card.name)


def _compulsory_evacuation_device(now: Activation) -> Ways:
    for monster in now.targets():
        label = msg("Return {monster} to the hand", monster=name_of(monster))
        yield Way(label, just(Leave(monster.id, "hand")), monster.id)
    return msg("{card} needs a monster that it can target.", card=now.card.name)


def _interdimensional_matter_transporter(now: Activation) -> Ways:
    def resolution(monster_id: str, duel: Duel) -> list[Effect]:
        return [Leave(monster_id, "banished")] if duel.face_up(monster_id) else []

    for monster in now.targets(now.by, face_up=True):
        label = msg("Banish {monster}", monster=name_of(monster))
        yield Way(label, partial(resolution, monster.id), monster.id)
    return msg("{card} needs a face-up monster on its player's side.", card=now.card.name)


def _mystik_wok(now: Activation) -> Ways:
    for monster in now.own:
        yield Way(
            msg("Tribute {monster}", monster=name_of(monster)), just(), monster.id, (Leave(monster.id),)
        )
    return msg("{card} needs a monster on its player's side.", card=now.card.name)


def _torrential_tribute(now: Activation) -> Ways:
    if not just_summoned(now.ruling.scenario):
        return msg("{card} answers a summon, and the last thing to happen was not one.", card=now.card.name)
    if now.duel.board.monsters:
        yield Way(msg("Destroy all monsters"), lambda duel: destroy(duel, now.by, duel.board.monsters))
    return msg("{card} needs a monster on the field.", card=now.card.name)


def _bottomless_trap_hole(now: Activation) -> Ways:
    summons = just_summoned(now.ruling.scenario)

    def victims(duel: Duel) -> list[Monster]:
        summoned = (duel.face_up(summon.monster.id) for summon in summons if summon.side == now.opponent)
        return [monster for monster in summoned if monster and (monster.atk or 0) >= 1500]

    if not summons:
        return msg("{card} answers a summon, and the last thing to happen was not one.", card=now.card.name)
    if found := victims(now.duel):
        label = msg("Banish {monster}", monster=name_of(found[0]))
        if len(found) > 1:
            label = msg("Banish the summoned monsters")
        yield Way(label, lambda duel: destroy(duel, now.by, victims(duel), "banished"), found[0].id)
    return msg(
        "{card} needs the other player to have just summoned a face-up monster with at least 1500 ATK.",
        card=now.card.name,
    )


def _destroy_trap(trap: Lasting) -> Way:
    def resolution(duel: Duel) -> Iterable[Effect]:
        return undoing(duel, trap) if trap in duel.lasting else ()

    return Way(msg("Destroy {card}", card=trap.card.name), resolution, trap.monster)


def _destroy_unseen_grants(now: Activation) -> Iterator[Way]:
    for monster in now.duel.board.attacker:
        if direct_needs_a_card(now.duel, monster):
            label = msg("Destroy the card that lets {monster} attack directly", monster=name_of(monster))
            yield Way(label, just(Revoke(monster.id, "direct")), monster.id)


def _raigeki_break(now: Activation) -> Ways:
    for monster in now.targets():
        label = msg("Destroy {card}", card=name_of(monster))
        yield Way(label, partial(destroy, by=now.by, monsters=[monster]), monster.id)
    yield from (_destroy_trap(trap) for trap in face_up_traps(now.duel, now.by) if undoing(now.duel, trap))
    yield from _destroy_unseen_grants(now)
    yield Way(msg("Destroy a Set Spell or Trap"), just())
    return None


def _mystical_space_typhoon(now: Activation) -> Ways:
    # Ways with the same effects are offered once, so this order mirrors how `history` reads them back.
    if unresolved := unresolved_trap(now.stack, now.by):
        yield Way(msg("Destroy {card}", card=unresolved[1].name), just())
    yield from map(_destroy_trap, face_up_traps(now.duel, now.by))
    yield from _destroy_unseen_grants(now)
    yield Way(msg("Destroy a Set Spell or Trap"), just())
    return None


RULES = {
    "Mirror Force": Rule(_mirror_force, defender_only=True),
    "Compulsory Evacuation Device": Rule(_compulsory_evacuation_device),
    "Interdimensional Matter Transporter": Rule(_interdimensional_matter_transporter),
    "Raigeki Break": Rule(_raigeki_break),
    "Mystik Wok": Rule(_mystik_wok),
    "Torrential Tribute": Rule(_torrential_tribute, answers_a_summon=True),
    "Bottomless Trap Hole": Rule(_bottomless_trap_hole, answers_a_summon=True),
    "Mystical Space Typhoon": Rule(_mystical_space_typhoon),
}
