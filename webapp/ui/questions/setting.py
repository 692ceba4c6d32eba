"""The circumstances in which a question is asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from webapp.i18n import Text


class Onward(NamedTuple):
    label: Text
    path: str


class Shared(NamedTuple):
    """Above and below a result that is offered for copying."""

    title: Text
    address: str


@dataclass(frozen=True, slots=True)
class Setting:
    url: str  # where the board posts its actions
    heading: Text | str = ""  # above the prompt, such as "3/12 · First steps"
    fields: Mapping[str, str] = field(default_factory=dict, hash=False)  # come back with every action
    onward: Onward | None = None  # offered once there is an answer
    retries: bool = True
    # Said in place of feedback. There is then no key, hint or retry, and moves are graded on Done alone.
    withheld: Text | None = None
    shared: Shared | None = None  # for a puzzle
