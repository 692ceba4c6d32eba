"""Undo. A step is undone by dropping it; any other change leaves a checkpoint in the page."""

import json
from typing import Any
from zlib import crc32

from ..board.actions import garbled
from .position import Position, read_position

_MOST_CHECKPOINTS = 30
_MOST_BYTES = 200_000


def remember(past: str, before: Position, after: Position) -> str:
    """The checkpoints once `before` has become `after`."""
    if before in (after, _without_last_step(after)):
        return past
    checkpoints = [*_read(past), [_mark(after), before.to_fields()]][-_MOST_CHECKPOINTS:]
    while len(text := json.dumps(checkpoints, separators=(",", ":"))) > _MOST_BYTES:
        del checkpoints[0]
    return text


def undo(past: str, position: Position) -> tuple[str, Position]:
    checkpoints = _read(past)
    if checkpoints and checkpoints[-1][0] == _mark(position):
        _, fields = checkpoints.pop()
        return json.dumps(checkpoints, separators=(",", ":")) if checkpoints else "", read_position(fields)
    return past, _without_last_step(position)


def can_undo(past: str, position: Position) -> bool:
    return past not in ("", "[]") or bool(position.timeline) or position.stack is not None


def _without_last_step(position: Position) -> Position:
    if position.stack is not None:
        return position._replace(stack=position.stack[:-1] if position.stack else None)
    return position._replace(timeline=position.timeline[:-1])


def _mark(position: Position) -> int:
    return crc32("".join(position.to_fields().values()).encode())


def _read(past: str) -> list[Any]:
    try:
        return [
            [int(mark), {key: str(fields[key]) for key in ("scenario", "stack")}]
            for mark, fields in json.loads(past or "[]")
        ]
    except (ValueError, TypeError, LookupError, RecursionError, OverflowError):
        raise garbled() from None
