"""The parts of the form: a card's name as it was typed, and the questions that it raises."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from webapp.cardlist.known import CardLookup, Identified, KnownCard
from webapp.cardlist.search import typed_query
from webapp.cardlist.texts import CardText
from webapp.cards import card_name
from webapp.engine import Monster
from webapp.i18n import Text, joined, msg
from webapp.ui.describing import Panel

ATTACKER, TARGET = "a1", "d1"  # their monsters' ids
Fits = Callable[[KnownCard], object]


class RadioGroup(NamedTuple):
    """One question of the form."""

    name: str
    label: Text
    choices: Mapping[str, Text]
    answer: str | None
    is_inferred: bool = False  # then it is not sent back, and so follows what is entered later
    hint: Text | None = None


@dataclass
class Entry:
    """A field for a name. The fields of its questions begin with `prefix`."""

    name: str
    label: Text
    fields: Mapping[str, str]
    cards: CardLookup
    fits: Fits = bool
    parts: "list[RadioGroup | Entry]" = field(default_factory=list)  # what stands under the field
    panel: Panel | None = None  # in which its player says what a card does that is not bundled
    brought: "Entry | None" = None  # the monster that the panel's card summons
    problem: Text | None = None

    @property
    def prefix(self) -> str:
        return f"{self.name}-"

    @property
    def raw(self) -> str:
        return self.fields.get(self.name, "")

    @cached_property
    def typed(self) -> str:
        return typed_query(self.raw)

    @cached_property
    def identified(self) -> Identified:
        return self.cards.all().identify(self.typed, self.fits) if self.typed else Identified(None, [])

    @property
    def card(self) -> KnownCard | None:
        return self.identified.card

    @property
    def key(self) -> str:
        """Tells the card from all others."""
        return self.card.key if self.card else self.typed

    @property
    def english_name(self) -> str:
        return (self.card and self.card.name.en) or self.typed

    @property
    def text(self) -> CardText | None:
        """The panel shows it by itself."""
        return self.cards.text(self.card.key) if self.card and not self.panel else None

    @cached_property
    def answers(self) -> dict[str, str]:
        """By the fields' names. Those that were given for another card do not count."""
        if not self.typed or self.fields.get(f"{self.prefix}for", self.key) != self.key:
            return {}
        own = (name for name in self.fields if name.startswith(self.prefix) and name != f"{self.prefix}for")
        return {name: self.fields[name] for name in own}

    @property
    def suggestions(self) -> list[str]:
        """What to type for each card that may be meant."""
        if self.answers.get(f"{self.prefix}own"):
            return []
        return [self.cards.all().name_to_type(card) for card in self.identified.candidates]

    @property
    def hidden(self) -> dict[str, str]:
        """The answers to what is not being asked just now, which must not get lost."""
        asked = {part.name for part in self.parts}
        nested = tuple(part.prefix for part in self.parts if not isinstance(part, RadioGroup))
        nested += (self.panel.prefix,) if self.panel else ()
        kept = {n: value for n, value in self.answers.items() if n not in asked and not n.startswith(nested)}
        return kept | {f"{self.prefix}for": self.key} if self.typed else {}

    def ask(
        self,
        what: str,
        label: Text,
        choices: Mapping[str, Text],
        inferred: str | None = None,
        hint: Text | None = None,
    ) -> str | None:
        """Adds a question, and gives its answer if it has one."""
        name = self.prefix + what
        given = self.answers.get(name)
        answer = given if given in choices else inferred
        self.parts.append(RadioGroup(name, label, choices, answer, given not in choices, hint))
        return answer

    def ask_if_unknown(self, kinds: Mapping[str, Text] | None = None) -> str | None:
        """For a name that is no sure hit, which of these kinds of card its player vouches that it is."""
        if self.card:
            return None
        kinds = kinds or {"card": msg("Use “{name}” as typed", name=self.typed)}
        has_doubt = self.identified.candidates or self.cards.all().imported
        label = msg("None of these?") if self.suggestions else msg("The trainer knows no card of that name.")
        return self.ask("own", label, kinds, None if has_doubt else next(iter(kinds)))

    def for_monster(self, name: str, label: Text) -> "Entry":
        """A field under this one, for a monster that the card brings."""
        entry = Entry(name, label, self.answers, self.cards, is_monster)
        if entry.typed:
            entry.ask_if_unknown()
        return entry

    def monster(self, id_: str) -> Monster:
        return (
            self.card.monster._replace(id=id_)
            if self.card and self.card.monster
            else Monster(id_, self.typed)
        )

    @property
    def missing(self) -> Text | None:
        """What has to be said before there can be a ruling."""
        for part in self.parts:
            if isinstance(part, Entry):
                if needed := part.missing if part.typed else part.label:
                    return needed
            elif part.answer is None:
                if part.name == f"{self.prefix}own":
                    return msg("Which card is “{name}”?", name=self.typed)
                return joined((card_name(self.english_name), part.label), " – ")
        if self.brought and self.brought.missing:
            return self.brought.missing
        if self.panel and not (self.panel.move or self.panel.obstacle):
            return joined((self.panel.title, self.panel.unsaid or msg("Confirm what it does.")), " – ")
        return self.problem


def numbered(
    name: str, label: Callable[[int], Text], fields: Mapping[str, str], cards: CardLookup, most: int
) -> list[Entry]:
    """The entries of a list, with an empty one at its end while there is room."""
    last = max(
        (number for number in range(1, most + 1) if fields.get(f"{name}{number}", "").strip()), default=0
    )
    return [Entry(f"{name}{n}", label(n), fields, cards) for n in range(1, min(last + 1, most) + 1)]


def is_monster(card: KnownCard) -> bool:
    return card.monster is not None
