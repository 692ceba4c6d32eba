"""What monsters are called in sentences and on cards."""

from collections.abc import Iterable, Iterator

from webapp.cards import card_name, folded
from webapp.engine import Chain, Link, Monster, Scenario, Summon
from webapp.i18n import LANGUAGES, Localized, Text, joined, msg


class Names:
    """Names for the monsters of one scenario. Namesakes are numbered in order of appearance."""

    def __init__(self, scenario: Scenario | None = None, extra_monsters: Iterable[Monster] = ()) -> None:
        self._by_monster: dict[tuple[str, str | None], Text] = {}
        self._numbers: dict[str | None, int] = {}  # the last one given to each name
        self._shown: set[tuple[str, str]] = set()
        monsters = [*(monsters_in(scenario) if scenario else ()), *extra_monsters]
        self.links = scenario.links if scenario else ()  # for sentences that must not contradict one
        self._by_id = {monster.id: self.of(monster) for monster in monsters}

    def of(self, monster: Monster) -> Text:
        key = monster[:2]
        name = self._by_monster.get(key)
        if name is None:
            name = self._by_monster[key] = self._new_name(monster)
        return name

    def __getitem__(self, monster_id: str) -> Text:
        """The name of the last monster that had this id, or else the id."""
        return self._by_id.get(monster_id) or Localized(monster_id)

    def _new_name(self, monster: Monster) -> Text:
        """The first numbering that looks like no other monster's name, in any language."""
        while True:
            number = self._numbers[monster.name] = self._numbers.get(monster.name, 0) + 1
            name, shown = _numbered(monster.name, number)
            if self._shown.isdisjoint(shown):
                self._shown |= shown
                return name


def _numbered(name: str | None, number: int) -> tuple[Text, frozenset[tuple[str, str]]]:
    """The name as it is shown, and as it is compared in each language."""
    plain = card_name(name) if name else msg("Unnamed monster")
    suffix = f" ({number})" if number > 1 else ""
    shown = frozenset((language, folded(plain.render(language)) + suffix) for language in LANGUAGES)
    return joined((plain, suffix), "") if suffix else plain, shown


def monsters_in(scenario: Scenario) -> Iterator[Monster]:
    """Every monster that the scenario shows or summons, in order of appearance."""
    yield from scenario.board.defender
    yield from scenario.board.attacker
    for step in scenario.timeline:
        if isinstance(step, Chain):
            yield from summoned_by(reversed(step.links))


def summoned_by(links: Iterable[Link]) -> Iterator[Monster]:
    return (e.monster for link in links for e in link.cost + link.effects if isinstance(e, Summon))
