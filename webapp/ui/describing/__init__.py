"""Cards that are not bundled: the panel in which a player describes one, and the notes beside a verdict."""

from .notes import Notes, TraitQuestion, notes_on
from .panel import Panel, can_be_described, describe

__all__ = ["Notes", "Panel", "TraitQuestion", "can_be_described", "describe", "notes_on"]
