"""What follows from the fields of a draft's dataclasses: their stored form, and how two of them differ.

A field says with `Annotated` which `Aspect` it belongs to. One that does not counts as `Aspect.OTHER`.
"""

from collections.abc import Collection
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from functools import cache
from typing import Any, TypeVar, get_type_hints

from webapp.i18n import Text, listed, msg
from webapp.quiz.files.problems import Document

T = TypeVar("T", bound=Any)


class Aspect(Enum):
    """What a teacher is told has changed, in this order."""

    TITLE = msg("the title")
    INTRO = msg("the introduction")
    KIND = msg("the kind of question")
    RULES = msg("the rule set")
    LP = msg("the LP")
    BOARD = msg("the board")
    ATTACK = msg("the attack")
    MOVES = msg("the moves")
    SHELVED = msg("the steps from before Set up")
    EFFECTS = msg("which cards play their effects")
    TASK = msg("the learner's task")
    HAND = msg("the defender's cards")
    CARDS = msg("the players' cards")
    CROSS_CHECK = msg("the cross-check")
    SOURCE = msg("the source")
    WORDING = msg("the wording")
    NOTES = msg("the notes")
    DEMO = msg("the board to try")
    LESSON = msg("the place in the course")
    OTHER = msg("other details")


def differences(one: object, other: object) -> Text | None:
    """The aspects in which two values of one dataclass differ, in words."""
    model: type = type(one)
    aspects = _aspects(model)
    found = {aspect for name, aspect in aspects.items() if getattr(one, name) != getattr(other, name)}
    return listed(aspect.value for aspect in Aspect if aspect in found) if found else None


def with_aspects(value: T, aspects: Collection[Aspect], of: T) -> T:
    """`value` with these aspects taken from another value."""
    model: type = type(value)
    taken = {name: getattr(of, name) for name, aspect in _aspects(model).items() if aspect in aspects}
    changed: T = replace(value, **taken)
    return changed


def as_document(value: Any) -> Document:
    """A dataclass as JSON-ready data that `msgspec.convert` reads. Fields at their default are left out."""
    values = ((field, getattr(value, field.name)) for field in fields(value))
    return {field.name: _as_data(each) for field, each in values if each != field.default}


def _as_data(value: object) -> object:
    if isinstance(value, tuple):
        return [_as_data(each) for each in value]
    if isinstance(value, dict):
        return {key: _as_data(each) for key, each in value.items()}
    return as_document(value) if is_dataclass(value) else value


@cache
def _aspects(of: type) -> dict[str, Aspect]:
    hints = get_type_hints(of, include_extras=True)
    return {name: getattr(hint, "__metadata__", [Aspect.OTHER])[0] for name, hint in hints.items()}
