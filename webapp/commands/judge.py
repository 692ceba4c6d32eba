"""`makimodoshi judge`: one scenario a line in, one verdict a line out. `play` reads its lines alike."""

import json
import sys
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO, NoReturn

import click

from webapp.engine import MAX_BYTES, ScenarioError, State, decode, final_state, judge, overview, read_scenario

_Answering = Callable[[Any], dict[str, object]]

file_argument = click.argument("file", type=click.File("rb"), default="-")


def answer_each_line(file: BinaryIO, answer: _Answering) -> NoReturn:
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


def _answered(line: bytes, number: int, answer: _Answering) -> dict[str, object]:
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


@click.command("judge")
@file_argument
@click.option("--phase", is_flag=True, help="Add the LP, the field, and who may still attack.")
def judge_lines(file: BinaryIO, phase: bool) -> None:
    """Judge scenarios, one JSON object a line, from FILE or standard input.

    A bad line prints its id and an error, the run goes on, and the exit status is 1.
    """
    answer_each_line(file, _judged_with_phase if phase else _judged)


def verdict_with_phase(state: State) -> dict[str, object]:
    return {**state.verdict.to_data(), "phase": overview(state).to_data()}


def _judged(data: object) -> dict[str, object]:
    return judge(read_scenario(data)).to_data()


def _judged_with_phase(data: object) -> dict[str, object]:
    return verdict_with_phase(final_state(read_scenario(data)))
