"""What can be wrong with a question that has the right shape: the engine and the solver decide."""

import json
from collections.abc import Iterator

from webapp.engine import (
    MAX_BYTES,
    Chain,
    MalformedScenario,
    Rules,
    Scenario,
    ScenarioError,
    Summon,
    Verdict,
    judge,
)
from webapp.i18n import Text, joined, msg
from webapp.quiz.kinds import examine
from webapp.quiz.model import Question
from webapp.wording import refusal

from .documents import load_goal, load_question, load_scenario, scenario_part
from .problems import Document, Path, Problem, excerpt
from .words import advice


def examined(data: Document, rules: Rules) -> tuple[Question | None, list[Problem]]:
    """The question, and its problems with paths that start inside it."""
    if problems := scenario_problems(data, rules):
        return None, problems
    try:
        question = load_question(data, rules)
    except ScenarioError as error:  # the scenario was sound, so this is about the tray
        return None, [Problem(refusal(error), path=("tray",))]
    if problems := [*_tray_problems(question), *_goal_problems(question, data)]:
        return None, problems
    return question, [
        Problem(finding.message, None, (finding.key,) if finding.key else (), finding.warning)
        for finding in examine(question)
    ]


def scenario_problems(data: Document, rules: Rules) -> list[Problem]:
    try:
        written = json.dumps(scenario_part(data, dict), ensure_ascii=False, separators=(",", ":"))
        if len(written.encode()) > MAX_BYTES:
            raise MalformedScenario("too_large", limit=MAX_BYTES // 1024)
        verdict = judge(load_scenario(data, rules))
    except ScenarioError as error:
        return [Problem(refusal(error), path=error.path)]
    expect = load_goal(data.get("expect"))
    return [
        Problem(_disagreement(key, getattr(expect, key), verdict), path=("expect", key))
        for key in (expect.unmet_keys(verdict) if expect else ())
    ]


def _disagreement(key: str, expected: object, verdict: Verdict) -> Text:
    return msg(
        "“expect” says {expected}, but the engine rules {verdict}. Change the position or “expect”.",
        expected=f"{key}: {_spelt(expected)}",
        verdict=", ".join(f"{name}: {_spelt(value)}" for name, value in verdict.to_data().items()),
    )


def _spelt(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(value)}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _monster_ids(scenario: Scenario) -> list[str]:
    links = (link for step in scenario.timeline if isinstance(step, Chain) for link in step.links)
    effects = (effect for link in links for effect in link.cost + link.effects)
    summoned = (effect.monster for effect in effects if isinstance(effect, Summon))
    return [monster.id for monster in (*scenario.board.monsters, *summoned)]


def _tray_problems(question: Question) -> Iterator[Problem]:
    taken = set(_monster_ids(question.scenario))
    for index, monster in enumerate(question.tray):
        if monster.id in taken:
            message = msg("Another monster has the id “{id}”. Give this one its own.", id=excerpt(monster.id))
            yield Problem(message, path=("tray", index, "id"))
        taken.add(monster.id)


def _goal_problems(question: Question, data: Document) -> Iterator[Problem]:
    goal = data.get("goal", {})
    targets = [*_monster_ids(question.scenario), *(monster.id for monster in question.tray), "direct"]
    named: list[tuple[Path, str, list[str]]] = [
        (("goal", "options", index), option, [*targets, "cancel"])
        for index, option in enumerate(goal.get("options", ()))
    ]
    if "target" in goal:
        named.append((("goal", "target"), goal["target"], targets))
    for path, name, known in named:
        if name not in known:
            unknown = msg("The goal names “{id}”, but no monster has that id.", id=excerpt(name))
            yield Problem(joined([unknown, advice(name, known)]), path=path)
