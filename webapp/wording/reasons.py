"""Why the engine ruled as it did, in plain words that name the monsters."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from webapp.cards import card_name
from webapp.engine import (
    REPLAY_CAUSES,
    Chain,
    EndBattlePhase,
    Frame,
    Grant,
    Monster,
    Reason,
    ReasonCode,
    Redirect,
    Revoke,
    Ruling,
    Turn,
)
from webapp.game import ChangePosition, Names, follows_a_battle, is_automatic, main_phase_move
from webapp.i18n import Text, joined, msg

from .events import events_text, forced_battle_text, frame_text
from .phase import (
    DEFENDER_PICKS,
    cancelling_details,
    cancelling_price,
    cost_of_choice,
    limits_of_replay,
    winner_text,
)
from .steps import step_text
from .unseen import unsaid_text, unseen_text

_GROUNDS: dict[ReasonCode, Text] = {
    "monsters_changed": msg("The defender's monsters have changed, which makes a replay due."),
    "attacker_lost": msg("The attacker is lost."),
    "attacker_turned": msg("A turned monster cannot go on attacking, so the attack ends without a replay."),
    "attack_negated": msg("A negated attack ends without a replay."),
    "battle_phase_ended": msg("The attack ends with the Battle Phase, without a replay."),
    "target_lost": msg("There is no replay in the Damage Step, so without its target the attack ends."),
    "stats_only": msg("A change of ATK or DEF never causes a replay."),
    "position_only": msg("A change of battle position does not cause a replay."),
    "own_side": msg("Only the defender's side counts, so this causes no replay."),
    "zone_only": msg("It never leaves its side, so this causes no replay."),
    "already_targeted": msg("It has already been chosen, so this causes no replay."),
    "trait_only": msg(
        "By itself that causes no replay: what counts is who may attack whom once the chain has resolved."
    ),
    "damage_step": msg("In the Damage Step this does nothing to the attack: it is too late for a replay."),
    "attack_over": msg("The attack cannot go on anyway, so this does nothing more to it."),
    "link_negated": msg("A negated link's effects do not happen, so they cause no replay."),
    "no_effect": msg("The card changes nothing on the field, so it causes no replay."),
    "redirected": msg("It becomes the target without a replay."),
    "redirect_failed": msg("It is not a legal target, so the attack is not redirected."),
    "replay_dropped": msg("It becomes the target, and the replay that was due is dropped."),
    "duel_over": msg("At 0 LP the duel ends at once, and nothing else happens."),
    "sent_direct": msg("The attack goes on without a replay, whatever the defender controls."),
    "forced_battle": msg("It is fought at once, with no replay and no chance to respond."),
    "fought": msg("The battle uses the attack up."),
    "lp_only": msg("A change of LP never causes a replay."),
    "damage_only": msg("That does not touch the attack itself, so it causes no replay."),
    "cannot_turn": msg("A Link Monster is always in Attack Position, so nothing changes."),
    "replay_put_off": msg(
        "The replay had to wait for this chain. Its options come from the board as it is now."
    ),
}


def frame_reasons(frame: Frame, names: Names) -> tuple[Text, ...]:
    """What a frame does to the attack; empty if it has no bearing."""
    if frame.kind == "battle":
        return _without_chain(frame, names)
    return (*_paragraphs(frame.reasons, names), *forced_battle_text(frame.reasons, frame.state, names))


def explain(ruling: Ruling, names: Names | None = None) -> tuple[Text, ...]:
    """Why the whole timeline ends in this verdict, a paragraph a point."""
    names = names or Names(ruling.scenario)
    return (*_explain_attack(ruling, names), *winner_text(ruling.state))


def unseen_in_last_step(ruling: Ruling, names: Names) -> list[Text]:
    """What its links did that the board does not show."""
    links = [link for step in ruling.scenario.timeline[-1:] if isinstance(step, Chain) for link in step.links]
    return list(filter(None, (unseen_text(links, index, names) for index in reversed(range(len(links))))))


def explain_last_step(ruling: Ruling, names: Names) -> tuple[Text, ...]:
    """What the latest step did, and the earlier cause of the verdict if it still stands."""
    return (*_explain_step(ruling, names), *winner_text(ruling.state))


def _explain_attack(ruling: Ruling, names: Names) -> tuple[Text, ...]:
    start = max(i for i, frame in enumerate(ruling.frames) if frame.kind in ("declaration", "choice"))
    frames = ruling.frames[start:]
    reasons = _reasons_of(frames)
    if ruling.verdict.outcome == "cancelled" or not reasons:
        return _without_chain(frames[0], names)
    if ruling.verdict.outcome == "fought":
        battle = next(index for index, frame in enumerate(frames) if frame.state.fought)
        before = _paragraphs(_telling(_reasons_of(frames[:battle])), names)
        return (*before, *frame_reasons(frames[battle], names))
    if ruling.decided_at is None:
        return _paragraphs(_telling(reasons), names)
    waited = [reason for reason in reasons if reason.code == "replay_put_off"][-1:]
    if ruling.verdict.cause not in REPLAY_CAUSES:
        waited = []
    return (*_paragraphs(_decisive(ruling) + waited, names), *_consequence(ruling, reasons, names))


def _explain_step(ruling: Ruling, names: Names) -> tuple[Text, ...]:
    last = ruling.frames[-1]
    if last.kind != "resolved":
        return _without_chain(last, names)
    step = ruling.scenario.timeline[-1]
    if follows_a_battle(step):
        battle = [frame for frame in ruling.latest_attack if frame.kind == "battle"]
        return (*(text for frame in battle for text in _without_chain(frame, names)), step_text(step, names))
    if is_automatic(step):
        return (step_text(step, names),)
    if move := main_phase_move(step):
        allowed = msg("It has used no attack and was not summoned this turn, so it may.")
        return (joined((step_text(step, names), *([allowed] if isinstance(move, ChangePosition) else []))),)
    reasons = _telling(_reasons_of(frame for frame in ruling.frames if frame.step == last.step))
    paragraphs = (
        *unseen_in_last_step(ruling, names),
        *_paragraphs(reasons, names),
        *forced_battle_text(reasons, ruling.state, names),
    )
    if ruling.decided_at is not None and ruling.frames[ruling.decided_at].step != last.step:
        earlier = joined(_paragraphs(_decisive(ruling), names))
        paragraphs += (msg("Earlier: {reason}", reason=earlier),)
    return (*paragraphs, *_consequence(ruling, reasons, names))


def _reasons_of(frames: Iterable[Frame]) -> list[Reason]:
    return [reason for frame in frames for reason in frame.reasons]


def _telling(reasons: list[Reason]) -> list[Reason]:
    """Without the reasons that say nothing once something else has happened."""
    if any(reason.monsters and not reason.effect for reason in reasons):
        # What was noticed at the chain's end says more than the change of traits behind it.
        reasons = [reason for reason in reasons if reason.code != "trait_only"]
    if any(reason.code == "monsters_changed" for reason in reasons):
        reasons = [reason for reason in reasons if reason.code != "already_targeted"]
    if any(reason.effect or reason.code == "link_negated" for reason in reasons):
        reasons = [reason for reason in reasons if reason.code != "no_effect"]
    return reasons


def _decisive(ruling: Ruling) -> list[Reason]:
    """The event behind the verdict's cause, and those like it in the same link."""
    assert ruling.decided_at is not None
    reasons = ruling.frames[ruling.decided_at].reasons
    decisive, cause = ruling.decisive_reason, ruling.verdict.cause
    start = next(i for i, reason in enumerate(reasons) if reason is decisive)
    return [reason for reason in reasons[start:] if reason.code == cause]


