"""What a player in a dispute can show for a verdict: its clause, and published rulings."""

from typing import NamedTuple
from urllib.parse import urlsplit

from webapp.engine import Rules, Ruling
from webapp.i18n import Text, listed, msg
from webapp.quiz.concepts import Clause, clause_of
from webapp.rulings import Published, ground_of, sources_for
from webapp.wording import OUTCOME_NAMES

_MOST_SHOWN = 3


class Credit(NamedTuple):
    label: str
    url: str | None


class Backing(NamedTuple):
    clause: Clause
    agreeing: tuple[Published, ...]  # the first few
    total: int
    dissenting: tuple[Published, ...]
    rules: Rules
    ground: str | None


def backing(ruling: Ruling) -> Backing:
    rules, ground = ruling.scenario.rules, ground_of(ruling)
    agreeing, dissenting = sources_for(rules, ground)
    return Backing(clause_of(ruling), agreeing[:_MOST_SHOWN], len(agreeing), dissenting, rules, ground)


def ruling_title(published: Published, most_cards: int = 2) -> Text:
    """A published ruling is named after its cards, or else after its outcome."""
    if cards := published.cards:
        return listed(cards[:most_cards])
    return OUTCOME_NAMES[published.played().ruling.verdict.outcome]


def era_name(era: str) -> Text | str:
    return msg("current") if era == "current" else era


def credit_for(source: str) -> Credit:
    try:
        address = urlsplit(source)
    except ValueError:
        return Credit(source, None)
    if address.scheme in ("http", "https") and address.hostname and len(source.split()) == 1:
        # On GitHub, the host alone would credit nobody.
        owner = address.path.split("/")[1:3] if address.hostname == "github.com" else []
        return Credit("/".join([address.hostname, *owner]), source)
    return Credit(source, None)
