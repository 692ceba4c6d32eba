"""A game as plain data: a scenario, without `attack` while setting up, and with `stack` for an open chain."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from webapp.cards import CATALOGUE, Catalogue
from webapp.engine import (
    MAX_BYTES,
    STARTING_LP,
    Chain,
    Link,
    MalformedScenario,
    board_data,
    decode,
    link_data,
    read_scenario,
    read_step,
    scenario_data,
)

from .game import Game

_NO_ATTACK = {"by": "-", "target": "-"}


def game_data(game: Game) -> dict[str, Any]:
    if not game.declared:
        lp = {} if game.lp == STARTING_LP else {"lp": game.lp._asdict()}
        return {"rules": game.rules, "board": board_data(game.setup), **lp}
    stack = {} if game.chain is None else {"stack": [link_data(link) for link in game.chain]}
    return scenario_data(game.scenario) | stack


def read_game(data: object, catalogue: Catalogue = CATALOGUE, reserved: Iterable[str] = ()) -> Game:
    """Raises `ScenarioError`."""
    stack = None
    if isinstance(data, dict):
        stack, data = data.get("stack"), {key: value for key, value in data.items() if key != "stack"}
        if "board" in data and "attack" not in data and not data.get("timeline"):
            arranged = read_scenario(data | {"attack": _NO_ATTACK})
            return Game.setting_up(arranged.board, arranged.rules, catalogue, reserved, arranged.lp)
    return Game.of(read_scenario(data), catalogue, reserved, None if stack is None else _read_links(stack))


def game_fields(game: Game) -> dict[str, str]:
    """As JSON text, for a page's hidden inputs and the parameters of its link."""
    data = game_data(game)
    stack = _json(data.pop("stack")) if "stack" in data else ""
    return {"scenario": _json(data), "stack": stack}


def read_fields(
    fields: Mapping[str, str], catalogue: Catalogue = CATALOGUE, reserved: Iterable[str] = ()
) -> Game:
    """The reverse of `game_fields`. Raises `ScenarioError`."""
    data = decode(fields.get("scenario", ""))
    if isinstance(data, dict) and fields.get("stack"):
        data["stack"] = decode(fields["stack"])
    return read_game(data, catalogue, reserved)


def _read_links(data: object) -> tuple[Link, ...]:
    chain = read_step({"chain": data})
    assert isinstance(chain, Chain)
    return chain.links


def _json(data: object) -> str:
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
    if len(text.encode()) > MAX_BYTES:
        raise MalformedScenario("too_large", limit=MAX_BYTES // 1024)
    return text
