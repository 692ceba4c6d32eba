"""What `judge` and `play` share: one scenario a line in, one answer a line out."""

import json
import sys
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO, NoReturn

import click

from webapp.engine import MAX_BYTES, ScenarioError, decode

Answer = Callable[[Any], dict[str, object]]

file_argument = click.argument("file", type=click.File("rb"), default="-")


def answer_each_line(file: BinaryIO, answer: Answer) -> NoReturn:
    """Prints each answer with its line's id, or the refusal, and exits with 1 if a line was refused."""
    failed = False
    # A program that feeds a pipe waits for each verdict before it sends the next line.
    in_dialogue = not file.seekable()
    for number, line in enumerate(_lines(file), start=1):
        if line.strip():
            result = _answered(line, number, answer)
            failed = failed or "error" in result
            sys.stdout.write(json.dumps(result) + "\n")
            if in_dialogue:
                sys.stdout.flush()
    sys.exit(1 if failed else 0)


def _lines(file: BinaryIO) -> Iterator[bytes]:
    """The lines, with an oversized one cut just past the limit so that it is never held whole."""
    longest = MAX_BYTES + len(b"\r\n") + 1
    while line := file.readline(longest):
        rest = line
        while len(rest) == longest and not rest.endswith(b"\n"):
            rest = file.readline(longest)
        yield line.rstrip(b"\r\n")


def _answered(line: bytes, number: int, answer: Answer) -> dict[str, object]:
    scenario_id = None
    try:
        data = decode(line)
        if isinstance(data, dict) and not isinstance(data.get("id"), dict | list):
            scenario_id = data.get("id")
        return {"id": scenario_id, **answer(data)}
    except ScenarioError as error:
        return {"id": scenario_id, "error": f"line {number}: {_refusal(error)}"}


def _refusal(error: ScenarioError) -> str:
    # Imported late: these load the card catalogue, which a clean run of `judge` never needs.
    from webapp.game.play_out import RefusedMove
    from webapp.wording import located_refusal

    return (
        f"{error.place}: {error.message}" if isinstance(error, RefusedMove) else str(located_refusal(error))
    )
