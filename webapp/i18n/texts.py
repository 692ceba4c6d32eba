"""Texts that choose their language when they are shown."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal

from .loading import translations

Language = str  # a code such as "de"
# Those that authors' texts and card names come in. The interface may speak more: see `interface_languages`.
LANGUAGES: tuple[Language, ...] = ("en", "de")

current_language: ContextVar[Language] = ContextVar("language", default="en")


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = current_language.set(language)
    try:
        yield
    finally:
        current_language.reset(token)


def text_language() -> Language:
    """The one of `LANGUAGES` in which the reader sees and writes authors' texts."""
    return current_language.get() if current_language.get() in LANGUAGES else "en"


def gettext(english: str, /, **values: object) -> str:
    """The sentence in the current language, with its `{placeholders}` filled. Plain text, never markup."""
    template = english and translations(current_language.get()).gettext(english)  # "" would give the header
    return template.format_map(_in_sentence(values)) if values else template


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `gettext`, with `{count}`, in the form that the language's plural rule gives."""
    return (
        translations(current_language.get())
        .ngettext(one, many, count)
        .format(count=count, **_in_sentence(values))
    )


def _in_sentence(values: dict[str, object]) -> dict[str, object]:
    return {key: value.in_sentence() if isinstance(value, Text) else value for key, value in values.items()}


class Text:
    """`str(text)` speaks the current language, `text.render("de")` a given one."""

    __slots__ = ()

    def render(self, language: Language) -> str:
        with speaking(language):
            return str(self)

    def in_sentence(self) -> str:
        """As the value of a placeholder."""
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


class CardName(Localized):
    """Bare on its own. Inside a sentence it gets the marks that the language puts around a name, if any."""

    __slots__ = ()

    def in_sentence(self) -> str:
        return gettext("{card_name}", card_name=str(self))


@dataclass(frozen=True, slots=True)
class _Message(Text):
    english: str
    values: tuple[tuple[str, object], ...]

    def __str__(self) -> str:
        return gettext(self.english, **dict(self.values))


@dataclass(frozen=True, slots=True)
class _Counted(Text):
    one: str
    many: str
    count: int
    values: tuple[tuple[str, object], ...]

    def __str__(self) -> str:
        return ngettext(self.one, self.many, self.count, **dict(self.values))


@dataclass(frozen=True, slots=True)
class _Series(Text):
    parts: tuple[object, ...]
    separator: str
    last_joint: Text | None = None

    def __str__(self) -> str:
        return self._join([str(part) for part in self.parts])

    def in_sentence(self) -> str:
        return self._join(
            [part.in_sentence() if isinstance(part, Text) else str(part) for part in self.parts]
        )

    def _join(self, parts: list[str]) -> str:
        if self.last_joint and len(parts) > 1:
            return f"{self.separator.join(parts[:-1])} {self.last_joint} {parts[-1]}"
        return self.separator.join(parts)


def msg(english: str, /, **values: object) -> Text:
    """`gettext`, put off until the text is shown. Values may be texts themselves."""
    return _Message(english, tuple(values.items()))


def nmsg(one: str, many: str, count: int, /, **values: object) -> Text:
    return _Counted(one, many, count, tuple(values.items()))


def listed(parts: Iterable[object], joint: Literal["and", "or"] = "and") -> Text:
    """The parts as "a, b and c"."""
    return _Series(tuple(parts), ", ", msg("and") if joint == "and" else msg("or"))


def joined(parts: Iterable[object], separator: str = " ") -> Text:
    return _Series(tuple(parts), separator)
