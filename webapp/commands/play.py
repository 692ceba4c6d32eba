"""`makimodoshi play`: like `judge`, but the cards play themselves."""

from contextlib import closing
from functools import partial
from pathlib import Path
from typing import BinaryIO

import click

from webapp.cardlist.known import KnownCards
from webapp.cardlist.listed import ListedCard
from webapp.cardtext import only_effect
from webapp.engine import (
    SIDES,
    Intent,
    Link,
    Monster,
    Scenario,
    ScenarioError,
    Side,
    read_scenario,
    scenario_data,
)
from webapp.game import IllegalMove, game_fields, monsters_in
from webapp.game.caveats import cards_not_wholly_played
from webapp.game.play_out import RefusedMove, play_out
from webapp.i18n import joined, msg
from webapp.wording import refusal

from .judge import answer_each_line, file_argument, verdict_with_phase


@click.command()
@file_argument
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Know this data folder's card list too, and play those of its cards whose text can be read.",
)
def play(file: BinaryIO, data: Path | None) -> None:
    """Play scenarios whose links name only their cards, one JSON object a line, from FILE or standard input.

    A bad line or an illegal move prints its id and an error, the run goes on, and the exit status is 1.
    """
    answer_each_line(file, partial(played, cards=KnownCards(_card_list(data) if data else ())))


def played(data: object, cards: KnownCards) -> dict[str, object]:
    """What is printed for one scenario. Raises `ScenarioError`."""
    try:
        game = play_out(
            data, lambda name: card.monster if (card := cards.named(name)) else None, partial(_as_read, cards)
        )
    except ScenarioError as error:
        if error.code == "number_missing":
            _refuse_an_unknown_name(error, read_scenario(data), cards)
        raise
    game_fields(game)  # refuses a scenario that has grown too large for `judge`
    state = game.ruling.state
    return verdict_with_phase(state) | {
        "monsters": [_monster(side, monster) for side in SIDES for monster in state.board.side(side)],
        "caveats": cards_not_wholly_played(game),
        "scenario": _written_out(game.scenario),
    }


def _as_read(cards: KnownCards, link: Link) -> Link:
    """The link with the effect that its card's text has. Raises `IllegalMove` unless all of that was read."""
    card, listed = cards.named(link.card or ""), cards.listed(link.card or "")
    if not (card and listed and listed.text.en) or listed.text.is_flavour:
        raise IllegalMove(
            msg(
                "The trainer does not play {card}. Check the name, or state the link's effects.",
                card=link.card,
            )
        )
    reading = only_effect(listed.text.en, listed.frame, listed.type)
    if reading is None:
        cause = msg("The trainer cannot tell from the text of {card} what this link does.", card=card.name)
    elif reading.unread:
        cause = msg(
            "The trainer could not read all of this in the text of {card}: “{sentences}”",
            card=card.name,
            sentences=" ".join(reading.unread),
        )
    else:
        intent = link.intent or Intent()
        arriving = reading.brings or (card.monster if reading.description.ability.summons_itself else None)
        if arriving:
            position = intent.brings.position if intent.brings else "attack"
            intent = intent._replace(brings=arriving._replace(id=card.key, position=position))
        return link._replace(card=card.name.en, described=str(reading.description), intent=intent)
    raise IllegalMove(joined((cause, msg("State the link's effects."))))


def _refuse_an_unknown_name(error: ScenarioError, scenario: Scenario, cards: KnownCards) -> None:
    """Raises `RefusedMove` if the monster lacks a number because its name is not known."""
    brought = (link.intent.brings for link in scenario.links if link.intent and link.intent.brings)
    name = {each.id: each.name for each in (*monsters_in(scenario), *brought)}.get(
        str(error.details["monster"])
    )
    if name and not cards.named(name):
        unknown = msg("“{name}” is not a known card, so it has no numbers or traits.", name=name)
        meant = cards.search(name, 1, fits=lambda card: card.monster)
        hints = (msg("Did you mean “{word}”?", word=card.key) for card in meant)
        raise RefusedMove(joined((refusal(error), unknown, *hints)), error.path)


def _monster(side: Side, monster: Monster) -> dict[str, object]:
    return {
        "id": monster.id,
        "side": side,
        "name": monster.name,
        "position": monster.position,
        "atk": monster.atk,
        "def": monster.def_,
        "traits": sorted(monster.traits),
    }


def _written_out(scenario: Scenario) -> dict[str, object]:
    """Every link has `effects`, so that `play` too takes it at its word when it is sent back."""
    data = scenario_data(scenario)
    for step in data.get("timeline", ()):
        for link in step.get("chain", ()):
            link.setdefault("effects", [])
    return data


def _card_list(data: Path) -> list[ListedCard]:
    # Imported late: a run without a card list need not wait for SQLAlchemy.
    from webapp.store import StoreError, StoreUnavailable, cards, open_database
    from webapp.store.opening import FILE_NAME

    from .data import settings_for

    listed = []
    with settings_for(data) as settings:
        if settings.database_url or (settings.data_dir / FILE_NAME).exists():
            try:
                with closing(open_database(settings.data_dir, settings.database_url)) as db:
                    listed = cards.listed(db)
            except (StoreError, StoreUnavailable) as error:
                raise click.ClickException(f"The card list cannot be read: {error}") from None
    if not listed:
        click.echo(f"{data} has no card list, so only the bundled cards are known.", err=True)
    return listed
