"""`options`: tick every legal choice in the replay."""

from collections.abc import Iterator

from webapp.cards.consequences import traits_from
from webapp.engine import RULE_SETS, Monster
from webapp.i18n import Text, joined, msg
from webapp.quiz.answers import AnswerField, Choice, Finding
from webapp.quiz.concepts import Clause, Focus
from webapp.wording import explain, option_label, refusal

from .diagnosis import keys_as_believed
from .situation import BelievedKeys, KeyIn, Picks, Situation, since_target_was_chosen

NAME = msg("Options")
SUMMARY = msg("Learners tick every choice that the replay offers.")
OWN_KEYS: tuple[str, ...] = ()
# The replay is given, so spotting it is not asked for.
FOCUS = Focus(("options",), asks_options=True, given=("monsters_changed", "no_replay"))

_MAX_DEPARTED = 2  # wrong choices to tempt with; more would not fit a phone


def findings(situation: Situation) -> Iterator[Finding]:
    if situation.ruling.verdict.outcome != "replay":
        yield Finding(
            msg(
                "An “options” question needs a timeline that ends in a replay. Let a monster arrive on the "
                "defender's side or leave it as the last step, or use the kind “predict”."
            ),
            "kind",
        )


def task(situation: Situation) -> Text:
    if situation.ruling.verdict.chooser:
        return msg("A replay happens, and the defender picks any target. Tick everything that may be chosen.")
    return msg("A replay happens. Tick everything the turn player may choose.")


def fields(situation: Situation) -> tuple[AnswerField, ...]:
    # Plain names, in order of appearance: "Continue" or a place in the list would give answers away.
    monsters = (Choice(monster_id, situation.names[monster_id]) for monster_id in _candidates(situation))
    others = (
        Choice(name, option_label(name, situation.ruling.state, situation.names))
        for name in ("direct", "cancel")
    )
    if_empty = msg("Tick at least one choice: a replay always has one.")
    return (AnswerField("options", msg("Legal choices"), True, (*monsters, *others), if_empty),)


def key(situation: Situation) -> Picks:
    return {"options": situation.ruling.verdict.options or ()}


def why(situation: Situation, field: str, value: str) -> Text:
    state = situation.ruling.state
    if value == "cancel":
        return _why_cancel(situation)
    if state.attacker is None or state.verdict.cause == "attacker_lost":
        return msg("The attacker is lost, so nothing can be attacked.")
    barred = _no_new_declaration(situation)
    if barred and value in state.phase.targets_for(state.board, state.attacker):
        return barred
    own = (
        _why_direct(situation, state.attacker)
        if value == "direct"
        else _why_monster(situation, state.attacker, value)
    )
    return joined((own, barred)) if barred else own


def _why_monster(situation: Situation, attacker: Monster, value: str) -> Text:
    state = situation.ruling.state
    name = situation.names[value]
    monster = state.board.find(value)
    if monster is None or monster not in state.board.defender:
        return msg("{monster} is no longer on the defender's side.", monster=name)
    if "unattackable" in monster.traits:
        return msg("{monster} cannot be attacked.", monster=name)
    if "untargetable" in monster.traits:
        return msg("{monster} cannot be chosen as a target, and a replay is a new choice.", monster=name)
    if state.phase.has_swept(attacker, value):
        sweeper = situation.names.of(attacker)
        return msg("{monster} has already used an attack on {other}.", monster=sweeper, other=name)
    if value == state.target:
        return msg("{monster} is still there, so the attack on it may continue.", monster=name)
    return msg("Any monster that is on the defender's side now may be attacked, unless it is protected.")


def explanation(situation: Situation) -> tuple[Text, ...]:
    return explain(situation.ruling, situation.names)


def believed_keys(situation: Situation, key_in: KeyIn) -> BelievedKeys:
    return keys_as_believed(
        situation.ruling, ("lost_attacker_chooses", "interrupts_chain", "same_target_again"), key_in
    )


def clause(situation: Situation) -> Clause:
    return "attacker-lost" if situation.ruling.verdict.cause == "attacker_lost" else "options"


def _candidates(situation: Situation) -> list[str]:
    frames = since_target_was_chosen(situation.ruling)
    ever = list(dict.fromkeys(monster.id for frame in frames for monster in frame.state.board.defender))
    present = {monster.id for monster in situation.ruling.state.board.defender}
    departed = [monster_id for monster_id in ever if monster_id not in present]
    departed.sort(key=lambda monster_id: monster_id != frames[0].state.target)
    return [monster_id for monster_id in ever if monster_id not in departed[_MAX_DEPARTED:]]


def _no_new_declaration(situation: Situation) -> Text | None:
    state = situation.ruling.state
    if not (state.attacker and RULE_SETS[state.rules].choice_is_declaration):
        return None
    obstacle = state.phase.declaration_obstacle(state.board, state.attacker)
    anew = msg("Under Goat rules the choice counts as a new declaration.")
    return joined((anew, refusal(obstacle, situation.names))) if obstacle else None


def _why_cancel(situation: Situation) -> Text:
    state = situation.ruling.state
    options = key(situation)["options"]
    if "cancel" not in options:
        return msg("The attacker must attack, so it cannot cancel.")
    if options == ("cancel",):
        return msg("Nothing can be attacked, so cancelling is all that is left.")
    if state.attacker and "must_attack" in state.attacker.traits:
        return msg(
            "Under Goat rules, even a monster that must attack may cancel in a replay. It still owes its "
            "attack."
        )
    return msg("The turn player does not have to go on, and may cancel the attack.")


def _why_direct(situation: Situation, attacker: Monster) -> Text:
    name = situation.names.of(attacker)
    defenders = situation.ruling.state.board.defender
    if "no_direct" in attacker.traits:
        return msg("{monster} cannot attack directly.", monster=name)
    state = situation.ruling.state
    if state.phase.is_sweeping(attacker) and state.board.may_attack_directly(attacker):
        return msg(
            "{monster} attacks each monster once, so only its first attack can be direct.", monster=name
        )
    if not defenders:
        return msg("The defender has no monsters, so a direct attack is possible.")
    if "direct" in attacker.traits:
        duel = situation.game.duel
        for monster in defenders:
            if (attacker.id, "direct") in traits_from(duel, monster):
                return msg(
                    "By its effect, {monster} lets a direct attack pass.", monster=situation.names.of(monster)
                )
        return msg("{monster} may attack directly, even past monsters.", monster=name)
    if not any(monster.can_be_target for monster in defenders):
        return msg("Even a monster that is no legal target stands in the way of a direct attack.")
    return msg("The defender has a monster, so there is no direct attack.")
