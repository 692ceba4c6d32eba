"""What a page's script sends: one JSON object in the form field `action`, read into a typed value."""

import re
from collections.abc import Mapping
from typing import Any, Literal

import msgspec

from webapp.engine import MAX_BYTES, Effect, Side, read_effect
from webapp.i18n import msg
from webapp.refusals import Refused

Inputs = dict[str, list[str]]
Origin = Literal["field", "tray", "effect"]  # a monster on the field or in the tray, or a card to activate


class BadAction(Refused):
    """The request holds what no page of this version sends."""

    def __init__(self) -> None:
        super().__init__(
            msg("The page sent a move that the server does not understand. Reload it and try again."), 400
        )


def _snake_case(name: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", name).lower()


class Action(msgspec.Struct, omit_defaults=True, tag_field="do", tag=_snake_case):
    """A subclass `AddLink` is sent as `{"do": "add_link", …}`, with its attributes."""


def read_action(form: Mapping[str, str], kinds: Any) -> Any:
    """The action in a request's form, as one of `kinds`, a union of `Action` classes.

    An HTML form sends its inputs under `fields`, each as a list. Their first values become attributes;
    an action that needs the lists, for checkboxes, declares `fields: Inputs`.
    """
    sent = form.get("action", "")
    # JSON can spell NUL, which neither a page nor a database can hold.
    if len(sent) > MAX_BYTES or r"\u0000" in sent.replace("\\\\", ""):
        raise BadAction
    try:
        data = msgspec.json.decode(sent, type=dict[str, Any])
        inputs = msgspec.convert(data.get("fields", {}), Inputs)
        firsts = {name: values[0].strip() for name, values in inputs.items() if values}
        return msgspec.convert(firsts | data, kinds)
    except (msgspec.DecodeError, RecursionError):
        raise BadAction from None


def typed_number(typed: str) -> int | str | None:
    """An input as scenario data. What is no number stays text, for the engine to refuse by name."""
    return int(typed) if typed.isdecimal() and len(typed) < 20 else typed or None


class Select(Action):
    """A card was tapped and is now held."""

    card: str
    origin: Origin = msgspec.field(name="from", default="field")


class Inspect(Action):
    """A card that cannot be moved was tapped, in this frame of the timeline."""

    card: str
    origin: Origin = msgspec.field(name="from", default="field")
    frame: int | None = None


class Drop(Action):
    """The held card was put down."""

    card: str
    zone: Side | Literal["graveyard", "extra"]
    origin: Origin = msgspec.field(name="from", default="field")
    slot: int | None = None  # counted from 1
    onto: str = ""  # the id of the monster that stands there


class MakeEffect(Action, tag="effect"):
    """A button in a monster's menu, or its ATK/DEF form."""

    effect: dict[str, Any]
    atk: str = ""
    def_: str = msgspec.field(name="def", default="")
    without_effect: bool = False  # a summoned monster does not use its own effect

    def read(self) -> Effect:
        """The effect, whether or not it is legal. Raises `ScenarioError`."""
        typed = {"atk": self.atk, "def": self.def_}
        return read_effect(self.effect | {key: typed_number(text) for key, text in typed.items() if text})


class ChooseOption(Action, tag="choose"):
    """One of a replay's options was picked."""

    option: str


class Undo(Action):
    """Takes back the last change."""
