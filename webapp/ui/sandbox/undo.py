"""Undo. The game takes back its own last step or link; any other change leaves a checkpoint in the page."""

import json
from collections.abc import Mapping
from dataclasses import replace
from zlib import crc32

from webapp.game import Game, game_fields
from webapp.ui.actions import BadAction

Fields = dict[str, str]

_MOST_CHECKPOINTS = 30
_MOST_BYTES = 200_000


def remember(past: str, before: Game, after: Game, also: Mapping[str, str] | None = None) -> str:
    """The checkpoints once `before` has become `after`. `also` is what else the change has replaced."""
    if not also and (before == after or _is_one_move_on(before, after)):
        return past
    checkpoints = [*_read(past), (_fingerprint(game_fields(after)), {**game_fields(before), **(also or {})})]
    del checkpoints[:-_MOST_CHECKPOINTS]
    while len(text := _written(checkpoints)) > _MOST_BYTES:
        del checkpoints[0]
    return text


def undo(fields: Mapping[str, str], game: Game) -> tuple[str, Fields]:
    """The checkpoints that remain, and the fields of the game before, with what was remembered beside it."""
    past = fields.get("past", "")
    checkpoints = _read(past)
    if checkpoints and (checkpoints[-1][0] == _fingerprint(fields) or not _has_moves(game)):
        return _written(checkpoints[:-1]), checkpoints[-1][1]
    return past, game_fields(game.undo())


def can_undo(past: str, game: Game) -> bool:
    return past not in ("", "[]") or _has_moves(game)


def _is_one_move_on(before: Game, after: Game) -> bool:
    """Whether `after` only adds what `Game.undo` takes back: a link, an open chain or a step."""
    if after.chain is None:
        return before == replace(after, timeline=after.timeline[:-1])
    return before == replace(after, chain=after.chain[:-1] if after.chain else None)


def _has_moves(game: Game) -> bool:
    return bool(game.timeline) or game.chain is not None


def _fingerprint(fields: Mapping[str, str]) -> int:
    """Of the game just after a checkpoint. Undo goes back to the checkpoint only from that very game."""
    return crc32((fields["scenario"] + fields.get("stack", "")).encode())


def _written(checkpoints: list[tuple[int, Fields]]) -> str:
    return json.dumps(checkpoints, separators=(",", ":")) if checkpoints else ""


def _read(past: str) -> list[tuple[int, Fields]]:
    try:
        return [
            (int(fingerprint), {key: str(value) for key, value in fields.items()})
            for fingerprint, fields in json.loads(past or "[]")
        ]
    except (ValueError, TypeError, AttributeError, RecursionError, OverflowError):
        raise BadAction from None
