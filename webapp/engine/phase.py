"""What outlasts one attack: LP, the attacks that monsters have used, and who may still declare one."""

from typing import NamedTuple

from .board import Board, Monster, Side
from .errors import IllegalStep


class LifePoints(NamedTuple):
    attacker: int = 8000
    defender: int = 8000

    def of(self, side: Side) -> int:
        return self.attacker if side == "attacker" else self.defender

    def changed(self, side: Side, change: int) -> "LifePoints":
        points = max(0, self.of(side) + change)
        return LifePoints(points, self.defender) if side == "attacker" else LifePoints(self.attacker, points)


STARTING_LP = LifePoints()


class UsedAttack(NamedTuple):
    by: str
    on: str | None  # None for a direct attack, and once that monster has left the field
    went_direct: bool


class Phase(NamedTuple):
    lp: LifePoints = STARTING_LP
    used: tuple[UsedAttack, ...] = ()
    summoned: frozenset[str] = frozenset()
    spared: frozenset[Side] = frozenset()  # players who take no battle damage
    ended: bool = False

    @property
    def winner(self) -> Side | None:
        return None if 0 not in self.lp else "attacker" if self.lp.attacker else "defender"

    def used_by(self, monster: Monster) -> list[UsedAttack]:
        return [attack for attack in self.used if attack.by == monster.id]

    def has_attack(self, monster: Monster) -> bool:
        if not self.used:
            return True
        used = self.used_by(monster)
        if "attacks_all" in monster.traits:
            return not any(attack.went_direct for attack in used)
        if "attacks_thrice" in monster.traits:
            return len(used) < 3
        return len(used) < (2 if "attacks_twice" in monster.traits else 1)

    def is_sweeping(self, monster: Monster) -> bool:
        """Whether a monster that attacks each monster once has begun to do so."""
        return "attacks_all" in monster.traits and bool(self.used_by(monster))

    def has_swept(self, monster: Monster, target: str) -> bool:
        return self.is_sweeping(monster) and any(attack.on == target for attack in self.used_by(monster))

    def may_attack_directly(self, board: Board, monster: Monster) -> bool:
        return board.may_attack_directly(monster) and not self.is_sweeping(monster)

    def targets_for(self, board: Board, monster: Monster) -> list[str]:
        """What the monster may attack, in a declaration and in a replay alike."""
        targets = board.targets_for(monster)
        if self.is_sweeping(monster):
            return [each for each in targets if each != "direct" and not self.has_swept(monster, each)]
        return targets

    def can_pay_for(self, monster: Monster) -> bool:
        return self.lp.attacker > (monster.attack_cost or 0)

    def declaration_obstacle(self, board: Board, monster: Monster) -> IllegalStep | None:
        """Why this monster of the turn player's can declare no attack, whatever the target."""
        if self.ended:
            return IllegalStep("battle_phase_over", monster=monster.id)
        if not self.has_attack(monster):
            return IllegalStep("no_attack_left", monster=monster.id)
        if "cannot_attack" in monster.traits:
            return IllegalStep("attacker_cannot_attack", monster=monster.id)
        if monster.turned:
            return IllegalStep("attacker_not_upright", monster=monster.id)
        if "cannot_declare" in monster.traits:
            return IllegalStep("attacker_cannot_declare", monster=monster.id)
        if not self.can_pay_for(monster):
            return IllegalStep("cost_too_high", monster=monster.id, cost=monster.attack_cost)
        return None

    def attack_obstacle(self, board: Board, monster: Monster) -> IllegalStep | None:
        """Like `declaration_obstacle`, and also if there is nothing for it to attack."""
        obstacle = self.declaration_obstacle(board, monster)
        if obstacle is None and not self.targets_for(board, monster):
            return IllegalStep("no_target_left", monster=monster.id)
        return obstacle

    def turn_obstacle(self, monster: Monster) -> IllegalStep | None:
        """Why the monster may not change its position in Main Phase 2."""
        if monster.link_rating:
            return IllegalStep("link_not_upright", monster=monster.id)
        if self.used_by(monster):
            return IllegalStep("has_attacked", monster=monster.id)
        return IllegalStep("just_summoned", monster=monster.id) if monster.id in self.summoned else None

    def forgetting(self, monster_id: str) -> "Phase":
        """One that leaves and returns is a new monster, as an attacker and as a target."""
        if not self.used:
            return self
        kept = (attack for attack in self.used if attack.by != monster_id)
        return self._replace(used=tuple(a._replace(on=None) if a.on == monster_id else a for a in kept))
