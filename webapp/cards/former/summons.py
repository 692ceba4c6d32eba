"""Cards that bring monsters to the field."""

from collections.abc import Iterator
from functools import partial

from webapp.engine import Effect, EndBattlePhase, Leave, Monster, Position, Redirect, Side, Summon, Turn
from webapp.i18n import Text, msg, nmsg

from ..printed import find_monster
from .activation import Activation, Rule, Way, Ways, name_of, off_field
from .duel import Duel
from .kinds import is_card, is_six_samurai, is_token, is_type, level_of


def _printed(name: str, position: Position) -> Monster:
    card = find_monster(name)
    assert card, "rules name catalogue cards only"
    return card.monster("", position=position)


_SHEEP = [_printed("Sheep Token", "defense")] * 4
_OJAMAS = [_printed("Ojama Token", "defense")] * 3
_HATS = [_printed("Magical Hat", "set")] * 2
_FADER = _printed("Battle Fader", "defense")


def _summon(now: Activation, side: Side, monsters: list[Monster], duel: Duel) -> list[Summon]:
    """All of the monsters arrive, or none."""
    if duel.room(side) < len(monsters):
        return []
    return [Summon(side, monster) for monster in now.with_new_ids(*monsters)]


def _no_room(now: Activation, count: int = 1) -> Text:
    return nmsg(
        "{card} needs a free Monster Zone.",
        "{card} needs {count} free Monster Zones.",
        count,
        card=now.card.name,
    )


def _revive(now: Activation, monster: Monster) -> Way:
    return Way(msg("Revive {monster}", monster=name_of(monster)), partial(_summon, now, now.by, [monster]))


def _from_hand(now: Activation, monster: Monster) -> Way:
    return Way(msg("Summon {monster}", monster=name_of(monster)), partial(_summon, now, now.by, [monster]))


def _call_of_the_haunted(now: Activation) -> Ways:
    if now.duel.room(now.by):
        yield from (_revive(now, monster) for monster in now.reserves("graveyard"))
    return _no_room(now)


def _a_hero_emerges(now: Activation) -> Ways:
    if now.duel.room(now.by):
        yield from (_from_hand(now, monster) for monster in now.reserves("hand"))
    return _no_room(now)


def _scapegoat(now: Activation) -> Ways:
    if now.by in now.duel.summoners:
        return msg(
            "{card} cannot be activated in a turn in which its player has summoned.", card=now.card.name
        )
    if now.duel.room(now.by) >= len(_SHEEP):
        yield Way(msg("Summon four Sheep Tokens"), partial(_summon, now, now.by, _SHEEP))
    return _no_room(now, len(_SHEEP))


def _ojama_trio(now: Activation) -> Ways:
    if now.duel.room(now.opponent) >= len(_OJAMAS):
        yield Way(msg("Give the other side three Ojama Tokens"), partial(_summon, now, now.opponent, _OJAMAS))
    return msg("{card} needs three free Monster Zones on the other side.", card=now.card.name)


def _of_level(level: int, monster: Monster) -> bool:
    return level_of(monster) == level


def _a_rival_appears(now: Activation) -> Ways:
    def resolution(model: str, rival: Monster, duel: Duel) -> list[Summon]:
        return _summon(now, now.by, [rival], duel) if duel.face_up(model) else []

    if not now.duel.room(now.by):
        return _no_room(now)
    for model in now.targets(now.opponent, face_up=True):
        if level := level_of(model):
            for rival in now.reserves("hand", partial(_of_level, level), limit=2):
                label = msg("Summon {monster}", monster=name_of(rival))
                yield Way(label, partial(resolution, model.id, rival), model.id)
    return msg(
        "{card} needs a face-up monster on the other side whose Level a known monster shares.",
        card=now.card.name,
    )


def _magical_hats(now: Activation) -> Ways:
    def resolution(hidden: str, duel: Duel) -> list[Effect]:
        hats = _summon(now, now.by, _HATS, duel)
        # The card does not target, so it takes another monster if the intended one is gone.
        others = (monster for monster in duel.board.side(now.by) if not is_token(monster))
        monster = duel.on(now.by, hidden) or next(others, None)
        return [Turn(monster.id, "set"), *hats] if monster and hats else []

    if now.duel.battle_phase_ended:
        return msg("{card} needs the Battle Phase, and that has ended.", card=now.card.name)
    if now.duel.room(now.by) < len(_HATS):
        return _no_room(now, len(_HATS))
    for monster in now.own:
        if not is_token(monster):
            label = msg("Hide {monster}", monster=name_of(monster))
            yield Way(label, partial(resolution, monster.id), monster.id)
    return _no_real_monster(now)


