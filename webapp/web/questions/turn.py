"""What the page remembers between two actions. The server trusts none of it with a verdict."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from webapp.engine import Effect, decode, effect_data, read_effect
from webapp.quiz.answers import Response
from webapp.quiz.model import MAX_MOVES

from ..board.actions import garbled

_compact = json.JSONEncoder(separators=(",", ":")).encode


class Turn(NamedTuple):
    try_number: int = 1
    hint_used: bool = False
    answered: bool = False
    # The response so far, as JSON: in this form it is also the key under which its HTML is cached.
    response: str = "{}"

    def with_response(self, response: Response) -> "Turn":
        return self._replace(response=_compact(response))

    def with_moves(self, moves: Sequence[Effect]) -> "Turn":
        return self.with_response({"moves": [effect_data(move) for move in moves]} if moves else {})

    def to_fields(self) -> dict[str, str]:
        return {
            "try": str(self.try_number),
            "hint": "1" if self.hint_used else "",
            "answered": "1" if self.answered else "",
            "response": self.response,
        }


def read_turn(fields: Mapping[str, str]) -> Turn:
    number = fields.get("try", "1")
    if not (number.isdecimal() and len(number) < 7):
        raise garbled()
    return Turn(
        int(number), bool(fields.get("hint")), bool(fields.get("answered")), fields.get("response", "{}")
    )


def response_in(text: str) -> Response:
    response = decode(text)
    if not isinstance(response, dict):
        raise garbled()
    return response


def moves_in(text: str) -> list[Effect]:
    moves = response_in(text).get("moves", [])
    if not isinstance(moves, list) or len(moves) > MAX_MOVES:
        raise garbled()
    return [read_effect(move) for move in moves]
