"""The game's words, and the line of the course in which each first appears."""

import re
from functools import cache
from typing import NamedTuple

from webapp.i18n import Localized

from .guides import START, GuidedStep, guides, read_yaml


class Term(NamedTuple):
    name: Localized
    meaning: Localized
    pattern: str | None

    def is_in(self, step: GuidedStep) -> bool:
        return bool(re.search(self.pattern or re.escape(str(self.name)), str(step.line), re.IGNORECASE))


@cache
def glossary() -> tuple[Term, ...]:
    return tuple(
        Term(Localized(**each["name"]), Localized(**each["meaning"]), each.get("pattern"))
        for each in read_yaml("terms")
    )


def terms_in(step: GuidedStep) -> tuple[list[Term], list[Term]]:
    """The terms in a line that are new, and those that an earlier line of the course has explained."""
    course = [each for name, guide in guides().items() if name != START for each in guide.steps]
    if step not in course:
        return [], []
    earlier, used = course[: course.index(step)], [term for term in glossary() if term.is_in(step)]
    known = [term for term in used if any(map(term.is_in, earlier))]
    return [term for term in used if term not in known], known
