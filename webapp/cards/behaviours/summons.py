"""Cards that bring monsters to the field."""

from collections.abc import Callable, Iterator
from functools import partial

from webapp.engine import Effect, EndBattlePhase, ForceBattle, Leave, Monster, Position, Summon, Turn
from webapp.i18n import Text, joined, msg

from ..behaviour import Activation, Behaviour, Resolution, Use, Uses
from ..duel import Duel, Stays
from ..printed import belongs_to, card_name
from ..reserves import as_returning, reserves
from .arriving import FACE_UP, no_room, printed, summon_all
from .monsters import SIX_SAMURAI
from .phrases import needs_attacker_atk, needs_battle_phase

_SHEEP = [printed("Sheep Token", "defense")] * 4
_OJAMAS = [printed("Ojama Token", "defense")] * 3
_HATS = [printed("Magical Hat", "set")] * 2
_FADER = printed("Battle Fader", "defense")


def _name(off_field: Monster) -> Text:
    return card_name(off_field.name) if off_field.name else msg("Unnamed monster")


def in_either_position(uses: Callable[[Activation], Uses]) -> Callable[[Activation], Uses]:
    def either(now: Activation) -> Uses:
        found = uses(now)
        while True:
            try:
                use = next(found)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            yield use
            position: Position = "attack" if now.card.name.en == _FADER.name else "defense"
            yield use._replace(
                label=joined((use.label, FACE_UP[position]), ", "),
                resolution=partial(_arriving_in, position, use.resolution),
                mode=f"{use.mode}/{position}" if use.mode else position,
            )

    return either


def _arriving_in(position: Position, resolution: Resolution, duel: Duel) -> Iterator[Effect]:
    for effect in resolution(duel):
        summons = isinstance(effect, Summon) and not effect.monster.link_rating
        yield Summon(effect.side, effect.monster._replace(position=position)) if summons else effect


def _call_of_the_haunted(now: Activation) -> Uses:
    for monster in reserves(now, "graveyard") if now.duel.room(now.by) else ():
        label = msg("Revive {monster}", monster=_name(monster))
        yield Use(label, partial(summon_all, now, now.by, [monster]), brings=monster)
    return no_room(now)


def _a_hero_emerges(now: Activation) -> Uses:
    for monster in reserves(now, "hand") if now.duel.room(now.by) else ():
        label = msg("Summon {monster}", monster=_name(monster))
        yield Use(label, partial(summon_all, now, now.by, [monster]), brings=monster)
    return no_room(now)


def _scapegoat(now: Activation) -> Uses:
    if now.by in now.duel.summoners:
        return msg(
            "{card} cannot be activated in a turn in which its player has summoned.", card=now.card.name
        )
    if now.duel.room(now.by) >= len(_SHEEP):
        yield Use(msg("Summon four Sheep Tokens"), partial(summon_all, now, now.by, _SHEEP))
    return no_room(now, len(_SHEEP))


def _ojama_trio(now: Activation) -> Uses:
    if now.duel.room(now.opponent) >= len(_OJAMAS):
        yield Use(
            msg("Give the other side three Ojama Tokens"), partial(summon_all, now, now.opponent, _OJAMAS)
        )
    return msg("{card} needs three free Monster Zones on the other side.", card=now.card.name)


def _of_level(now: Activation, level: int | None, monster: Monster) -> bool:
    return now.duel.catalogue.level_of(monster) == level


def _a_rival_appears(now: Activation) -> Uses:
    def resolution(model: str, rival: Monster, duel: Duel) -> list[Summon]:
        return summon_all(now, now.by, [rival], duel) if duel.face_up(model) else []

    if not now.duel.room(now.by):
        return no_room(now)
    offered: set[Monster] = set()
    for model in now.targets(now.opponent, face_up=True):
        level = now.duel.catalogue.level_of(model)
        for rival in reserves(now, "hand", partial(_of_level, now, level), limit=2) if level else ():
            label = msg("Summon {monster}", monster=_name(rival))
            if rival in offered:
                label = msg("Summon {monster} to match {other}", monster=_name(rival), other=now.name(model))
            offered.add(rival)
            yield Use(label, partial(resolution, model.id, rival), (model.id,), brings=rival)
    return msg(
        "{card} needs a face-up monster on the other side whose Level a known monster shares.",
        card=now.card.name,
    )


def _magical_hats(now: Activation) -> Uses:
    def can_hide(monster: Monster) -> bool:
        return now.duel.catalogue.frame_of(monster) not in ("token", "link")

    def resolution(hidden: str, duel: Duel) -> list[Effect]:
        hats = summon_all(now, now.by, _HATS, duel)
        # The card does not target, so it takes another monster if the intended one is gone.
        monster = duel.on(now.by, hidden) or next(filter(can_hide, duel.board.side(now.by)), None)
        return [Turn(monster.id, "set"), *hats] if monster and hats else []

    if now.duel.state.phase.ended:
        return needs_battle_phase(now)
    if now.duel.room(now.by) < len(_HATS):
        return no_room(now, len(_HATS))
    for monster in filter(can_hide, now.own):
        label = msg("Hide {monster}", monster=now.name(monster))
        yield Use(label, partial(resolution, monster.id), (monster.id,))
    return msg("{card} needs a monster on its player's side that is not a token.", card=now.card.name)


def _exchange_label(now: Activation, old: Monster, new: Monster) -> Text:
    return msg("Trade {old} for {new}", old=now.name(old), new=_name(new))


