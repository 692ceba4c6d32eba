"""Puts the engine's codes into plain words, in both languages."""

from webapp.game import Names

from .events import battle_text, effect_text, frame_text
from .phase import DEFENDER_PICKS, attack_status, cancelling_details
from .reasons import explain, explain_last_step, frame_reasons, unseen_in_last_step
from .refusals import located_refusal, refusal
from .steps import link_text, moments, step_text, without_a_chain
from .terms import (
    CAUSE_NAMES,
    DESTINATION_NAMES,
    FORMAT_NAMES,
    OUTCOME_NAMES,
    POSITION_NAMES,
    RULES_NAMES,
    SIDE_NAMES,
    TRAIT_NAMES,
    WINDOW_NAMES,
    WINNER_NAMES,
    frame_label,
    option_label,
    options_in_order,
    phase_of,
)
from .verdicts import difference_text, disagreements, rules_text, ruling_text, verdict_text, views_of

__all__ = [
    "CAUSE_NAMES",
    "DEFENDER_PICKS",
    "DESTINATION_NAMES",
    "FORMAT_NAMES",
    "OUTCOME_NAMES",
    "POSITION_NAMES",
    "RULES_NAMES",
    "SIDE_NAMES",
    "TRAIT_NAMES",
    "WINDOW_NAMES",
    "WINNER_NAMES",
    "Names",
    "attack_status",
    "battle_text",
    "cancelling_details",
    "difference_text",
    "disagreements",
    "effect_text",
    "explain",
    "explain_last_step",
    "frame_label",
    "frame_reasons",
    "frame_text",
    "link_text",
    "located_refusal",
    "moments",
    "option_label",
    "options_in_order",
    "phase_of",
    "refusal",
    "rules_text",
    "ruling_text",
    "step_text",
    "unseen_in_last_step",
    "verdict_text",
    "views_of",
    "without_a_chain",
]
