"""What the board script sends: one JSON object in the form field `action`."""

import json
from collections.abc import Iterable
from typing import Any, TypeVar

from flask import request

from webapp.engine import ScenarioError, decode
from webapp.refusals import Refused
from webapp.ui import actions

_Choice = TypeVar("_Choice", bound=str)


def garbled() -> Refused:
    return actions.BadAction()


class Action:
    """`do` names it. A form adds its inputs under `fields`, each as a list of strings."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        self.do = self.text("do")

    def typed(self, kinds: Any) -> Any:
        return actions.read_action({"action": json.dumps(self.data)}, kinds)

    def text(self, key: str) -> str:
        value = self.data.get(key, "")
        if not _is_text(value):
            raise garbled()
        return str(value)

    def one_of(self, key: str, choices: Iterable[_Choice]) -> _Choice | None:
        return next((choice for choice in choices if choice == self.text(key)), None)

    def index(self, key: str, length: int) -> int:
        value = self.data.get(key)
        if type(value) is not int or not 0 <= value < length:
            raise garbled()
        return value

    def values(self, name: str) -> list[str]:
        fields = self.data.get("fields", {})
        values = fields.get(name, []) if isinstance(fields, dict) else None
        if not isinstance(values, list) or not all(map(_is_text, values)):
            raise garbled()
        return values

    def value(self, name: str) -> str:
        return next(iter(self.values(name)), "").strip()

    def choice(self, name: str, choices: Iterable[_Choice]) -> _Choice:
        """An input that must be one of these."""
        for choice in choices:
            if choice == self.value(name):
                return choice
        raise garbled()

    def number(self, name: str) -> int | str | None:
        """An input as scenario data. What is no number stays text, for the engine to refuse by name."""
        value = self.value(name)
        return int(value) if value.isdecimal() and len(value) < 20 else value or None


def _is_text(value: object) -> bool:
    # JSON can spell NUL and lone surrogates, which neither a page nor a database can hold.
    return isinstance(value, str) and "\0" not in value and value.encode(errors="replace").decode() == value


def read_action() -> Action:
    try:
        data = decode(request.form.get("action", ""))
    except ScenarioError:
        raise garbled() from None
    if not isinstance(data, dict):
        raise garbled()
    return Action(data)