def _exchanges(now: Activation, old: Monster, others: Iterator[Monster], *, itself: bool) -> Iterator[Use]:
    """The monster goes to the hand, and another comes from there; with `itself`, the same one may."""

    def resolution(new: Monster, duel: Duel) -> list[Effect]:
        if not duel.on(now.by, old.id):
            return []
        return [Leave(old.id, "hand"), Summon(now.by, new._replace(id=now.free_ids[0]))]

    if now.duel.destination(old, "hand") != "hand":
        return
    owner, arrived = now.duel.arrivals[old.id]
    same = as_returning(now.duel, arrived, "hand") if itself and owner == now.by else None
    if same:
        label = msg("Return and summon {monster}", monster=now.name(old))
        yield Use(label, partial(resolution, same), (old.id,), brings=same)
    for new in others:
        if new != same:
            yield Use(_exchange_label(now, old, new), partial(resolution, new), (old.id,), brings=new)


def _relieve_monster(now: Activation) -> Uses:
    of_level_4 = partial(_of_level, now, 4)
    for old in now.targets(now.by):
        # Off the field, a monster has its printed Level again.
        returned = as_returning(now.duel, old, "hand")
        itself = returned is not None and of_level_4(returned)
        yield from _exchanges(now, old, reserves(now, "hand", of_level_4, limit=2), itself=itself)
    return msg(
        "{card} needs a monster on its player's side that can return to the hand, "
        "so no token or Extra Deck monster.",
        card=now.card.name,
    )


def _beast_soul_swap(now: Activation) -> Uses:
    catalogue = now.duel.catalogue

    def matches(old: Monster, monster: Monster) -> bool:
        return catalogue.type_of(monster) == "Beast" and _of_level(now, catalogue.level_of(old), monster)

    for old in now.targets(now.by, face_up=True):
        if catalogue.type_of(old) == "Beast":
            yield from _exchanges(
                now, old, reserves(now, "hand", partial(matches, old), limit=2), itself=True
            )
    return msg("{card} needs a face-up Beast on its player's side that is not a token.", card=now.card.name)


def _cunning_of_the_six_samurai(now: Activation) -> Uses:
    is_samurai = partial(belongs_to, archetype=SIX_SAMURAI)
    for old in now.own:
        if old.position != "set" and is_samurai(old):
            for new in reserves(now, "graveyard", is_samurai, limit=2):
                resolution = partial(summon_all, now, now.by, [new])
                yield Use(_exchange_label(now, old, new), resolution, (old.id,), (Leave(old.id),), brings=new)
    return msg("{card} needs a face-up Six Samurai on its player's side.", card=now.card.name)


def _decoy_dragon(now: Activation) -> Uses:
    catalogue = now.duel.catalogue

    def fits(monster: Monster) -> bool:
        return (
            catalogue.type_of(monster) == "Dragon"
            and (catalogue.level_of(monster) or 0) >= 7
            and monster.atk is not None
        )

    def resolution(dragon: Monster, duel: Duel) -> Iterator[Effect]:
        for summon in summon_all(now, now.by, [dragon], duel):
            yield from (summon, ForceBattle(summon.monster.id))

    decoy = now.attack_target
    if not (decoy and decoy.position != "set" and now.is_this_card(decoy)):
        return msg("{card} must be face-up and the attack target.", card=now.card.name)
    if now.duel.state.attacker and now.duel.state.attacker.atk is None:
        return needs_attacker_atk(now)
    for dragon in reserves(now, "graveyard", fits) if now.duel.room(now.by) else ():
        label = msg("Revive {monster}", monster=_name(dragon))
        yield Use(label, partial(resolution, dragon), (decoy.id,), brings=dragon, source=decoy.id)
    return no_room(now)


def _battle_fader(now: Activation) -> Uses:
    def resolution(duel: Duel) -> list[Effect]:
        summons = summon_all(now, now.by, [_FADER], duel)
        return [*summons, EndBattlePhase()] if summons else []

    if now.ruling.state.target != "direct":
        return msg("{card} answers only a direct attack.", card=now.card.name)
    if now.duel.room(now.by):
        yield Use(msg("Summon it and end the Battle Phase"), resolution)
    return no_room(now)


BEHAVIOURS = {
    "Call of the Haunted": Behaviour(
        _call_of_the_haunted,
        summons=True,
        stays=Stays("summoned", needs_face_up=True, takes_monster_along=True),
    ),
    "Scapegoat": Behaviour(_scapegoat, summons=True, stays=Stays(forbids_summons=True)),
    "Ojama Trio": Behaviour(_ojama_trio, summons=True),
    "A Rival Appears!": Behaviour(in_either_position(_a_rival_appears), summons=True),
    "A Hero Emerges": Behaviour(in_either_position(_a_hero_emerges), defender_only=True, summons=True),
    "Magical Hats": Behaviour(_magical_hats, defender_only=True, summons=True),
    "Relieve Monster": Behaviour(in_either_position(_relieve_monster), defender_only=True, summons=True),
    "Cunning of the Six Samurai": Behaviour(in_either_position(_cunning_of_the_six_samurai), summons=True),
    "Beast Soul Swap": Behaviour(in_either_position(_beast_soul_swap), summons=True),
    "Decoy Dragon": Behaviour(in_either_position(_decoy_dragon), defender_only=True, summons=True),
    "Battle Fader": Behaviour(
        in_either_position(_battle_fader),
        defender_only=True,
        from_hand=True,
        summons=True,
        stays=Stays("summoned", needs_face_up=True, banishes_on_leaving=True),
    ),
}
