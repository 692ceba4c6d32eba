"""The twelve false beliefs about the replay rule. The ids are stored with answers."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from webapp.i18n import Text, msg

from .concepts import Clause


@dataclass(frozen=True, slots=True)
class Misconception:
    id: str
    number: int
    belief: Text  # follows "14 of 25 thought:"
    correction: Text
    clause: Clause


_ALL = (
    Misconception(
        "mirror_force_after_replay",
        1,
        msg("Mirror Force can still be activated after a replay."),
        msg(
            "Choosing a target in a replay is not a new declaration, so cards that answer a declaration "
            "have missed their moment. Only the Goat format treats it as one."
        ),
        "windows",
    ),
    Misconception(
        "cancelling_is_free",
        2,
        msg("A monster that cancelled its attack may attack again or change position."),
        msg(
            "The attack was declared, so it is used up: no second attack and no change of position this "
            "turn. Only in the Goat format is cancelling free."
        ),
        "cancelling",
    ),
    Misconception(
        "net_count",
        3,
        msg("There is no replay if the defender ends up with as many monsters as before."),
        msg("Every arrival and every departure counts, however briefly and whatever the total."),
        "monsters-changed",
    ),
    Misconception(
        "bystander",
        4,
        msg("It does not count when a monster other than the target leaves."),
        msg("Any monster leaving the defender's side causes a replay, not only the target."),
        "monsters-changed",
    ),
    Misconception(
        "own_side",
        5,
        msg("Monsters coming or going on the attacker's own side cause a replay."),
        msg("Only the defender's side counts. On the turn player's side, only the attacker itself matters."),
        "no-replay",
    ),
    Misconception(
        "stats_or_position",
        6,
        msg("Shrink or Book of Moon on the target lets the attacker back out."),
        msg("New ATK, DEF or a new battle position for the target causes no replay: the attack goes on."),
        "no-replay",
    ),
    Misconception(
        "lost_attacker_chooses",
        7,
        msg("Losing the attacker lets the turn player choose a target again."),
        msg(
            "Without its attacker, the attack is over. The wiki rules call this a replay, but its only "
            "option is to cancel."
        ),
        "attacker-lost",
    ),
    Misconception(
        "only_monsters",
        8,
        msg("Only monsters coming and going cause a replay."),
        msg(
            "A replay also happens when a direct attack is lost or the target can no longer be attacked, "
            "and, except under tournament rules, when a direct attack is gained."
        ),
        "direct-attacks",
    ),
    Misconception(
        "interrupts_chain",
        9,
        msg("The replay interrupts the chain."),
        msg(
            "A replay waits until the chain has resolved, and again for each chain that follows at once. "
            "The options come from the board as it is then."
        ),
        "chains",
    ),
    Misconception(
        "damage_step_replay",
        10,
        msg("Removing a monster in the Damage Step gives the attacker a new target."),
        msg(
            "There is no replay in the Damage Step. Losing the target there just ends the attack, and losing "
            "a bystander changes nothing."
        ),
        "damage-step",
    ),
    Misconception(
        "same_target_again",
        11,
        msg("The same monster cannot be targeted again in a replay."),
        msg("The old target may be chosen again. It is then targeted anew, so Shift may answer."),
        "windows",
    ),
    Misconception(
        "target_gone_ends",
        12,
        msg("If the target is gone, the attack just ends."),
        msg("Before the Damage Step, losing the target causes a replay, and the turn player chooses again."),
        "monsters-changed",
    ),
)

MISCONCEPTIONS: Mapping[str, Misconception] = MappingProxyType({each.id: each for each in _ALL})
