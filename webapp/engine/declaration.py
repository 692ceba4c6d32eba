"""Whether an attack may be declared, and if not, why."""

from .board import Board, Monster
from .errors import IllegalStep
from .phase import Phase
from .scenario import Attack


def checked_attacker(board: Board, phase: Phase, attack: Attack) -> Monster:
    """Raises `IllegalStep`, with a path that starts inside the `attack`."""
    attacker = board.find(attack.by)
    if attacker is None or attacker not in board.attacker:
        raise IllegalStep("attacker_wrong_side" if attacker else "not_on_field", ("by",), monster=attack.by)
    if obstacle := phase.declaration_obstacle(board, attacker):
        obstacle.inside("by")
        raise obstacle
    if attack.target in phase.targets_for(board, attacker):
        return attacker
    if attack.target == "direct":
        code = "sweeper_not_direct" if board.may_attack_directly(attacker) else "no_direct_attack"
        raise IllegalStep(code, ("target",), monster=attack.by)
    target = board.find(attack.target)
    if target is None:
        code = "not_on_field"
    elif target not in board.defender:
        code = "target_wrong_side"
    elif target.can_be_target:
        raise IllegalStep("already_attacked", ("target",), monster=attack.by, other=target.id)
    else:
        code = "target_protected"
    raise IllegalStep(code, ("target",), monster=attack.target)
