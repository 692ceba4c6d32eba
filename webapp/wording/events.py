"""What happened on the board, in words that say nothing about the ruling."""

from collections.abc import Sequence
from itertools import groupby

from webapp.engine import (
    Battle,
    Chain,
    ChangeLp,
    Control,
    Destination,
    Effect,
    EndBattlePhase,
    ForceBattle,
    Frame,
    Grant,
    Leave,
    Move,
    NegateAttack,
    NoBattleDamage,
    Reason,
    Redirect,
    Revoke,
    State,
    Stats,
    Step,
    Summon,
    Swap,
    Turn,
)
from webapp.game import Names
from webapp.i18n import Text, joined, listed, msg, nmsg

from .terms import TRAIT_NAMES
from .unseen import unsaid_text, unseen_text

# Each with the space before it, since Attack Position goes without saying.
_ARRIVING = {
    "defense": joined(("", msg("in Defense Position"))),
    "set": joined(("", msg("in face-down Defense Position"))),
}


def effect_text(effect: Effect, names: Names) -> Text:
    """One effect as a sentence."""
    match effect:
        case Summon():
            return _arrivals([names.of(effect.monster)], effect)
        case Leave():
            return _departures([names[effect.monster]], effect.to)
        case Swap():
            first, second = (names[monster_id] for monster_id in effect.monsters)
            return msg("{first} and {second} trade sides.", first=first, second=second)
        case NegateAttack():
            return msg("The attack is negated.")
        case EndBattlePhase():
            return msg("An effect ends the Battle Phase.")
        case Redirect(monster="direct"):
            return msg("An effect steers the attack straight at the defender.")
        case ForceBattle():
            return msg("An effect forces a battle with {monster}.", monster=names[effect.monster])
        case NoBattleDamage("defender", "battle"):
            return msg("The defender takes no damage from this battle.")
        case NoBattleDamage("attacker", "battle"):
            return msg("The turn player takes no damage from this battle.")
        case NoBattleDamage("defender"):
            return msg("The defender takes no more battle damage this turn.")
        case NoBattleDamage():
            return msg("The turn player takes no more battle damage this turn.")
        case ChangeLp():
            return _lp_change(effect)
    return _change(effect, names[effect.monster])


def events_text(reasons: Sequence[Reason], names: Names) -> Text:
    """The effects behind these reasons, with monsters that come or go together in one sentence."""
    sentences = []
    for _, run in groupby((reason for reason in reasons if reason.effect), key=_kind_of_event):
        group = list(run)
        effect = group[0].effect
        monsters = [names.of(monster) for reason in group for monster in reason.monsters]
        if isinstance(effect, Summon):
            sentences.append(_arrivals(monsters, effect))
        elif isinstance(effect, Leave):
            sentences.append(_departures(monsters, effect.to))
        elif group[0].code == "cannot_turn":
            sentences.append(msg("An effect tries to turn {monster}.", monster=monsters[0]))
        elif monsters and isinstance(effect, Control | Turn | Stats | Move | Grant | Revoke | Redirect):
            sentences.append(_change(effect, monsters[0]))
        elif effect:
            sentences.append(effect_text(effect, names))
    return joined(sentences)


def frame_text(frame: Frame, names: Names, step: Step | None = None) -> Text:
    """What the players see happen in this frame of a `step`. Safe to show before a question is answered."""
    state = frame.state
    if frame.kind == "damage_step":
        return msg("The Damage Step begins.")
    if frame.kind == "battle" and state.fought:
        return fought_text(state.fought, names)
    if frame.kind == "resolved":
        return msg("The chain has resolved.")
    if frame.kind in ("declaration", "choice"):
        if state.verdict.outcome == "cancelled" or not state.attacker or not state.target:
            return msg("The turn player cancels the attack.")
        target, cost = state.board.find(state.target), state.attacker.attack_cost
        attack = attack_text(names.of(state.attacker), names.of(target) if target else None)
        if cost and frame.kind == "declaration":
            return joined((attack, msg("The turn player pays {lp} LP for it.", lp=cost)))
        return attack
    if frame.reasons[0].code == "link_negated":
        return msg("The link is negated, so its effects do not happen.")
    unseen = None
    if isinstance(step, Chain) and frame.kind == "link" and frame.link is not None:
        unseen = unseen_text(step.links, frame.link, names)
    if frame.reasons[0].code == "no_effect":
        return unseen or unsaid_text(frame.reasons[0]) or msg("Nothing changes on the field.")
    told = (unseen, events_text(frame.reasons, names), *forced_battle_text(frame.reasons, state, names))
    return joined(filter(None, told))


def attack_text(attacker: Text, target: Text | None) -> Text:
    if target is None:
        return msg("{attacker} attacks directly.", attacker=attacker)
    return msg("{attacker} attacks {target}.", attacker=attacker, target=target)


