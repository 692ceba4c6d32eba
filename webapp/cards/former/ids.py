"""Ids for new monsters."""

from collections.abc import Iterator, Sequence
from itertools import count

from webapp.engine import Link, Scenario, named_by


def new_id(scenario: Scenario, stack: Sequence[Link] = (), prefix: str = "m") -> str:
    """A short id that neither the scenario nor the stack uses anywhere."""
    return next(new_ids(scenario, stack, prefix))


def new_ids(scenario: Scenario, stack: Sequence[Link] = (), prefix: str = "m") -> Iterator[str]:
    used = {monster.id for monster in scenario.board.monsters}
    for link in (*scenario.links, *stack):
        for effect in link.cost + link.effects:
            used.update(named_by(effect))
    return (id_ for number in count(1) if (id_ := f"{prefix}{number}") not in used)
