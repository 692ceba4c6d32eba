"""What monsters are called in sentences and on cards."""

from collections.abc import Iterable, Iterator

from webapp.cards import card_name
from webapp.engine import Chain, Monster, Scenario, Summon
from webapp.i18n import Localized, Text, joined


class Names:
    """Names for the monsters of one scenario. Namesakes are numbered in order of appearance."""

    def __init__(self, scenario: Scenario | None = None, extra_monsters: Iterable[Monster] = ()) -> None:
        self._by_monster: dict[tuple[str, str | None], Text] = {}
        self._namesakes: dict[str, int] = {}
        monsters = [*(_appearing(scenario) if scenario else ()), *extra_monsters]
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
        if not monster.name:
            return Localized(monster.id)
        count = self._namesakes[monster.name] = self._namesakes.get(monster.name, 0) + 1
        return card_name(monster.name) if count == 1 else joined((card_name(monster.name), f"({count})"))


def _appearing(scenario: Scenario) -> Iterator[Monster]:
    yield from scenario.board.defender
    yield from scenario.board.attacker
    for step in scenario.timeline:
        if isinstance(step, Chain):
            for link in reversed(step.links):
                yield from (e.monster for e in link.cost + link.effects if isinstance(e, Summon))
