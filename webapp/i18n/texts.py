"""Texts that choose their language when they are shown."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal, get_args

from .catalogue import german

Language = Literal["en", "de"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

current_language: ContextVar[Language] = ContextVar("language", default="en")


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = current_language.set(language)
    try:
        yield
    finally:
        current_language.reset(token)


def gettext(english: str, /, **values: object) -> str:
    """The sentence in the current language, with its `{placeholders}` filled. Plain text, never markup."""
    template = english if current_language.get() == "en" else german().get(english, english)
    return template.format_map(values) if values else template


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `gettext`, with `{count}`. Both languages use the singular for 1 alone."""
    return gettext(one if count == 1 else many, count=count, **values)


class Text:
    """`str(text)` speaks the current language, `text.render("de")` a given one."""

    __slots__ = ()

    def render(self, language: Language) -> str:
        with speaking(language):
            return str(self)


@dataclass(frozen=True, slots=True)
class Localized(Text):
    """A text that its author gave per language, such as a card name or a teacher's prompt."""

    en: str | None = None
    de: str | None = None

    @property
    def languages(self) -> tuple[Language, ...]:
        return tuple(language for language in LANGUAGES if getattr(self, language))

    def __str__(self) -> str:
        return (self.de if current_language.get() == "de" else self.en) or self.en or self.de or ""


@dataclass(frozen=True, slots=True)
class _Message(Text):
    english: str
    values: tuple[tuple[str, object], ...]

    def __str__(self) -> str:
        return gettext(self.english, **dict(self.values))


@dataclass(frozen=True, slots=True)
class _Series(Text):
    parts: tuple[object, ...]
    separator: str
    last_joint: Text | None = None

    def __str__(self) -> str:
        parts = [str(part) for part in self.parts]
        if self.last_joint and len(parts) > 1:
            return f"{self.separator.join(parts[:-1])} {self.last_joint} {parts[-1]}"
        return self.separator.join(parts)


def msg(english: str, /, **values: object) -> Text:
    """`gettext`, put off until the text is shown. Values may be texts themselves."""
    return _Message(english, tuple(values.items()))


def nmsg(one: str, many: str, count: int, /, **values: object) -> Text:
    return _Message(one if count == 1 else many, (("count", count), *values.items()))


def listed(parts: Iterable[object], joint: Literal["and", "or"] = "and") -> Text:
    """The parts as "a, b and c"."""
    return _Series(tuple(parts), ", ", msg("and") if joint == "and" else msg("or"))


def joined(parts: Iterable[object], separator: str = " ") -> Text:
    return _Series(tuple(parts), separator)
