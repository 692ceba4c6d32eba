"""Measures the reading of card text on real files: python -m tests.cardtext.measure --help"""

import json
from collections import Counter
from pathlib import Path

import click

from tests.cases.plays import PLAYS, UNBUNDLED, answer_to, as_expected, report
from webapp.cardlist.files import read_file
from webapp.cardlist.known import KnownCards
from webapp.cardlist.merging import merged
from webapp.cards import find_effect
from webapp.cards.vocabulary import MainPhase
from webapp.cardtext import only_effect, read_effects

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("card_list", type=FILE)
@click.option("--traits", type=FILE, help='Lines such as {"password": 1, "traits": {"direct": "always"}}.')
@click.option("--show", is_flag=True, help="Print each whole reading, and each wrong answer.")
def measure(card_list, traits, show):
    """Read every card of CARD_LIST, a file that `makimodoshi cards import` takes."""
    cards = merged([], [read_file(card_list, card_list.name)]).cards
    if traits:
        measure_traits(cards, map(json.loads, traits.read_text("utf-8").splitlines()))
    with_text = [card for card in cards if card.text.en and not card.text.is_flavour]
    count_readings(with_text, show)
    known = KnownCards(cards)
    compare("Plays of unbundled cards", UNBUNDLED, known, show)
    compare("Plays of bundled cards, by their text", list(by_their_text(with_text)), known, show)


def measure_traits(cards, rows):
    labels = {
        row["password"]: {name for name, when in row["traits"].items() if when == "always"} for row in rows
    }
    labelled = claimed = right = 0
    for card in cards:
        for label in [labels[password] for password in card.passwords if password in labels][:1]:
            # The labels count three attacks as two.
            claims = {trait.replace("thrice", "twice") for trait in card.traits}
            labelled, claimed, right = (
                labelled + len(label),
                claimed + len(claims),
                right + len(label & claims),
            )
    click.echo(f"Traits: {right} of {labelled} found, {right} of {claimed} claims right")


def count_readings(cards, show):
    counts = Counter()
    for card in cards:
        group = {"trap": "Traps", "spell": f"{card.type} Spells"}.get(card.frame, "Monsters")
        readings = [
            each
            for each in read_effects(card.text.en, card.frame, card.type)
            if not isinstance(each.description.ability.when, MainPhase)
        ]
        played = only_effect(card.text.en, card.frame, card.type)
        counts[group, "in all"] += 1
        counts[group, "filled in"] += bool(readings)
        counts[group, "with a whole effect"] += any(each.whole for each in readings)
        counts[group, "played"] += played in readings and played.whole
        for each in readings if show else ():
            if each.whole:
                click.echo(f"{card.en}: {each.sentence}\n    {each.description}")
    for group in ("Traps", "Quick-Play Spells", "Monsters"):
        click.echo(f"{group}: " + ", ".join(f"{n} {what}" for (of, what), n in counts.items() if of == group))


def by_their_text(cards):
    """The plays with a bundled Spell or Trap that is read wholly, which then plays as it was read."""
    readings = {
        card.en: only_effect(card.text.en, card.frame, card.type)
        for card in cards
        if card.frame in ("spell", "trap") and find_effect(card.en)
    }
    for case in json.loads(json.dumps(PLAYS)):
        links = [link for step in case["timeline"] for link in step.get("chain", ())]
        read = [link for link in links if readings.get(link["card"]) and readings[link["card"]].whole]
        for link in read:
            link["described"] = str(readings[link["card"]].description)
        if read:
            yield case


def compare(title, cases, known, show):
    answers = [(case, answer_to(case, known)) for case in cases]
    wrong = [(case, answer) for case, answer in answers if as_expected(answer) != case["expect"]]
    for case, answer in wrong if show else ():
        click.echo(report(case, answer))
    click.echo(f"{title}: {len(cases) - len(wrong)} of {len(cases)} as on the simulator")


if __name__ == "__main__":
    measure()