def _no_real_monster(now: Activation) -> Text:
    return msg("{card} needs a monster on its player's side that is not a token.", card=now.card.name)


def _exchange_label(old: Monster, new: Monster) -> Text:
    return msg("Trade {old} for {new}", old=name_of(old), new=name_of(new))


def _exchanges(now: Activation, old: Monster, others: Iterator[Monster], *, itself: bool) -> Iterator[Way]:
    """The monster goes to the hand, and another comes from there; with `itself`, the same one may."""

    def resolution(new: Monster, duel: Duel) -> list[Effect]:
        if not duel.on(now.by, old.id):
            return []
        return [Leave(old.id, "hand"), Summon(now.by, *now.with_new_ids(new))]

    owner, arrived = now.duel.arrivals[old.id]
    same = off_field(arrived) if itself and owner == now.by else None
    if same:
        yield Way(msg("Return and summon {monster}", monster=name_of(old)), partial(resolution, same), old.id)
    for new in others:
        if new != same:
            yield Way(_exchange_label(old, new), partial(resolution, new), old.id)


def _relieve_monster(now: Activation) -> Ways:
    for old in now.targets(now.by):
        if not is_token(old):
            others = now.reserves("hand", partial(_of_level, 4), limit=2)
            yield from _exchanges(now, old, others, itself=level_of(old) == 4)
    return _no_real_monster(now)


def _beast_soul_swap(now: Activation) -> Ways:
    def fits(level: int | None, monster: Monster) -> bool:
        return is_type(monster, "Beast") and level_of(monster) == level

    for old in now.targets(now.by, face_up=True):
        if is_type(old, "Beast") and not is_token(old):
            others = now.reserves("hand", partial(fits, level_of(old)), limit=2)
            yield from _exchanges(now, old, others, itself=True)
    return msg("{card} needs a face-up Beast on its player's side that is not a token.", card=now.card.name)


def _cunning_of_the_six_samurai(now: Activation) -> Ways:
    for old in now.own:
        if old.position != "set" and is_six_samurai(old):
            for new in now.reserves("graveyard", is_six_samurai, limit=2):
                resolution = partial(_summon, now, now.by, [new])
                yield Way(_exchange_label(old, new), resolution, old.id, cost=(Leave(old.id),))
    return msg("{card} needs a face-up Six Samurai on its player's side.", card=now.card.name)


def _decoy_dragon(now: Activation) -> Ways:
    def fits(monster: Monster) -> bool:
        return is_type(monster, "Dragon") and (level_of(monster) or 0) >= 7

    def resolution(dragon: Monster, duel: Duel) -> Iterator[Effect]:
        for summon in _summon(now, now.by, [dragon], duel):
            yield from (summon, Redirect(summon.monster.id))

    decoy = now.attack_target
    if not (decoy and decoy.position != "set" and is_card(decoy, "Decoy Dragon")):
        return msg("{card} must be face-up and the attack target.", card=now.card.name)
    if now.duel.room(now.by):
        for dragon in now.reserves("graveyard", fits):
            label = msg("Revive {monster}", monster=name_of(dragon))
            yield Way(label, partial(resolution, dragon), decoy.id, source=decoy.id)
    return _no_room(now)


def _battle_fader(now: Activation) -> Ways:
    def resolution(duel: Duel) -> list[Effect]:
        summons = _summon(now, now.by, [_FADER], duel)
        return [*summons, EndBattlePhase()] if summons else []

    if now.ruling.state.target != "direct":
        return msg("{card} answers only a direct attack.", card=now.card.name)
    if now.duel.room(now.by):
        yield Way(msg("Summon it and end the Battle Phase"), resolution)
    return _no_room(now)


RULES = {
    "Call of the Haunted": Rule(_call_of_the_haunted, summons=True),
    "Scapegoat": Rule(_scapegoat, summons=True),
    "Ojama Trio": Rule(_ojama_trio, summons=True),
    "A Rival Appears!": Rule(_a_rival_appears, summons=True),
    "A Hero Emerges": Rule(_a_hero_emerges, defender_only=True, summons=True),
    "Magical Hats": Rule(_magical_hats, defender_only=True, summons=True),
    "Relieve Monster": Rule(_relieve_monster, defender_only=True, summons=True),
    "Cunning of the Six Samurai": Rule(_cunning_of_the_six_samurai, summons=True),
    "Beast Soul Swap": Rule(_beast_soul_swap, summons=True),
    "Decoy Dragon": Rule(_decoy_dragon, defender_only=True, summons=True),
    "Battle Fader": Rule(_battle_fader, defender_only=True, summons=True),
}
