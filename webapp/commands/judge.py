"""`makimodoshi judge`: one scenario a line in, one verdict a line out."""

import json
import sys
from collections.abc import Iterator
from typing import BinaryIO

import click

from webapp.engine import MAX_BYTES, ScenarioError, decode, final_state, judge, overview, read_scenario


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--phase", is_flag=True, help="Add the LP, the field, and who may still attack.")
def command(file: BinaryIO, phase: bool) -> None:
    """Judge scenarios, one JSON object a line, from FILE or standard input.

    A bad line prints its id and an error, the run goes on, and the exit status is 1.
    """
    failed = False
    # A program that feeds a pipe waits for each verdict before it sends the next line.
    in_dialogue = not file.seekable()
    for number, line in enumerate(_lines(file), start=1):
        if line.strip():
            result = _judged(line, number, phase=phase)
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


def _judged(line: bytes, number: int, *, phase: bool) -> dict[str, object]:
    scenario_id = None
    try:
        data = decode(line)
        if isinstance(data, dict) and not isinstance(data.get("id"), dict | list):
            scenario_id = data.get("id")
        scenario = read_scenario(data)
        if not phase:
            return {"id": scenario_id, **judge(scenario).to_data()}
        state = final_state(scenario)
        return {"id": scenario_id, **state.verdict.to_data(), "phase": overview(state).to_data()}
    except ScenarioError as error:
        # Imported late: wording loads the card catalogue, which a clean run never needs.
        from webapp.wording import located_refusal

        return {"id": scenario_id, "error": f"line {number}: {located_refusal(error)}"}
