"""`makimodoshi judge`: one scenario a line in, one verdict a line out."""

from typing import BinaryIO

import click

from webapp.engine import State, final_state, judge, overview, read_scenario

from .json_lines import answer_each_line, file_argument


@click.command()
@file_argument
@click.option("--phase", is_flag=True, help="Add the LP, the field, and who may still attack.")
def command(file: BinaryIO, phase: bool) -> None:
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
