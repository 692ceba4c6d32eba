"""Describes what a release offers. The tests beside it hold today's code against `fixtures/`.

Each folder there was written by its release: `PYTHONPATH=<its checkout> python tests/released/recording.py`
with the folder's name. Never record one from later code: where a wrong result is corrected, edit its line
and say why in the commit.
"""

import inspect
import json
import sys
from collections.abc import Collection
from hashlib import sha256
from pathlib import Path
from typing import get_args

import click
from click.testing import CliRunner

from webapp import engine, paths
from webapp.cli import main

FIXTURES = Path(__file__).parent / "fixtures"
RELEASES = ("0.1.0", "0.2.0")  # the commits ad88321 and 2176521


def recorded(release, name):
    return json.loads((FIXTURES / release / f"{name}.json").read_text(encoding="utf-8"))


def entries(name):
    """Every release's record of this name, as (release, key) pairs."""
    return [(release, key) for release in RELEASES for key in recorded(release, name)]


def parameters(function):
    """Each as `name` or `name=default`, followed by its kind unless it goes by position and by name."""
    return [
        str(each.replace(annotation=each.empty))
        + ("" if each.kind is each.POSITIONAL_OR_KEYWORD else f" ({each.kind.description})")
        for each in inspect.signature(function).parameters.values()
    ]


def described(value):
    """A name of the engine. A named tuple's fields are the parameters of its class."""
    if inspect.isclass(value):
        own = [base for base in value.__mro__ if base.__module__.startswith("webapp.")]
        members = {name: getattr(value, name) for base in own for name in vars(base) if name[0] != "_"}
        return {
            "parameters": parameters(value),
            "bases": [base.__name__ for base in value.__mro__[1:-1]],
            "attributes": [name for name, member in members.items() if not inspect.isroutine(member)],
            "methods": {name: parameters(each) for name, each in members.items() if inspect.isroutine(each)},
        }
    if choices := get_args(value):
        return {"members": [getattr(choice, "__name__", choice) for choice in choices]}
    if isinstance(value, Collection):
        return {"members": sorted(value) if isinstance(value, frozenset | set) else list(value)}
    return {"parameters": parameters(value)} if callable(value) else {"limit": value}


def command_line():
    """The arguments and flags of the program, under "", and of each command."""
    context = click.Context(main)
    commands = {"": main} | {name: main.get_command(context, name) for name in main.list_commands(context)}
    return {name: _arguments_and_flags(command, context) for name, command in commands.items()}


def _arguments_and_flags(command, context):
    context = click.Context(command, parent=context, **main.context_settings)
    found = {"arguments": [], "flags": {}}
    for parameter in command.get_params(context):
        info = parameter.to_info_dict()
        facts = {key: info[key] for key in ("required", "nargs", "default")}
        facts["choices"] = list(info["type"].get("choices", ()))
        if isinstance(parameter, click.Argument):
            found["arguments"].append(facts)
        else:
            found["flags"] |= dict.fromkeys(parameter.opts, facts | {"is_flag": parameter.is_flag})
    return found


def judged(lines):
    """What `judge` prints for these lines: a digest of the verdicts, and the refusals in full."""
    result = CliRunner().invoke(main, ["judge"], input=b"".join(lines), catch_exceptions=False)
    printed = result.stdout_bytes.splitlines(keepends=True)
    refusals = [line for line in printed if "error" in json.loads(line)]
    return {
        "lines": len(printed),
        "status": result.exit_code,
        "verdicts": sha256(b"".join(line for line in printed if line not in refusals)).hexdigest(),
        "refusals": [line.decode() for line in refusals],
    }


def keys(quiz):
    """The lines in which `check` gives each question's key. A warning starts with the file's name."""
    result = CliRunner().invoke(main, ["check", str(quiz)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return [line for line in result.stdout.splitlines() if not line.startswith(str(quiz))]


def _record(folder):
    cases = sorted(paths.QUIZZES.parent.glob("tests/cases/*.jsonl"))
    records = {
        "engine": {name: described(getattr(engine, name)) for name in engine.__all__},
        "commands": command_line(),
        "judge": {path.name: judged(path.read_bytes().splitlines(keepends=True)) for path in cases},
        "keys": {quiz.name: keys(quiz) for quiz in sorted(folder.glob("quizzes/*.yaml"))},
    }
    for name, record in records.items():
        text = json.dumps(record, indent=1, ensure_ascii=False)
        (folder / f"{name}.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    _record(FIXTURES / sys.argv[1])
