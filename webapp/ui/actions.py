"""What a page's script sends, as JSON in the form field `action`, and why the game did not take it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, Literal

import msgspec

from webapp.engine import MAX_BYTES, Effect, ScenarioError, Side, read_effect
from webapp.game import Game, IllegalMove
from webapp.i18n import Text, joined, msg
from webapp.refusals import Refused
from webapp.wording import refusal

Index = Annotated[int, msgspec.Meta(ge=0)]
Inputs = dict[str, list[str]]
Origin = Literal["field", "tray", "effect"]  # a monster on the field or in the tray, or a card to activate
# The forms' labels, by the key that a typed value is read as.
_FIELDS: dict[object, Text | str] = {
    "atk": "ATK",
    "def": "DEF",
    "level": msg("Level"),
    "name": msg("Name"),
    "card": msg("Card"),
}


class BadAction(Refused):
    """The request holds what no page of this version sends."""

    def __init__(self) -> None:
        super().__init__(
            msg("The page sent a move that the server does not understand. Reload it and try again."), 400
        )


def _snake_case(name: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", name).lower()


class Action(msgspec.Struct, omit_defaults=True, tag_field="do", tag=_snake_case):
    """A subclass `LinkForm` is sent as `{"do": "link_form", …}`, with its attributes."""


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


def reason_for(error: IllegalMove | ScenarioError, game: Game) -> Text:
    if isinstance(error, IllegalMove):
        return error.message
    field = _FIELDS.get(error.path[-1]) if error.path else None
    return joined(filter(None, (field, refusal(error, game.names))), ": ")


@contextmanager
def worded_refusals(game: Game) -> Iterator[None]:
    try:
        yield
    except (IllegalMove, ScenarioError) as error:
        raise Refused(reason_for(error, game)) from None


class Select(Action):
    """A card was tapped and is now held."""

    card: str
    origin: Origin = msgspec.field(name="from", default="field")
    onto: str = ""  # in a puzzle, the id of the monster that was tapped next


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
