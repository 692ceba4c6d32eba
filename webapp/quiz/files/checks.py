"""What can be wrong with a question that has the right shape: the engine and the solver decide."""

import json
from collections.abc import Iterator

from webapp.cards import MONSTERS, card_name, find_monster
from webapp.cards.eras import is_too_new
from webapp.engine import MAX_BYTES, MalformedScenario, Rules, Scenario, ScenarioError, Summon, Verdict, judge
from webapp.i18n import Text, joined, msg
from webapp.quiz.kinds import examine
from webapp.quiz.misspelt import meant_name
from webapp.quiz.model import Question
from webapp.wording import refusal

from .documents import load_goal, load_question, load_scenario, mappings_in, names_in, scenario_part
from .problems import Document, Path, Problem, excerpt
from .words import advice

# What to do in a file about the engine's refusals, where they do not say so themselves.
_REMEDIES = {
    "zone_taken": msg("Give one of the two monsters another zone, or leave “zone” out."),
    "side_full": msg("Remove a monster, or let one leave before this point."),
    **dict.fromkeys(
        ("redirect_wrong_side", "target_wrong_side", "target_protected", "no_direct_attack"),
        msg("Name another target, or change the board."),
    ),
    **dict.fromkeys(
        ("attacker_wrong_side", "attacker_cannot_attack", "attacker_not_upright"),
        msg("Name another attacker, or change that monster."),
    ),
    "window_closed": msg("Move the link to that moment, or change its “when”."),
    **dict.fromkeys(
        ("no_replay", "damage_step_twice", "attack_over"),
        msg("Remove this step, or change the steps before it."),
    ),
    "replay_pending": msg("Put a “choose” step before it."),
}


def load_checked(
    data: Document, rules: Rules, *, for_draft: bool = False
) -> tuple[Question | None, list[Problem]]:
    """The question, and its problems with paths that start inside it."""
    if problems := scenario_problems(data, rules):
        return None, problems
    try:
        question = load_question(data, rules)
    except ScenarioError as error:  # the scenario was sound, so this is about the tray
        return None, [Problem(refusal(error), path=("tray",))]
    if problems := [*_tray_problems(question), *_goal_problems(question, data)]:
        return None, problems
    problems = [
        Problem(f.message, None, (f.key,) if f.key else (), f.warning or (for_draft and f.unsolved))
        for f in examine(question)
    ]
    problems += era_warnings(data, question.scenario.rules)
    return question, [*problems, *_misspelt_names(data)]


def scenario_problems(data: Document, rules: Rules) -> list[Problem]:
    try:
        written = json.dumps(scenario_part(data, dict), ensure_ascii=False, separators=(",", ":"))
        if len(written.encode()) > MAX_BYTES:
            raise MalformedScenario("too_large", limit=MAX_BYTES // 1024)
        verdict = judge(load_scenario(data, rules))
    except ScenarioError as error:
        return [Problem(_with_remedy(error, data, rules), path=error.path)]
    expect = load_goal(data.get("expect"))
    return [
        Problem(_disagreement(key, getattr(expect, key), verdict), path=("expect", key))
        for key in (expect.unmet_keys(verdict) if expect else ())
    ]


def _with_remedy(error: ScenarioError, data: Document, rules: Rules) -> Text:
    if error.code != "not_on_field":
        return joined(filter(None, (refusal(error), _REMEDIES.get(error.code))))
    named, ids = str(error.details["monster"]), _monster_ids(load_scenario(data, rules))
    if named in ids or not ids:
        return joined([refusal(error), msg("Summon it before this point, or name another monster.")])
    return joined([refusal(error), advice(named, list(dict.fromkeys(ids))[:12])])


def _disagreement(key: str, expected: object, verdict: Verdict) -> Text:
    return msg(
        "“expect” says {expected}, but the engine rules {verdict}. Change the position or “expect”.",
        expected=_spelt({key: expected}),
        verdict=_spelt(verdict.to_data()),
    )


def _spelt(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_spelt(inner)}" for key, inner in value.items())
    if isinstance(value, list | tuple):
        return f"[{', '.join(value)}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _monster_ids(scenario: Scenario) -> list[str]:
    effects = (effect for link in scenario.links for effect in link.cost + link.effects)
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
    named += [
        (("goal", "destroyed", i), id_, targets[:-1]) for i, id_ in enumerate(goal.get("destroyed", ()))
    ]
    if "target" in goal:
        named.append((("goal", "target"), goal["target"], targets))
    for path, name, known in named:
        if name not in known:
            unknown = msg("The goal names “{id}”, but no monster has that id.", id=excerpt(name))
            yield Problem(joined([unknown, advice(name, known)]), path=path)


def _misspelt_names(data: Document) -> Iterator[Problem]:
    """Warns of a slip in a known name, which would quietly lose the card's numbers and traits."""
    for path, monster in mappings_in(data):
        if (name := monster.get("name")) and "atk" not in monster and (meant := _nearly(name)):
            unknown = msg("“{name}” is not a known card, so it has no numbers or traits.", name=name)
            message = joined([unknown, msg("Did you mean “{word}”?", word=meant)])
            yield Problem(message, path=(*path, "name"), warning=True)


def _nearly(name: str) -> str | None:
    return None if find_monster(name) else meant_name(name, MONSTERS, cutoff=0.88)


def era_warnings(question: Document, rules: Rules) -> Iterator[Problem]:
    """Warns once of each card that came out after the time of a Goat or Edison question."""
    warned = set()
    for path, name in names_in(question):
        if is_too_new(name, rules) and (card := card_name(name)) not in warned:
            warned.add(card)
            message = msg(
                "{card} came out after {format} format. Take a card of that time, or another rule set.",
                card=card,
                format=rules.capitalize(),
            )
            yield Problem(message, path=path, warning=True)
