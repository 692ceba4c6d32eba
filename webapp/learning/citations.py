"""What a player in a dispute can show for a verdict: its clause, and rulings that turn on the same point."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from webapp.cards import in_english
from webapp.engine import Rules, Ruling
from webapp.quiz.concepts import Clause, clause_of
from webapp.rulings import Published, all_published, ground_of

_MOST_AGREEING = 2


class Backing(NamedTuple):
    clause: Clause
    agreeing: tuple[Published, ...] = ()  # the closest first
    elsewhere: tuple[Published, ...] = ()  # right for its own format, which differs from this one
    dissenting: tuple[Published, ...] = ()


class _Candidate(NamedTuple):
    published: Published
    holds: bool  # under the rule set in question
    events: frozenset[tuple[str, str]]


def backing(ruling: Ruling) -> Backing:
    rules, clause = ruling.scenario.rules, clause_of(ruling)
    candidates = _by_point(rules).get((clause, ground_of(ruling)))
    if not candidates:
        return Backing(clause)
    activated = _english_names(link.card for link in ruling.latest_links)
    battling, events = _english_names(monster.name for monster in ruling.battling), _events_in(ruling)

    def closeness(each: _Candidate) -> tuple[bool, bool, bool, float]:
        cards = each.published.cards
        return (
            not activated.isdisjoint(cards),
            not battling.isdisjoint(cards),
            each.published.is_for("tournament" if rules == "wiki" else rules),
            len(events & each.events) / len(events | each.events) if events else 0,
        )

    agreeing: list[Published] = []
    elsewhere: list[Published] = []
    dissenting: list[Published] = []
    for published, holds, _ in sorted(candidates, key=closeness, reverse=True):
        same_card = not (activated | battling).isdisjoint(published.cards)
        # `wiki` has no rulings of its own, so it borrows from all.
        own = rules == "wiki" or published.is_for(rules)
        if published.narrow and not same_card:
            continue
        if published.dissents:
            dissenting += [published] if own and not holds else []
        elif own or same_card:
            (agreeing if holds else elsewhere).append(published)
    return Backing(
        clause, tuple(agreeing[:_MOST_AGREEING]), () if agreeing else tuple(elsewhere[:1]), tuple(dissenting)
    )


@cache
def _by_point(rules: Rules) -> dict[tuple[Clause, str | None], list[_Candidate]]:
    """The rulings by the clause and the ground on which this rule set decides their positions."""
    found: defaultdict[tuple[Clause, str | None], list[_Candidate]] = defaultdict(list)
    for each in all_published().values():
        played = each.played(rules)
        if played.ground:
            candidate = _Candidate(each, each.holds_under(rules), _events_in(played.ruling))
            found[clause_of(played.ruling), played.ground].append(candidate)
    return dict(found)


def _english_names(names: Iterable[str | None]) -> set[str]:
    return {in_english(name) for name in names if name}


def _events_in(ruling: Ruling) -> frozenset[tuple[str, str]]:
    """What was done in the latest attack, and to whom."""
    declared = ruling.latest_attack[0].state
    roles = {declared.target: "target", declared.attacker and declared.attacker.id: "attacker"}
    return frozenset(
        (reason.effect.do, roles.get(monster.id, "bystander"))
        for frame in ruling.latest_attack
        for reason in frame.reasons
        if reason.effect
        for monster in reason.monsters
    )
