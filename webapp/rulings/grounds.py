"""The reason for a verdict, as a word that two positions share when they are decided alike."""

from webapp.engine import Frame, Grant, IllegalStep, Reason, Revoke, Ruling, State

# Why an attack goes on, the most telling reason first.
_NO_REPLAY = (
    "redirect_failed",
    "sent_direct",
    "replay_dropped",
    "redirected",
    "direct_gain_ignored",
    "damage_step",
    "lifted_in_time",
    "already_targeted",
    "other_target_protected",
    "other_target_freed",
    "own_side",
    "zone_only",
    "attacker_may_be_turned",
    "stats_only",
    "position_only",
    "link_negated",
    "no_effect",
)


def ground_of(ruling: Ruling) -> str | None:
    """None where nothing has happened that anyone would rule on."""
    state, verdict, frames = ruling.state, ruling.verdict, ruling.latest_attack
    traits = {trait for frame in frames if frame.state.attacker for trait in frame.state.attacker.traits}
    replayed = any(frame.kind == "choice" for frame in frames)
    if verdict.chooser:
        return "defender_picks"
    if "must_attack" in traits and (verdict.outcome == "cancelled" or verdict.cause == "monsters_changed"):
        return "must_attack"
    if verdict.cause:
        # A ban is noticed when a chain has resolved, so no single effect stands behind it.
        by_effect = ruling.decisive_reason and ruling.decisive_reason.effect is not None
        return "attack_banned" if verdict.cause == "attacker_lost" and not by_effect else verdict.cause
    if "attacks_all" in traits and (state.between_attacks or frames[0].step is not None):
        return "sweeper"
    if verdict.outcome == "fought":
        return _ground_of_battle(ruling)
    if frames[-1].kind == "choice":
        if state.attacker and state.attacker.attack_cost:
            return "attack_cost"
        return "cancelled" if verdict.outcome == "cancelled" else "chosen"
    if verdict.outcome == "cancelled":
        return "cancelled"
    return _why_no_replay(frames) or ("chosen" if replayed else None)


def ground_of_refusal(error: IllegalStep, before: Ruling) -> str | None:
    """For a ruling that says that a step may not be taken."""
    return "sweeper" if error.code == "already_attacked" else ground_of(before)


def _ground_of_battle(ruling: Ruling) -> str | None:
    fought = ruling.state.fought
    if any(reason.code == "forced_battle" for frame in ruling.latest_attack for reason in frame.reasons):
        return "forced_battle"
    if (
        fought
        and fought.target
        and fought.target.position == "attack"
        and fought.attacker.atk == fought.target.atk == 0
    ):
        return "zero_atk"
    cancelled = (frame.state for frame in ruling.frames if frame.state.verdict.outcome == "cancelled")
    again = fought and any(state.attacker and state.attacker.id == fought.attacker.id for state in cancelled)
    return "cancelled" if again else None


def _why_no_replay(frames: tuple[Frame, ...]) -> str | None:
    """From the latest chain since the target was chosen."""
    ends = [frame for frame in frames if frame.kind in ("resolved", "choice")]
    if not ends or ends[-1].kind == "choice":
        return None
    chain = [frame for frame in frames if frame.step == ends[-1].step]
    codes = {_code(reason, frame.state) for frame in chain for reason in frame.reasons}
    return next((code for code in _NO_REPLAY if code in codes), None)


def _code(reason: Reason, state: State) -> str:
    effect, attacker = reason.effect, state.attacker and state.attacker.id
    if reason.code == "position_only" and any(monster.id == attacker for monster in reason.monsters):
        return "attacker_may_be_turned"
    # Had such a ban lasted to the end of the chain, the attack would not go on.
    bans = ((attacker, "cannot_attack"), (state.target, "unattackable"))
    if reason.code == "trait_only" and isinstance(effect, Grant) and (effect.monster, effect.trait) in bans:
        return "lifted_in_time"
    if reason.code == "trait_only" and isinstance(effect, Grant | Revoke) and effect.trait == "unattackable":
        return "other_target_protected" if isinstance(effect, Grant) else "other_target_freed"
    return reason.code
