"""What the sandbox holds between two moves. The browser keeps it; the server keeps nothing."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

from webapp.cards import complete
from webapp.engine import (
    MAX_BYTES,
    MAX_LINKS,
    MAX_STEPS,
    Attack,
    Board,
    Chain,
    Link,
    MalformedScenario,
    Rules,
    Scenario,
    Step,
    decode,
    link_data,
    read_board,
    read_scenario,
    read_step,
    scenario_data,
)
from webapp.i18n import msg

from ..errors import Refused

# Servers refuse an address beyond 64 kB before the app sees it.
_LONGEST_LINK = 65_000
_NO_ATTACK = Attack("-", "-")
_compact = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, check_circular=False).encode


class Position(NamedTuple):
    board: Board
    attack: Attack | None = None  # None while the board is being arranged
    timeline: tuple[Step, ...] = ()
    rules: Rules = "wiki"
    stack: tuple[Link, ...] | None = None  # the chain being built; None when each move is a chain of its own

    @classmethod
    def of(cls, scenario: Scenario) -> "Position":
        return cls(*scenario)

    @property
    def scenario(self) -> Scenario:
        """Fit for the engine only once an attack is declared."""
        return Scenario(self.board, self.attack or _NO_ATTACK, self.timeline, self.rules)

    def then(self, step: Step) -> "Position":
        if len(self.timeline) >= MAX_STEPS:
            raise MalformedScenario("too_many_steps", limit=MAX_STEPS)
        return self._replace(timeline=(*self.timeline, step))

    def with_stack(self, *links: Link) -> "Position":
        if len(links) > MAX_LINKS:
            raise MalformedScenario("too_many_links", limit=MAX_LINKS)
        return self._replace(stack=links)

    def to_fields(self) -> dict[str, str]:
        """As the page's hidden inputs, which are also the parameters of its link."""
        data = scenario_data(self.scenario)
        if self.attack is None:
            del data["attack"]
        stack = "" if self.stack is None else _compact([link_data(link) for link in self.stack])
        fields = {"scenario": _compact(data), "stack": stack}
        if len(fields["scenario"].encode()) > MAX_BYTES:
            raise MalformedScenario("too_large", limit=MAX_BYTES // 1024)
        return fields

    @property
    def path(self) -> str:
        """The sandbox's address for this position."""
        fields = {key: value for key, value in self.to_fields().items() if value}
        return "/sandbox?" + urlencode(fields, quote_via=quote, safe=":,")

    def shareable_path(self) -> str:
        if len(path := self.path) > _LONGEST_LINK:
            raise Refused(msg("This position is too large for a link. Undo some steps first."))
        return path


def read_position(fields: Mapping[str, str]) -> Position:
    """The reverse of `Position.to_fields`. Raises `ScenarioError`."""
    data = decode(fields.get("scenario", ""))
    if isinstance(data, dict) and "board" in data and "attack" not in data and not data.get("timeline"):
        arranged = read_scenario({**data, "attack": _NO_ATTACK._asdict()})
        return Position(arranged.board.placed(), rules=arranged.rules)
    scenario = read_scenario(data)
    position = Position.of(scenario._replace(board=scenario.board.placed()))
    if not fields.get("stack"):
        return position
    chain = read_step({"chain": decode(fields["stack"])})
    assert isinstance(chain, Chain)
    return position._replace(stack=chain.links)


def _known(**names: str) -> list[dict[str, Any]]:
    return [complete({"id": id_, "name": name, "zone": 3}) for id_, name in names.items()]


OPENING = Position(
    read_board({"attacker": _known(a1="Dark Magician"), "defender": _known(d1="Celtic Guardian")}),
    Attack("a1", "d1"),
)
