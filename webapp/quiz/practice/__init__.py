"""Endless practice: a fresh question for any concept, rule set and seed."""

from dataclasses import replace
from random import Random

from webapp.engine import Rules
from webapp.i18n import msg
from webapp.quiz import kinds
from webapp.quiz.model import Question

from .dealer import Dealer, Misdeal
from .recipes import RECIPES

# Each recipe gets several deals, or those that are easy to deal would crowd out the rest.
_DEALS_A_RECIPE = 6
_RECIPES_TRIED = 50

_HINTS = {
    "monsters_changed": msg("Look at whose side each monster arrives on or leaves."),
    "no_replay": msg(
        "Has anything changed about what can be attacked, or only about how the battle would go?"
    ),
    "options": msg("Take the board as it is now, as if the attack were about to be declared."),
    "cancelling": msg("When is cancelling allowed, and what does it cost? Goat differs from the rest."),
    "windows": msg("For each card, ask which moment it waits for, and what happened last."),
    "chains": msg("Costs are paid first. Then the links resolve from the last to the first."),
    "attacker_lost": msg("Is the attacker still on its side, upright and able to attack?"),
    "direct_attacks": msg("Could the attacker attack directly when the target was set, and can it now?"),
    "damage_step": msg("Check which step the battle has reached, and whether both monsters are still there."),
    "rule_sets": msg("The rule sets disagree here. Check which one applies."),
    "battle_phase": msg("Go through the attacks in order. What has each used up, and what has it cost?"),
}


def generate(concept: str, rules: Rules, seed: int) -> Question:
    """A sound question about the concept. The same arguments give the same question within a release."""
    name = f"{concept}-{rules}-{seed}"
    random = Random(name)
    for _ in range(_RECIPES_TRIED):
        recipe = random.choice(RECIPES[concept])
        for _ in range(_DEALS_A_RECIPE):
            try:
                question = replace(recipe(Dealer(random, rules)), id=name, hint=_HINTS[concept].localized())
            except Misdeal:
                continue
            if not kinds.examine(question) and concept in _concepts(question):
                return question
    raise AssertionError(f"no recipe works for {name}")


def _concepts(question: Question) -> tuple[str, ...]:
    return kinds.grade(question, kinds.right_response(question)).concepts
