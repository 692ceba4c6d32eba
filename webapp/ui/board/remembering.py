"""Most of a page is the same after a move, so what depends on a few values alone is drawn once."""

from collections.abc import Hashable
from functools import lru_cache

from jinja2.runtime import Macro
from markupsafe import Markup

from webapp.i18n import Language, current_language


def remembered(macro: Macro, *arguments: Hashable) -> Markup:
    """The output of a macro that reads nothing but its arguments and the language."""
    return _output(macro, arguments, current_language.get())


@lru_cache(maxsize=4096)
def _output(macro: Macro, arguments: tuple[Hashable, ...], _language: Language) -> Markup:
    return Markup(macro(*arguments))
