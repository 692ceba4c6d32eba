"""Checks on single values of scenario data."""

import re
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from .errors import MalformedScenario

T = TypeVar("T")
Word = TypeVar("Word", bound=str)
Data = dict[str, Any]

MAX_TEXT = 200
# Control characters and lone surrogates cannot be stored or sent as text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
# A control of direction would reverse the rest of the message.
_UNQUOTABLE = re.compile(f"{_UNPRINTABLE.pattern}|[\u202a-\u202e\u2066-\u2069]")


def shown(value: object) -> str:
    """A bad value, short and safe enough to quote in a message."""
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"
    quoted = _UNQUOTABLE.sub("\ufffd", str(value))
    return quoted if len(quoted) <= 40 else quoted[:40] + "…"


def mapping(value: object, keys: frozenset[str]) -> Data:
    if not isinstance(value, dict):
        raise MalformedScenario("expected_mapping", value=shown(value))
    if not keys.issuperset(value):
        unknown = shown(next(key for key in value if key not in keys))
        raise MalformedScenario("unknown_key", (unknown,), value=unknown, known=tuple(sorted(keys)))
    return value


def _missing_or(code: str, key: str, value: object, /, **details: object) -> MalformedScenario:
    if value is None:
        return MalformedScenario("missing_key", key=key)
    return MalformedScenario(code, (key,), value=shown(value), **details)


def text(data: Data, key: str) -> str:
    value = data.get(key)
    if not isinstance(value, str) or not value:
        raise _missing_or("expected_text", key, value)
    if len(value) > MAX_TEXT:
        raise MalformedScenario("text_too_long", (key,), limit=MAX_TEXT)
    if not value.isprintable() and _UNPRINTABLE.search(value):
        raise MalformedScenario("unprintable", (key,), value=shown(value))
    return value


def label(data: Data, key: str) -> str | None:
    return None if data.get(key) in (None, "") else text(data, key)


def number(data: Data, key: str, low: int, high: int) -> int | None:
    value = data.get(key)
    if value is None or (type(value) is int and low <= value <= high):
        return value
    raise MalformedScenario("expected_number", (key,), value=shown(value), low=low, high=high)


def flag(data: Data, key: str) -> bool:
    value = data.get(key)
    if value is None or isinstance(value, bool):
        return bool(value)
    raise MalformedScenario("expected_flag", (key,), value=shown(value))


def word(data: Data, key: str, known: Collection[Word], default: Word | None = None) -> Word:
    value: Any = data.get(key)
    if value is None and default is not None:
        return default
    if isinstance(value, str) and value in known:
        return value  # type: ignore[return-value]
    raise _missing_or("unknown_word", key, value, known=tuple(known))


def part(data: Data, key: str, read: Callable[[Any], T]) -> T:
    value = data.get(key)
    if value is None:
        raise MalformedScenario("missing_key", key=key)
    try:
        return read(value)
    except MalformedScenario as error:
        error.inside(key)
        raise


def items(data: Data, key: str, read: Callable[[Any], T]) -> tuple[T, ...]:
    values = data.get(key)
    if values is None:
        return ()
    if not isinstance(values, list):
        raise MalformedScenario("expected_list", (key,), value=shown(values))
    done: list[T] = []
    try:
        for value in values:
            done.append(read(value))
    except MalformedScenario as error:
        error.inside(key, len(done))
        raise
    return tuple(done)
