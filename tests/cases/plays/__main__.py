"""Counts the failing plays by cause, or shows those of the causes and ids that are named."""

import click

from . import BY_CAUSE, answer_to, as_expected, report


@click.command()
@click.argument("names", nargs=-1)
@click.option("--show", default=3, show_default=True, help="Failures to show for each cause that is named.")
def main(names, show):
    total = 0
    for cause, cases in sorted(BY_CAUSE.items()):
        chosen = [case for case in cases if not names or cause in names or case["id"] in names]
        answers = ((case, answer_to(case)) for case in chosen)
        failures = [report(case, answer) for case, answer in answers if as_expected(answer) != case["expect"]]
        total += len(failures)
        if failures:
            click.echo(f"{cause}: {len(failures)} of {len(chosen)} fail")
        for failure in failures[: show if names else 0]:
            click.echo(failure)
    click.echo(f"Failing in all: {total}")


main()
