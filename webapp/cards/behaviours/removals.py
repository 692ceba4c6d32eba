"""Cards that take monsters, Spells or Traps off the field."""

from functools import partial

from webapp.engine import ChangeLp, Effect, Leave, Monster
from webapp.i18n import msg

from ..behaviour import Activation, Behaviour, Use, Uses, destroy, fixed
from ..duel import Duel
from ..traps import trap_uses
from .phrases import needs_monster, needs_own_monster


def _mirror_force(now: Activation) -> Uses:
    def upright(duel: Duel) -> list[Monster]:
        return [monster for monster in duel.board.attacker if monster.position == "attack"]

    if upright(now.duel):
        yield Use(msg("Destroy all in attack position"), lambda duel: destroy(duel, now.by, upright(duel)))
    return msg("{card} needs a monster in attack position on the other side.", card=now.card.name)


def _compulsory_evacuation_device(now: Activation) -> Uses:
    for monster in now.targets():
        label = msg("Return {monster} to the hand", monster=now.name(monster))
        yield Use(label, fixed(Leave(monster.id, "hand")), (monster.id,))
    return needs_monster(now)


def _interdimensional_matter_transporter(now: Activation) -> Uses:
    def resolution(monster_id: str, duel: Duel) -> list[Effect]:
        return [Leave(monster_id, "banished")] if duel.face_up(monster_id) else []

    for monster in now.targets(now.by, face_up=True):
        label = msg("Banish {monster}", monster=now.name(monster))
        yield Use(label, partial(resolution, monster.id), (monster.id,))
    return msg("{card} needs a face-up monster on its player's side.", card=now.card.name)


def _mystik_wok(now: Activation) -> Uses:
    for monster in now.own:
        label = msg("Tribute {monster}", monster=now.name(monster))
        # The player picks ATK or DEF, so the greater.
        points = max(monster.atk or 0, monster.def_ or 0)
        gain = [ChangeLp(now.by, points)] if points else []
        yield Use(label, fixed(*gain), (monster.id,), (Leave(monster.id),))
    return needs_own_monster(now)


def _torrential_tribute(now: Activation) -> Uses:
    if now.duel.board.monsters:
        yield Use(msg("Destroy all monsters"), lambda duel: destroy(duel, now.by, duel.board.monsters))
    return msg("{card} needs a monster on the field.", card=now.card.name)


def _bottomless_trap_hole(now: Activation) -> Uses:
    def victims(duel: Duel) -> list[Monster]:
        summons = (summon for summon in now.duel.just_summoned if summon.side == now.opponent)
        summoned = (duel.face_up(summon.monster.id) for summon in summons)
        return [monster for monster in summoned if monster and (monster.atk or 0) >= 1500]

    if found := victims(now.duel):
        label = msg("Banish {monster}", monster=now.name(found[0]))
        if len(found) > 1:
            label = msg("Banish the summoned monsters")
        yield Use(label, lambda duel: destroy(duel, now.by, victims(duel), "banished"), (found[0].id,))
    return msg(
        "{card} needs the other player to have just summoned a face-up monster with at least 1500 ATK.",
        card=now.card.name,
    )


def _raigeki_break(now: Activation) -> Uses:
    for monster in now.targets():
        label = msg("Destroy {card}", card=now.name(monster))
        yield Use(label, partial(destroy, by=now.by, monsters=[monster]), (monster.id,))
    return (yield from trap_uses(now))


BEHAVIOURS = {
    "Mirror Force": Behaviour(_mirror_force, defender_only=True, threatens=True),
    "Compulsory Evacuation Device": Behaviour(_compulsory_evacuation_device),
    "Interdimensional Matter Transporter": Behaviour(_interdimensional_matter_transporter),
    "Raigeki Break": Behaviour(_raigeki_break, destroys_traps=True, threatens=True),
    "Mystik Wok": Behaviour(_mystik_wok),
    "Torrential Tribute": Behaviour(_torrential_tribute, answers_a_summon=True, threatens=True),
    "Bottomless Trap Hole": Behaviour(
        _bottomless_trap_hole, answers_a_summon=True, threatens=True, destroys=("banished",)
    ),
    "Mystical Space Typhoon": Behaviour(trap_uses, destroys_traps=True, threatens=True),
}
