"""What a question is called in a list."""

from webapp.engine import Chain, Rules, Step
from webapp.i18n import Text, joined, msg
from webapp.quiz.files.documents import load_scenario
from webapp.quiz.files.problems import Document
from webapp.wording import Names, step_text

from .texts import localized

_STEPS_TOLD = 2


def label_of(question: Document, rules: Rules) -> Text:
    """The author's prompt, or else what happens on the board."""
    if prompt := localized(question.get("prompt")):
        return prompt
    if "attack" not in question:
        return msg("No attack declared yet")
    scenario = load_scenario(question, rules)
    names, (by, target) = Names(scenario), scenario.attack
    attack = (
        msg("{attacker} attacks directly.", attacker=names[by])
        if target == "direct"
        else msg("{attacker} attacks {target}.", attacker=names[by], target=names[target])
    )
    told = [_as_sentence(step, names) for step in scenario.timeline[:_STEPS_TOLD]]
    return joined([attack, *told, *(["…"] if len(scenario.timeline) > _STEPS_TOLD else [])])


def _as_sentence(step: Step, names: Names) -> Text:
    """A named card is told by its name alone, which would run into the next step."""
    ends_in_a_name = isinstance(step, Chain) and step.links[-1].card
    return joined([step_text(step, names), "." if ends_in_a_name else ""], "")