def fought_text(result: Battle, names: Names) -> Text:
    attacker = names.of(result.attacker)
    clash = (
        msg("{attacker} battles {target}.", attacker=attacker, target=names.of(result.target))
        if result.target
        else msg("The direct attack of {attacker} goes through.", attacker=attacker)
    )
    return joined((clash, battle_text(result, names)))


def forced_battle_text(reasons: Sequence[Reason], state: State, names: Names) -> tuple[Text, ...]:
    """The result of the battle that one of these reasons forced, if any."""
    forced = any(reason.code == "forced_battle" for reason in reasons)
    return (fought_text(state.fought, names),) if forced and state.fought else ()


def battle_text(result: Battle, names: Names) -> Text:
    sentences = [destroyed_text([names.of(monster) for monster in result.destroyed])] if result.target else []
    if result.damage_to == "defender":
        sentences.append(msg("The defender takes {damage} damage.", damage=result.damage))
    elif result.damage_to == "attacker":
        sentences.append(msg("The turn player takes {damage} damage.", damage=result.damage))
    else:
        sentences.append(msg("Nobody takes damage."))
    return joined(sentences)


def destroyed_text(names: list[Text]) -> Text:
    if not names:
        return msg("No monster is destroyed.")
    return nmsg("{monsters} is destroyed.", "{monsters} are destroyed.", len(names), monsters=listed(names))


def _lp_change(effect: ChangeLp) -> Text:
    lp, gains = abs(effect.change), effect.change > 0
    if effect.side == "defender" and gains:
        return msg("The defender gains {lp} LP.", lp=lp)
    if effect.side == "defender":
        return msg("The defender loses {lp} LP.", lp=lp)
    if gains:
        return msg("The turn player gains {lp} LP.", lp=lp)
    return msg("The turn player loses {lp} LP.", lp=lp)


def _kind_of_event(reason: Reason) -> object:
    """Equal only for arrivals on one side in one position, and for departures to one place."""
    if isinstance(reason.effect, Summon):
        return reason.effect.side, reason.effect.monster.position
    return reason.effect.to if isinstance(reason.effect, Leave) else object()


def _arrivals(names: list[Text], summon: Summon) -> Text:
    count, monsters = len(names), listed(names)
    position = _ARRIVING.get(summon.monster.position, "")
    if summon.side == "defender":
        return nmsg(
            "{monsters} arrives on the defender's side{position}.",
            "{monsters} arrive on the defender's side{position}.",
            count,
            monsters=monsters,
            position=position,
        )
    return nmsg(
        "{monsters} arrives on the turn player's side{position}.",
        "{monsters} arrive on the turn player's side{position}.",
        count,
        monsters=monsters,
        position=position,
    )


def _departures(names: list[Text], to: Destination) -> Text:
    count, monsters = len(names), listed(names)
    match to:
        case "graveyard":
            return nmsg(
                "{monsters} goes to the Graveyard.",
                "{monsters} go to the Graveyard.",
                count,
                monsters=monsters,
            )
        case "banished":
            return nmsg("{monsters} is banished.", "{monsters} are banished.", count, monsters=monsters)
        case "hand":
            return nmsg(
                "{monsters} returns to the hand.", "{monsters} return to the hand.", count, monsters=monsters
            )
        case "spell_trap_zone":
            return nmsg(
                "{monsters} is Set in the Spell & Trap Zone.",
                "{monsters} are Set in the Spell & Trap Zone.",
                count,
                monsters=monsters,
            )
        case "deck":
            return nmsg(
                "{monsters} returns to the Deck.", "{monsters} return to the Deck.", count, monsters=monsters
            )


def _change(effect: Control | Turn | Stats | Move | Grant | Revoke | Redirect, monster: Text) -> Text:
    match effect:
        case Control():
            return msg("{monster} changes sides.", monster=monster)
        case Turn(to="attack"):
            return msg("{monster} turns to Attack Position.", monster=monster)
        case Turn(to="defense"):
            return msg("{monster} turns to Defense Position.", monster=monster)
        case Turn():
            return msg("{monster} is turned face-down.", monster=monster)
        case Stats(atk=None, def_=None, attack_cost=int(cost)):
            return msg("An attack of {monster} now costs {lp} LP.", monster=monster, lp=cost)
        case Stats(atk=None, def_=None):
            return msg("The ATK or DEF of {monster} changes.", monster=monster)
        case Stats():
            stated = (("ATK", effect.atk), ("DEF", effect.def_))
            points = listed(f"{value} {label}" for label, value in stated if value is not None)
            return msg("{monster} now has {points}.", monster=monster, points=points)
        case Move():
            return msg("{monster} moves to another zone.", monster=monster)
        case Grant():
            return msg("{monster} gains “{trait}”.", monster=monster, trait=TRAIT_NAMES[effect.trait])
        case Revoke():
            return msg("{monster} loses “{trait}”.", monster=monster, trait=TRAIT_NAMES[effect.trait])
        case Redirect():
            return msg("An effect steers the attack towards {monster}.", monster=monster)
