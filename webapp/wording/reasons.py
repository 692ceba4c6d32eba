"""Why the engine ruled as it did, in plain words that name the monsters."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from webapp.cards import card_name
from webapp.cards.traps import stopped_trap
from webapp.engine import REPLAY_CAUSES, Chain, Frame, Reason, ReasonCode, Ruling, Turn, Verdict
from webapp.game import Names
from webapp.i18n import Text, joined, msg

from .events import events_text, frame_text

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
    "attack_over": msg("The attack has already ended, so this does nothing more to it."),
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
    "damage_only": msg("The attack itself goes on, so this causes no replay."),
    "cannot_turn": msg("A Link Monster is always in Attack Position, so nothing changes."),
    "replay_put_off": msg(
        "The replay had to wait for this chain. Its options come from the board as it is now."
    ),
}


def frame_reasons(frame: Frame, names: Names) -> tuple[Text, ...]:
    """What a frame does to the attack; empty if it has no bearing."""
    return _paragraphs(frame.reasons, names)


def explain(ruling: Ruling, names: Names | None = None) -> tuple[Text, ...]:
    """Why the whole timeline ends in this verdict, a paragraph a point."""
    names = names or Names(ruling.scenario)
    start = max(i for i, frame in enumerate(ruling.frames) if frame.kind in ("declaration", "choice"))
    reasons = _reasons_of(ruling.frames[start:])
    if ruling.verdict.outcome == "cancelled" or not reasons:
        return _without_chain(ruling, ruling.frames[start], names)
    if ruling.decided_at is None:
        return _paragraphs(_telling(reasons), names)
    waited = [reason for reason in reasons if reason.code == "replay_put_off"][-1:]
    if ruling.verdict.outcome != "replay":
        waited = []
    return (*_paragraphs(_decisive(ruling) + waited, names), *_consequence(ruling, reasons))


def explain_last_step(ruling: Ruling, names: Names) -> tuple[Text, ...]:
    """What the latest step did, and the earlier cause of the verdict if it still stands."""
    last = ruling.frames[-1]
    if last.kind != "resolved":
        return _without_chain(ruling, last, names)
    reasons = _telling(_reasons_of(frame for frame in ruling.frames if frame.step == last.step))
    paragraphs = (*_stopped_traps(ruling), *_paragraphs(reasons, names))
    if ruling.decided_at is not None and ruling.frames[ruling.decided_at].step != last.step:
        earlier = joined(_paragraphs(_decisive(ruling), names))
        paragraphs += (msg("Earlier: {reason}", reason=earlier),)
    return (*paragraphs, *_consequence(ruling, reasons))


def cancelling_price(verdict: Verdict) -> Text:
    """What the monster may still do, for a `cancelled` verdict."""
    if verdict.can_attack_again and not verdict.can_change_position:
        return msg("The monster may attack again this turn, but cannot change its position in Main Phase 2.")
    if verdict.can_attack_again:
        return msg("The monster may attack again this turn, or change its position in Main Phase 2.")
    return msg("The monster cannot attack again this turn, and cannot change its position in Main Phase 2.")


def _stopped_traps(ruling: Ruling) -> Iterable[Text]:
    step = ruling.scenario.timeline[-1]
    for link in step.links if isinstance(step, Chain) else ():
        if link.card and (trap := stopped_trap(link)):
            yield msg(
                "{card} destroys {trap} first, and a Continuous Trap that has left the field does nothing.",
                card=card_name(link.card),
                trap=trap.name,
            )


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
    assert ruling.decided_at is not None
    reasons = ruling.frames[ruling.decided_at].reasons
    start = next(i for i, reason in enumerate(reasons) if reason is ruling.decisive_reason)
    return [reason for reason in reasons[start:] if reason.code == ruling.verdict.cause]


def _without_chain(ruling: Ruling, frame: Frame, names: Names) -> tuple[Text, ...]:
    event = frame_text(frame, names)
    if ruling.verdict.outcome == "cancelled":
        return (joined((event, cancelling_price(ruling.verdict))),)
    if frame.kind == "battle":
        ground = _GROUNDS["fought"]
    elif frame.kind == "damage_step":
        ground = msg("From here on, nothing causes a replay.")
    elif frame.kind == "declaration":
        ground = msg("Nothing has happened that causes a replay.")
    elif "attack_declared" in frame.state.windows:
        ground = msg("Under these rules the choice counts as a new declaration.")
    else:
        ground = msg("It is still the same attack, not a new declaration.")
    return (joined((event, ground)),)


def _consequence(ruling: Ruling, reasons: list[Reason]) -> tuple[Text, ...]:
    verdict = ruling.verdict
    if verdict.outcome == "replay" and verdict.cause == "attacker_lost":
        return (msg("These rules call that a replay, but cancelling is the only option."),)
    if verdict.outcome == "replay" and "cancel" not in (verdict.options or ()):
        return (msg("The attacker must attack, so it cannot cancel."),)
    target = ruling.state.board.find(ruling.state.target)
    if verdict.options and target and target.id not in verdict.options:
        return (msg("The old target is protected now, so the attack on it cannot be continued."),)
    if verdict.outcome != "stopped":
        return ()
    if any(reason.code in REPLAY_CAUSES for reason in reasons):
        return (msg("The attack has ended for good, and that beats a replay that was due."),)
    return (msg("The attack ends without a choice."),) if verdict.cause == "attacker_lost" else ()


def _paragraphs(reasons: Sequence[Reason], names: Names) -> tuple[Text, ...]:
    runs = groupby(reasons, key=lambda reason: (reason.code, reason.card, _still_attacks(reason)))
    return tuple(dict.fromkeys(_paragraph(list(run), names) for _, run in runs))


def _paragraph(reasons: list[Reason], names: Names) -> Text:
    first = reasons[0]
    if _still_attacks(first):
        return joined(
            (events_text(reasons, names), msg("It can attack in Defense Position, so nothing changes."))
        )
    if first.card and first.code == "link_negated":
        return msg(
            "{card} is negated, so its effects do not happen and cause no replay.", card=card_name(first.card)
        )
    if first.card:
        return msg(
            "{card} changes no monster on the field, so it causes no replay.", card=card_name(first.card)
        )
    if first.effect:
        return joined((events_text(reasons, names), _GROUNDS[first.code]))
    return _noticed(first.code, names.of(first.monsters[0])) if first.monsters else _GROUNDS[first.code]


def _still_attacks(reason: Reason) -> bool:
    turned = (
        reason.code == "position_only" and isinstance(reason.effect, Turn) and reason.effect.to == "defense"
    )
    return turned and reason.side == "attacker" and "attacks_in_defense" in reason.monsters[0].traits


def _noticed(code: ReasonCode, monster: Text) -> Text:
    """What is checked only when a chain has resolved."""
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
                "{monster} may now attack directly, but under these rules that causes no replay.",
                monster=monster,
            )
        case _:
            return msg("{monster} cannot attack any more, so the attacker is lost.", monster=monster)
