"""How the Battle Phase stands: the `phase` of `makimodoshi judge --phase`."""

from typing import NamedTuple

from .board import SIDES, Side
from .phase import LifePoints
from .verdict import State


class Overview(NamedTuple):
    """The last three are None during an attack, and once the duel is over. Ids are sorted."""

    lp: LifePoints
    field: tuple[tuple[str, ...], ...]  # the turn player's monsters, then the defender's
    winner: Side | None = None
    may_attack: tuple[str, ...] | None = None
    must_attack: tuple[str, ...] | None = None
    may_turn: tuple[str, ...] | None = None

    def to_data(self) -> dict[str, object]:
        data: dict[str, object] = {
            "lp": self.lp._asdict(),
            "field": {side: list(ids) for side, ids in zip(SIDES, self.field, strict=True)},
        }
        for key, value in zip(self._fields[2:], self[2:], strict=True):
            if value is not None:
                data[key] = list(value) if isinstance(value, tuple) else value
        return data


def overview(state: State) -> Overview:
    board, phase = state.board, state.phase
    field = tuple(tuple(sorted(monster.id for monster in monsters)) for monsters in board)
    if phase.winner or not state.between_attacks:
        return Overview(phase.lp, field, phase.winner)
    own = sorted(board.attacker, key=lambda monster: monster.id)
    ready = [monster for monster in own if phase.attack_obstacle(board, monster) is None]
    return Overview(
        phase.lp,
        field,
        may_attack=tuple(monster.id for monster in ready),
        must_attack=tuple(monster.id for monster in ready if "must_attack" in monster.traits),
        may_turn=tuple(monster.id for monster in own if phase.turn_obstacle(monster) is None),
    )
