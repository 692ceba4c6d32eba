"""The building blocks of the schema. A reader turns a node into clean data, or reports why it cannot."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from webapp.i18n import Text, joined, msg

from .problems import Document, Path, Problem, Unreadable, excerpt
from .tree import UNPRINTABLE, FileNode, unprintable
from .words import advice, as_keyword, closest, visible

MAX_PROBLEMS = 2000
MAX_PROSE = 20_000

_WHOLE_NUMBER = re.compile(r"\+?(?:([1-9][0-9]{0,2}[.,'’ _][0-9]{3})|([0-9]{1,9})(?:\.00?)?)")
_FLAGS = dict.fromkeys(("true", "yes", "y", "on", "1", "ja", "wahr"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0", "nein", "falsch"), False
)


@dataclass
class Notes:
    """What one reading has found so far: the problems, and the line of every value."""

    problems: list[Problem] = field(default_factory=list)
    errors: int = 0
    lines: dict[Path, int | None] = field(default_factory=dict)
    reused: dict[Path, int] = field(default_factory=dict)

    def add(self, message: Text, line: int | None, path: Path, warning: bool = False) -> None:
        self.errors += not warning
        if self.errors > MAX_PROBLEMS:
            raise Unreadable(
                msg("There are too many problems to list. Mend those above and check again."), line
            )
        self.problems.append(Problem(message, line, path, warning))

    def add_at(self, path: Path, message: Text, warning: bool = False) -> None:
        self.add(message, self._line_of(path), path, warning)

    def place(self, path: Path, line: int | None, node: FileNode) -> None:
        self.lines[path] = line
        if node.reused_at:
            self.reused[path] = node.reused_at

    def _line_of(self, path: Path) -> int | None:
        """The line of a value, or of its alias, since a reused board can be wrong for just one question."""
        line = None
        for length in range(len(path) + 1):
            if path[:length] in self.reused:
                return self.reused[path[:length]]
            line = self.lines.get(path[:length], line)
        return line


Reader = Callable[[FileNode, Path, Notes], Any]
Entries = dict[str, tuple[FileNode, FileNode]]


def _subject(path: Path) -> str:
    return next((part for part in reversed(path) if isinstance(part, str)), "")


def _scalar(node: FileNode, path: Path, notes: Notes) -> str | None:
    if node.text is None:
        message = msg(
            "“{key}” takes a single value. If this is text with brackets or a colon, put it in quotes.",
            key=_subject(path),
        )
        notes.add(message, node.line, path)
    elif found := UNPRINTABLE.search(node.text):
        notes.add(unprintable(found[0]), node.line, path)
        return None
    return node.text


def _text(clean: Callable[[str], str], limit: int) -> Reader:
    def read(node: FileNode, path: Path, notes: Notes) -> str | None:
        if (text := _scalar(node, path, notes)) is None:
            return None
        text = clean(text)
        if not text:
            notes.add(unprintable(str(node.text).strip()[0]), node.line, path)
        elif len(text) > limit:
            message = msg(
                "“{key}” may have at most {limit} characters. Shorten it.", key=_subject(path), limit=limit
            )
            notes.add(message, node.line, path)
        return text

    return read


def _tidy_prose(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", re.sub("[\u200b\ufeff]", "", text))).strip()


prose = _text(_tidy_prose, MAX_PROSE)


def label(limit: int, canonical: Callable[[str], str] = str) -> Reader:
    return _text(lambda text: canonical(visible(text)), limit)


def keyword(known: Collection[str], aliases: Mapping[str, str] | None = None) -> Reader:
    """Reads one of the known words, or an alias for one."""

    def read(node: FileNode, path: Path, notes: Notes) -> str | None:
        text = _scalar(node, path, notes)
        if text is None or text in known:
            return text
        if as_keyword(text) in known:
            return as_keyword(text)
        if aliases and as_keyword(text) in aliases:
            return aliases[as_keyword(text)]
        unknown = msg("“{key}” cannot be “{value}”.", key=_subject(path), value=excerpt(text))
        notes.add(joined([unknown, advice(as_keyword(text), known)]), node.line, path)
        return None

    return read


def number(low: int, high: int) -> Reader:
    def read(node: FileNode, path: Path, notes: Notes) -> int | None:
        if (text := _scalar(node, path, notes)) is None:
            return None
        digits = visible(text).lstrip("-−+") if low < 0 else visible(text)
        if found := _WHOLE_NUMBER.fullmatch(digits):
            value = int(found[2] or re.sub(r"\D", "", found[1]))
            value = -value if visible(text).startswith(("-", "−")) else value
            if low <= value <= high:
                return value
        message = msg(
            "“{key}” cannot be “{value}”. Write a whole number from {low} to {high}.",
            key=_subject(path),
            value=excerpt(text),
            low=low,
            high=high,
        )
        notes.add(message, node.line, path)
        return None

    return read


def flag(node: FileNode, path: Path, notes: Notes) -> bool | None:
    if (text := _scalar(node, path, notes)) is None:
        return None
    value = _FLAGS.get(visible(text).casefold())
    if value is None:
        message = msg(
            "“{key}” cannot be “{value}”. Write yes or no.", key=_subject(path), value=excerpt(text)
        )
        notes.add(message, node.line, path)
    return value


def _items_of(node: FileNode) -> list[FileNode]:
    """The items of a list, where a lone value counts as a list of one."""
    return [node] if node.items is None else [item for item in node.items if not item.is_empty]


def sequence(reader: Reader) -> Reader:
    def read(node: FileNode, path: Path, notes: Notes) -> list[Any]:
        values = []
        for index, item in enumerate(_items_of(node)):
            notes.place((*path, index), item.line, item)
            values.append(reader(item, (*path, index), notes))
        return values

    return read


def word_list(reader: Reader) -> Reader:
    """A list that may also be written `a, b` without brackets."""
    read_list = sequence(reader)

    def read(node: FileNode, path: Path, notes: Notes) -> Any:
        if node.text:
            node = FileNode(node.line, items=[FileNode(node.line, word) for word in node.text.split(",")])
        return read_list(node, path, notes)

    return read


def entries_of(node: FileNode, path: Path, notes: Notes) -> Entries:
    """A mapping by its keys in their plain spelling, with those that `<<` merges in."""
    own: Entries = {}
    merged: Entries = {}
    for key, value in node.entries or ():
        if key.text is None:
            notes.add(msg("A key is missing here, or there is a pair of brackets too many."), key.line, path)
        elif key.text == "<<":
            for source in _items_of(value):
                if source.entries is None:
                    notes.add(msg("“<<” needs keys and values to reuse, as in “<<: *name”."), key.line, path)
                for name, (inner_key, inner) in entries_of(source, path, notes).items():
                    merged.setdefault(name, (inner_key, replace(inner, reused_at=source.reused_at)))
        elif (name := as_keyword(key.text)) in own:
            message = msg(
                "“{key}” is given twice. Remove one, or add the dash if a new entry of a list begins here.",
                key=excerpt(name),
            )
            notes.add(message, key.line, (*path, excerpt(name)))
        else:
            own[name] = (key, value)
    return merged | own


@dataclass(frozen=True)
class Record:
    """A mapping with known keys, which come out in the order of `fields`. Empty values are left out."""

    fields: Mapping[str, Reader]
    example: str
    required: tuple[str, ...] = ()
    shorthand: str | None = None  # the key that a lone value stands for

    def __call__(self, node: FileNode, path: Path, notes: Notes) -> Document | None:
        entries = self.entries(node, path, notes)
        return None if entries is None else self.read(entries, node.line, path, notes)

    def entries(self, node: FileNode, path: Path, notes: Notes) -> Entries | None:
        if node.entries is not None:
            return entries_of(node, path, notes)
        if node.text and self.shorthand:
            return {self.shorthand: (node, node)}
        notes.add(
            msg("Keys and values are expected here, as in: {example}", example=self.example), node.line, path
        )
        return None

    def read(self, entries: Entries, line: int | None, path: Path, notes: Notes) -> Document:
        data: Document = {}
        misspelt = set()
        for name, (key, value) in entries.items():
            if name not in self.fields:
                misspelt.add(closest(name, self.fields))
                notes.add(self._unknown(name, key, value), key.line, (*path, excerpt(name)))
            elif not value.is_empty:
                notes.place((*path, name), key.line, value)
                data[name] = self.fields[name](value, (*path, name), notes)
        for name in self.required:
            if name not in data and name not in misspelt:
                message = msg(
                    "“{key}” is missing or empty. Add it, as in: {example}", key=name, example=self.example
                )
                notes.add(message, entries[name][0].line if name in entries else line, (*path, name))
        return {name: data[name] for name in self.fields if name in data}

    def _unknown(self, name: str, key: FileNode, value: FileNode) -> Text:
        written = excerpt(str(key.text))
        if value.is_empty and not closest(name, self.fields):
            return msg(
                "“{key}” stands alone. If it belongs to the text before the comma, put that text in quotes; "
                "if not, write it as “key: value”.",
                key=written,
            )
        return joined([msg("The key “{key}” is not known here.", key=written), advice(name, self.fields)])