def _without_chain(frame: Frame, names: Names) -> tuple[Text, ...]:
    state = frame.state
    if state.verdict.outcome == "cancelled":
        grounds = [cancelling_price(state.verdict), *cancelling_details(state, names)]
    elif frame.kind == "battle":
        grounds = [] if state.phase.winner else [_GROUNDS["fought"]]
    elif frame.kind == "damage_step":
        grounds = [msg("From here on, nothing causes a replay.")]
    elif frame.kind == "declaration":
        picked = [DEFENDER_PICKS] if state.board.defender_picks_target else []
        grounds = [*picked, msg("Nothing has happened that causes a replay.")]
    elif "attack_declared" in state.windows:
        grounds = [msg("Under Goat rules the choice counts as a new declaration."), *cost_of_choice(frame)]
    else:
        grounds = [msg("It is still the same attack, not a new declaration."), *cost_of_choice(frame)]
    return (joined((frame_text(frame, names), *grounds)),)


def _consequence(ruling: Ruling, reasons: list[Reason], names: Names) -> tuple[Text, ...]:
    verdict = ruling.verdict
    if verdict.outcome == "replay" and verdict.cause == "attacker_lost":
        return (msg("The wiki rules call that a replay, but cancelling is the only option."),)
    if verdict.outcome == "replay":
        return tuple(limits_of_replay(ruling.state, names))
    if verdict.outcome != "stopped":
        return ()
    if verdict.cause == "attacker_lost" and ruling.state.in_damage_step:
        return (msg("In the Damage Step no rule set has a replay, so the attack just ends."),)
    if any(reason.code in REPLAY_CAUSES for reason in reasons):
        return (msg("The attack has ended for good, and that beats a replay that was due."),)
    return (msg("The attack ends without a choice."),) if verdict.cause == "attacker_lost" else ()


