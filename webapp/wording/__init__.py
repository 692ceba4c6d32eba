"""Puts the engine's codes into plain words, in both languages."""

from webapp.game import Names

from .events import battle_text, effect_text, frame_text
from .reasons import cancelling_price, explain, explain_last_step, frame_reasons
from .refusals import located_refusal, refusal
from .terms import (
    CAUSE_NAMES,
    DESTINATION_NAMES,
    OUTCOME_NAMES,
    POSITION_NAMES,
    RULES_NAMES,
    SIDE_NAMES,
    TRAIT_NAMES,
    WINDOW_NAMES,
    frame_label,
    option_label,
    options_in_order,
    phase_of,
)
from .verdicts import difference_text, disagreements, verdict_text

__all__ = [
    "CAUSE_NAMES",
    "DESTINATION_NAMES",
    "OUTCOME_NAMES",
    "POSITION_NAMES",
    "RULES_NAMES",
    "SIDE_NAMES",
    "TRAIT_NAMES",
    "WINDOW_NAMES",
    "Names",
    "battle_text",
    "cancelling_price",
    "difference_text",
    "disagreements",
    "effect_text",
    "explain",
    "explain_last_step",
    "frame_label",
    "frame_reasons",
    "frame_text",
    "located_refusal",
    "option_label",
    "options_in_order",
    "phase_of",
    "refusal",
    "verdict_text",
]
