"""When each bundled card came out in the TCG, as the first format that has it.

Goat has the cards up to The Lost Millennium (2005), and Edison those up to April 2010. A token is as old as
the card that makes it. Forbidden Lists play no part.
"""

import json
from pathlib import Path
from typing import Literal, get_args

from webapp.engine import Rules

from .printed import in_english

Era = Literal["goat", "edison", "modern"]
ERAS: tuple[Era, ...] = get_args(Era)

_NAMES = json.loads(Path(__file__).with_name("eras.json").read_text(encoding="utf-8"))
_ERA_BY_NAME = {name: era for era in ERAS for name in _NAMES[era]}


def era_of(name: str | None) -> Era | None:
    """The era of the bundled card with this name in either language, or None for any other name."""
    return _ERA_BY_NAME.get(in_english(name)) if name else None


def is_too_new(name: str | None, rules: Rules) -> bool:
    """Whether this is a bundled card that came out after the format of these rules."""
    era = era_of(name)
    return era is not None and rules in ERAS and ERAS.index(era) > ERAS.index(rules)
