"""What the page remembers between two actions. The server trusts none of it with a verdict."""

import json
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from webapp.engine import decode
from webapp.quiz.answers import Response
from webapp.ui.board.actions import garbled

_LONGEST_RESPONSE = 20_000  # characters; bounded, since boards are remembered by their response


class PageState(NamedTuple):
    try_number: int = 1  # 0 for the key, which is nobody's answer
    hint_used: bool = False
    answered: bool = False
    response: Response = MappingProxyType({})  # so far

    def __hash__(self) -> int:
        return hash(tuple(self.to_fields().values()))

    def to_fields(self) -> dict[str, str]:
        return {
            "try": str(self.try_number),
            "hint": "1" if self.hint_used else "",
            "answered": "1" if self.answered else "",
            "response": json.dumps(dict(self.response), separators=(",", ":")),
        }


def read_state(fields: Mapping[str, str]) -> PageState:
    number, written = fields.get("try", "1"), fields.get("response", "{}")
    response = decode(written) if len(written) <= _LONGEST_RESPONSE else None
    if not (number.isdecimal() and len(number) < 7 and isinstance(response, dict)):
        raise garbled()
    return PageState(int(number), bool(fields.get("hint")), bool(fields.get("answered")), response)
