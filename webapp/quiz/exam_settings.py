"""What a teacher can set for an exam.

A new setting is one more field of `ExamSettings`. The form, its checks, the line that sums the settings up
and the stored value all follow from that field, and exams stored earlier get its default.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, get_type_hints

from webapp.i18n import Text, gettext, msg, ngettext
from webapp.refusals import Refused

from .scoring import PASS_MARK

_MAX_MINUTES = 24 * 60
_NUMBER = re.compile(r"(\d{1,6})\s*(?:%|min\w*\.?)?", re.IGNORECASE)


@dataclass(frozen=True)
class Input:
    """How a setting appears in the form and in the summary."""

    label: Text
    placeholder: Text | str = ""
    summary: Callable[[Any], str] | None = None  # words a value that is set, for teacher and learners


@dataclass(frozen=True, kw_only=True)
class TextInput(Input):
    type: ClassVar[str] = "text"
    longest: int

    def read(self, typed: str) -> str:
        text = " ".join(typed.split())
        if len(text) > self.longest:
            raise Refused(msg("This text is too long. Use at most {limit} characters.", limit=self.longest))
        return text


@dataclass(frozen=True, kw_only=True)
class NumberInput(Input):
    type: ClassVar[str] = "number"
    highest: int
    mistake: Text

    def read(self, typed: str) -> int:
        number = _NUMBER.fullmatch(typed.strip())
        if not number or not 1 <= int(number[1]) <= self.highest:
            raise Refused(self.mistake)
        return int(number[1])


class Checkbox(Input):
    type: ClassVar[str] = "checkbox"


MINUTES = NumberInput(
    msg("Time in minutes"),
    placeholder=msg("No limit"),
    summary=lambda minutes: ngettext("{count} minute", "{count} minutes", minutes),
    highest=_MAX_MINUTES,
    mistake=msg("Give the time as a whole number of minutes, from 1 to {limit}.", limit=_MAX_MINUTES),
)


@dataclass(frozen=True)
class ExamSettings:
    """How an exam is sat. An assignment that is no exam has the defaults."""

    name: Annotated[
        str,
        TextInput(msg("Name of the exam"), placeholder=msg("The title of the set"), longest=80),
    ] = ""
    pass_mark: Annotated[
        int,
        NumberInput(
            msg("Pass mark in %"),
            summary=lambda percent: gettext("Pass mark: {percent} %", percent=percent),
            highest=100,
            mistake=msg("Give the pass mark as a whole number from 1 to 100."),
        ),
    ] = PASS_MARK
    minutes: Annotated[int | None, MINUTES] = None  # for each learner, from their own start
    shuffled: Annotated[
        bool,
        Checkbox(msg("Shuffle the questions for each learner"), summary=lambda _: gettext("shuffled")),
    ] = False

    @classmethod
    def from_form(cls, form: Mapping[str, str]) -> "ExamSettings":
        """An empty field gives the default, and a box that is not ticked is off. Raises `Refused`."""
        values: dict[str, Any] = {}
        for name, field in INPUTS.items():
            if isinstance(field, Checkbox):
                values[name] = name in form
            elif typed := form.get(name, "").strip():
                values[name] = field.read(typed)
        return cls(**values)

    def summary(self) -> list[str]:
        """The settings in a few words each, such as "20 minutes"."""
        values = ((field.summary, getattr(self, name)) for name, field in INPUTS.items())
        return [summary(value) for summary, value in values if summary and value]


# By the name of the setting, in the order of the form.
INPUTS: dict[str, TextInput | NumberInput | Checkbox] = {
    name: hint.__metadata__[0] for name, hint in get_type_hints(ExamSettings, include_extras=True).items()
}
