"""Reads the misconception behind expecting one outcome where the engine gave another."""

from webapp.engine import Frame, Leave, Outcome, Reason, Ruling, Stats, Turn, named_by

from .situation import since_target_was_chosen

# The causes of a replay in which no monster comes or goes.
NO_MONSTER_MOVED = ("direct_attack_lost", "direct_attack_gained", "target_unattackable")


def misread(ruling: Ruling, expected: Outcome) -> str | None:
    frames = since_target_was_chosen(ruling)
    verdict = ruling.verdict
    if expected in (verdict.outcome, "fought"):
        return None
    if expected == "replay":
        return _imagined_replay(ruling, frames)
    if verdict.outcome != "replay":
        return None
    if verdict.cause in NO_MONSTER_MOVED:
        # Without a replay, a gained direct attack would change nothing; the other two might end the attack.
        return None if (expected, verdict.cause) == ("stopped", "direct_attack_gained") else "only_monsters"
    if verdict.cause != "monsters_changed":
        return None
    target_gone = ruling.state.target is None
    if expected == "stopped":
        return "target_gone_ends" if target_gone else None
    if len(frames[0].state.board.defender) == len(ruling.state.board.defender):
        return "net_count"
    changes = [r for frame in frames for r in frame.reasons if r.code == "monsters_changed"]
    departures = all(_is_departure(reason) for reason in changes)
    return "bystander" if departures and not target_gone else None


def _imagined_replay(ruling: Ruling, frames: tuple[Frame, ...]) -> str | None:
    reasons = [reason for frame in frames for reason in frame.reasons]
    if ruling.verdict.cause == "target_lost" or any(_is_late_removal(reason) for reason in reasons):
        return "damage_step_replay"
    if any(frame.state.verdict.cause == "monsters_changed" for frame in frames):
        return "interrupts_chain"  # a replay was due, but the chain went on and did away with it
    if ruling.verdict.cause == "attacker_lost":
        return "lost_attacker_chooses"
    if ruling.verdict.outcome != "continues":
        return None
    if any(reason.code == "own_side" for reason in reasons):
        return "own_side"
    for effect in (reason.effect for reason in reasons):
        if isinstance(effect, Stats | Turn) and ruling.state.target in named_by(effect):
            return "stats_or_position"
    return None


def _is_departure(reason: Reason) -> bool:
    """Whether a monster left the defender's side, and none came for it."""
    return (
        reason.side == "defender" and reason.effect is not None and reason.effect.do in ("leave", "control")
    )


def _is_late_removal(reason: Reason) -> bool:
    return reason.code == "damage_step" and isinstance(reason.effect, Leave)
