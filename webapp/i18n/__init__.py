"""Texts in English and German. English stands in the source, German in `de/*.po`. There is no build step."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from gettext import NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Literal

FOLDER = Path(__file__).parent


@cache
def interface_languages() -> tuple[str, ...]:
    """English, which stands in the source, and every language that has a folder."""
    return ("en", *sorted({path.parent.name for path in FOLDER.glob("*/*.po")}))


@cache
def _translations(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    # Imported late: English-only commands start faster without Babel.
    from babel.messages import Catalog, mofile, pofile
    from babel.support import Translations

    catalog = Catalog(language, charset="utf-8")  # brings the language's plural rule
    for path in sorted((FOLDER / language).glob("*.po")):
        with path.open("rb") as file:
            for message in pofile.read_po(file, locale=language, charset="utf-8", abort_invalid=True):
                if message.id:  # the header has none
                    catalog[message.id] = message
    compiled = BytesIO()
    mofile.write_mo(compiled, catalog)
    compiled.seek(0)
    return Translations(compiled)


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
    template = english and _translations(current_language.get()).gettext(english)  # "" would give the header
    return template.format_map(_in_sentence(values)) if values else template


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `gettext`, with `{count}`, in the form that the language's plural rule gives."""
    return (
        _translations(current_language.get())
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

    def localized(self) -> "Localized":
        """The text as it reads now in each of `LANGUAGES`, so that it can be stored."""
        return Localized(*map(self.render, LANGUAGES))

    def in_sentence(self) -> str:
        """The text as the value of a placeholder."""
        return str(self)


_DIRECTION_CONTROLS = dict.fromkeys((0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A)))


@dataclass(frozen=True, slots=True)
class Localized(Text):
    """A text that its author gave per language, such as a card name or a teacher's prompt."""

    en: str | None = None
    de: str | None = None

    @property
    def languages(self) -> tuple[Language, ...]:
        return tuple(language for language in LANGUAGES if getattr(self, language))

    def __str__(self) -> str:
        text = (self.de if current_language.get() == "de" else self.en) or self.en or self.de or ""
        return undirected(text)


def undirected(text: str) -> str:
    """Without the controls of direction, with which one name could reverse the rest of a sentence."""
    return text if text.isascii() else text.translate(_DIRECTION_CONTROLS)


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