def _paragraphs(reasons: Sequence[Reason], names: Names) -> tuple[Text, ...]:
    runs = groupby(reasons, key=lambda reason: (reason.code, reason.card, _ground(reason)))
    paragraphs: list[Text] = []
    lead_in: list[Text] = []
    for run, following in pairwise([*(list(run) for _, run in runs), None]):
        assert run
        # Where the right to attack changes along with them, ATK and position are not beside the point.
        if run[0].code in ("stats_only", "position_only") and following and _is_about_rights(following[0]):
            lead_in.append(events_text(run, names))
        else:
            said = _paragraph(run, names)
            paragraphs.append(joined((*lead_in, said)) if lead_in else said)
            lead_in = []
    return tuple(dict.fromkeys(paragraphs))


def _is_about_rights(reason: Reason) -> bool:
    """Whether it changes who may attack whom."""
    if isinstance(reason.effect, Grant | Revoke):
        return reason.effect.trait in ("direct", "no_direct", "unattackable", "cannot_attack")
    return bool(reason.monsters and not reason.effect)  # noticed when the chain had resolved


def _paragraph(reasons: list[Reason], names: Names) -> Text:
    first = reasons[0]
    if first.card and first.code == "link_negated":
        return msg(
            "{card} is negated, so its effects do not happen and cause no replay.", card=card_name(first.card)
        )
    if first.card and first.described:
        return msg(
            "As you described it, {card} does nothing here that causes a replay.", card=card_name(first.card)
        )
    if unsaid := unsaid_text(first):
        return unsaid
    if first.card:
        return msg(
            "{card} changes no monster on the field, so it causes no replay.", card=card_name(first.card)
        )
    if first.effect:
        return joined((events_text(reasons, names), _ground(first)))
    return _noticed(first.code, first.monsters[0], names) if first.monsters else _GROUNDS[first.code]


def _ground(reason: Reason) -> Text | None:
    """Its code's ground, unless the effect has a more exact one."""
    match reason.code, reason.effect:
        case "position_only", Turn(to="defense") if reason.side == "attacker":
            if "attacks_in_defense" in reason.monsters[0].traits:
                return msg("It can attack in Defense Position, so nothing changes.")
        case "redirect_failed", Redirect(monster="direct"):
            return msg("The attacker cannot attack directly, so the attack is not redirected.")
        case "redirect_failed", _ if reason.monsters[0].can_be_target:
            return msg("The attacker has already used its one attack on it, so the attack is not redirected.")
        case "replay_dropped", Redirect(monster="direct"):
            return msg("The attack is direct now, and the replay that was due is dropped.")
        case "trait_only", Grant(trait="cannot_declare"):
            return msg("That only bars new declarations: an attack that is under way goes on.")
        case "damage_step", EndBattlePhase():
            return msg("This battle is still fought, but no further attack can be declared.")
        case "attack_over", EndBattlePhase():
            return msg("No further attack can be declared.")
    return _GROUNDS.get(reason.code)


def _noticed(code: ReasonCode, subject: Monster, names: Names) -> Text:
    """What is checked only when a chain has resolved."""
    monster = names.of(subject)
    match code:
        case "direct_attack_lost":
            return msg("{monster} may no longer attack directly, which makes a replay due.", monster=monster)
        case "target_unattackable":
            return msg(
                "The target, {monster}, can no longer be attacked, which makes a replay due.", monster=monster
            )
        case "direct_attack_gained":
            return msg("{monster} may now attack directly, which makes a replay due.", monster=monster)
        case "direct_gain_ignored":
            return msg(
                "{monster} may now attack directly, but under tournament rules that causes no replay.",
                monster=monster,
            )
        case _ if "cannot_attack" not in subject.traits:
            return msg(
                "{monster} has already used an attack and has lost its right to a further one, "
                "so the attacker is lost.",
                monster=monster,
            )
        case _:
            return msg("{monster} cannot attack any more, so the attacker is lost.", monster=monster)
