"""The rulings in `data/`. Their verdicts are their authors'; the positions are model-labelled."""

import json
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from webapp.cards import card_name
from webapp.engine import IllegalStep, Rules, Ruling, Scenario, overview, play, read_scenario
from webapp.game import monsters_in
from webapp.i18n import Text

from .grounds import ground_of, ground_of_refusal

_DATA = Path(__file__).with_name("data")


class Played(NamedTuple):
    ruling: Ruling  # as far as the rule set allows
    refusal: IllegalStep | None

    @property
    def ground(self) -> str | None:
        return ground_of_refusal(self.refusal, self.ruling) if self.refusal else ground_of(self.ruling)


@dataclass(frozen=True, eq=False)
class Published:
    id: str
    scenario: Scenario
    expect: dict[str, Any]  # what the source says, as keys of a verdict
    source: str
    era: str
    note: str
    dissents: bool  # it disagrees with the rule

    @cached_property
    def cards(self) -> list[Text]:
        names = (*(link.card for link in self.scenario.links), *(m.name for m in monsters_in(self.scenario)))
        return list(dict.fromkeys(card_name(name) for name in names if name))

    def played(self, rules: Rules | None = None) -> Played:
        scenario = self.scenario.under(rules or self.scenario.rules)
        try:
            return Played(play(scenario), None)
        except IllegalStep as error:
            return Played(play(scenario.until(int(error.path[1]))), error)

    def holds_under(self, rules: Rules) -> bool:
        ruling, refusal = self.played(rules)
        if refusal or self.expect.get("error"):
            return bool(refusal and self.expect.get("error"))
        expect = dict(self.expect)
        phase = expect.pop("phase", {})
        return (
            expect.items() <= ruling.verdict.to_data().items()
            and phase.items() <= overview(ruling.state).to_data().items()
        )


class Sources(NamedTuple):
    agreeing: tuple[Published, ...] = ()
    dissenting: tuple[Published, ...] = ()


@cache
def all_published() -> dict[str, Published]:
    """By id; those that dissent come last."""
    found = {}
    for name in ("rulings", "rulings-2", "dissent"):
        for case in map(json.loads, (_DATA / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()):
            expect, source, era, note = (case[key] for key in ("expect", "source", "era", "note"))
            found[case["id"]] = Published(
                case["id"], read_scenario(case), expect, source, era, note, name == "dissent"
            )
    return found


def sources_for(rules: Rules, ground: str | None) -> Sources:
    """The rulings that were decided on this ground. `wiki` has none of its own, so it borrows from all."""
    return _by_ground(rules).get(ground or "", Sources())


@cache
def _by_ground(rules: Rules) -> dict[str, Sources]:
    agreeing: defaultdict[str, list[Published]] = defaultdict(list)
    dissenting: defaultdict[str, list[Published]] = defaultdict(list)
    for each in all_published().values():
        own, played = each.scenario.rules == rules, each.played(rules)
        if played.ground is None or not (own or rules == "wiki"):
            continue
        if each.holds_under(rules):
            agreeing[played.ground].append(each)
        elif each.dissents and (own or not played.refusal):
            dissenting[played.ground].append(each)
    return {
        ground: Sources(tuple(agreeing[ground]), tuple(dissenting[ground]))
        for ground in {*agreeing, *dissenting}
    }
