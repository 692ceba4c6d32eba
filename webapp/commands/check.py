"""`makimodoshi check`: what is wrong with a quiz file, or else the key of each question."""

import io
import json
import sys
from pathlib import Path

import click

from webapp.engine import judge
from webapp.i18n import LANGUAGES, Language, interface_languages, msg, speaking
from webapp.quiz.files import MAX_FILE_BYTES, Problem, Report, read_file
from webapp.quiz.kinds import key_summary
from webapp.quiz.model import Question, QuizSet


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each question.")
@click.option(
    "--lang", type=click.Choice(interface_languages()), default="en", help="Language of the messages."
)
def check(files: tuple[str, ...], as_json: bool, lang: Language) -> None:
    """Check quiz files and print the key of each question.

    Problems are printed as FILE:LINE: message. The exit status is 1 if a file is refused.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console's encoding may lack a character of a card's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    with speaking(lang):
        accepted = [_check(name, as_json) for name in files]
    sys.exit(0 if all(accepted) else 1)


def read_reporting(name: str, *, to_stderr: bool) -> Report:
    """Reads a quiz file, and prints its problems."""
    report = _read(name)
    for problem in report.problems:
        place = f"{name}:{problem.line}" if problem.line else name
        message = msg("warning: {message}", message=problem.message) if problem.warning else problem.message
        click.echo(f"{place}: {message}", err=to_stderr)
    return report


def _check(name: str, as_json: bool) -> bool:
    # With --json, standard output is for programs.
    report = read_reporting(name, to_stderr=as_json)
    if report.quiz is None:
        return False
    for question in report.quiz.questions:
        if as_json:
            click.echo(json.dumps(_facts(question, report.quiz)))
        else:
            click.echo(f"{question.id}  {question.kind}  {key_summary(question)}")
    return True


def _read(name: str) -> Report:
    try:
        with Path(name).open("rb") as file:
            return read_file(file.read(MAX_FILE_BYTES + 1), name)
    except FileNotFoundError:
        message = msg("There is no such file. Check its name and folder.")
    except OSError as error:
        message = msg("The file cannot be read: {reason}.", reason=error.strerror)
    return Report(None, None, (Problem(message),))


def _facts(question: Question, quiz: QuizSet) -> dict[str, object]:
    texts = [
        text
        for text in (quiz.title, quiz.intro, question.prompt, question.hint, question.explanation)
        if text
    ]
    return {
        "set": quiz.id,
        "id": question.id,
        "kind": question.kind,
        "rules": question.scenario.rules,
        "title": quiz.title.render("en"),
        "languages": sorted(set(LANGUAGES).intersection(*(text.languages for text in texts))),
        "verdict": judge(question.scenario).to_data(),
    }
