"""The panel's controls as plain values, and the way between them and a `Description`."""

from collections.abc import Mapping
from typing import NamedTuple

from webapp.cards import Description
from webapp.cards.described import COUNTS, NUMBERS, Part, Term, needs_monsters, summons_first

MOST_ACTIONS = 6


class Amount(NamedTuple):
    """A word, and what was typed as its number."""

    word: str = ""
    number: str = ""

    @classmethod
    def of(cls, term: Term) -> "Amount":
        return cls(term.word, "" if term.number is None else str(term.number)).tidied()

    def tidied(self) -> "Amount":
        if self.word not in NUMBERS:
            return Amount(self.word)
        return Amount(self.word, self.number or "1") if self.word in COUNTS else self

    @property
    def allowed(self) -> range | None:
        return NUMBERS.get(self.word)

    def __str__(self) -> str:
        return f"{self.word}={self.number}" if self.allowed else self.word


class Answers(NamedTuple):
    kind: str = ""
    when: str = ""
    cost: Amount = Amount()
    actions: tuple[Amount, ...] = ()
    on: str = ""
    limits: str = ""  # the words that only a card's text fills in

    @classmethod
    def of(cls, description: Description) -> "Answers":
        def words(*parts: Part) -> str:
            return " ".join(str(term) for part in parts for term in description.part(part))

        return cls(
            words("kind", "place"),
            words("when"),
            next(map(Amount.of, description.part("cost")), Amount()),
            tuple(map(Amount.of, description.part("do"))),
            words("pick", "of"),
            words("needs", "once", "position"),
        )

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> "Answers":
        def amount(name: str) -> Amount:
            return Amount(fields.get(name, ""), fields.get(f"{name}-number", "")).tidied()

        actions = (amount(f"do{index}") for index in range(MOST_ACTIONS))
        return cls(
            fields.get("kind", ""),
            fields.get("when", ""),
            amount("cost"),
            tuple({action.word: action for action in actions if action.word}.values()),
            fields.get("on", ""),
            fields.get("limits", ""),
        )

    def completed(self, read: str) -> "Answers":
        """With a selection just where an action can use one, or the text has it. One target is usual."""
        if self.needs_monsters:
            return self._replace(on=self.on or "target")
        return self if self.summons_first or self.on == read else self._replace(on="")

    @property
    def needs_monsters(self) -> bool:
        return needs_monsters(action.word for action in self.actions)

    @property
    def summons_first(self) -> bool:
        return summons_first(action.word for action in self.actions)

    @property
    def lacks_a_number(self) -> bool:
        return any(each.allowed and not each.number for each in (self.cost, *self.actions))

    def description(self, *, partly: bool = False) -> Description:
        """Raises `MalformedScenario`."""
        parts = (
            self.kind,
            self.when,
            self.limits,
            self.cost,
            self.on,
            *self.actions,
            "partly" if partly else "",
        )
        return Description.read(" ".join(filter(None, map(str, parts))))
