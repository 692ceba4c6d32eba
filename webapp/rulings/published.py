"""The rulings in `data/`. Their verdicts are their authors'; the positions are model-labelled."""

import json
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from webapp.engine import IllegalStep, Rules, Ruling, Scenario, overview, play, read_scenario
from webapp.i18n import Localized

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
    title: Localized
    says: Localized
    cards: tuple[str, ...]  # the English names of those that the source is about
    narrow: bool  # it turns on its card's own wording
    scenario: Scenario
    expect: dict[str, Any]  # what the source says, as keys of a verdict
    source: str
    era: str
    dissents: bool  # it disagrees with the rule

    def is_for(self, rules: Rules) -> bool:
        """Some rulings of 2010 are filed under `tournament`, with which Edison mostly agrees."""
        return self.scenario.rules == rules or (rules, self.era) == ("edison", "2010")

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


@cache
def all_published() -> dict[str, Published]:
    """By id; those that dissent come last."""
    summaries = tomllib.loads((_DATA / "summaries.toml").read_text(encoding="utf-8"))
    found = {}
    for name in ("rulings", "rulings-2", "dissent"):
        for case in map(json.loads, (_DATA / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()):
            summary = summaries[case["id"]]
            found[case["id"]] = Published(
                id=case["id"],
                title=Localized(**summary["title"]),
                says=Localized(**summary["says"]),
                cards=tuple(summary.get("cards", ())),
                narrow=summary.get("narrow", False),
                scenario=read_scenario(case),
                expect=case["expect"],
                source=case["source"],
                era=case["era"],
                dissents=name == "dissent",
            )
    return found
