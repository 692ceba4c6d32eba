"""A file's content as a tree that knows its lines, built within the limits on size and depth."""

import re
from dataclasses import dataclass, replace

from webapp.engine import MAX_DEPTH
from webapp.i18n import Text, msg
from webapp.quiz.model import MAX_QUESTIONS

from .problems import Unreadable, excerpt
from .words import as_keyword

MAX_FILE_BYTES = 2 * 1024 * 1024
# Control characters, lone surrogates and noncharacters cannot be stored or sent as text.
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
# The least that a value costs in a file besides its text, so that empty values count too.
_NODE_WEIGHT = 2


def too_large() -> Text:
    return msg(
        "A set may take up at most {limit} MB. Split it into several sets.", limit=MAX_FILE_BYTES // 2**20
    )


def too_deep() -> Text:
    return msg(
        "This is nested more than {limit} levels deep. Check the brackets and the indentation.",
        limit=MAX_DEPTH,
    )


def unprintable(char: str) -> Text:
    code = f"U+{ord(char):04X}"
    return msg("There is an invisible control character here ({code}). Delete it.", code=code)


@dataclass(slots=True)
class FileNode:
    """A value with its line. A scalar stays text, as only the schema knows what `no` or `007` means."""

    line: int | None
    text: str | None = None
    items: list["FileNode"] | None = None
    entries: list[tuple["FileNode", "FileNode"]] | None = None
    anchored: bool = False
    reused_at: int | None = None  # the line of the alias that brought it here

    @property
    def is_scalar(self) -> bool:
        return self.items is None and self.entries is None

    @property
    def is_empty(self) -> bool:
        return self.is_scalar and not (self.text or "").strip()


@dataclass(slots=True)
class _Open:
    node: FileNode
    anchor: str | None
    weight_before: int
    height: int = 1
    key: FileNode | None = None


class Builder:
    """Builds the tree from a parser's events. An alias counts against the limits as if written out."""

    def __init__(self) -> None:
        self.root = FileNode(1)
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[FileNode, int, int]] = {}
        self._weight = 0

    def scalar(self, text: str | None, line: int | None, anchor: str | None = None) -> None:
        weight = _NODE_WEIGHT + len(text or "")
        self._grow(weight, line)
        self._attach(FileNode(line, text), anchor, weight, 0)

    def open(self, is_mapping: bool, line: int | None, anchor: str | None = None) -> None:
        self._check_depth(1, line)
        node = FileNode(line, entries=[]) if is_mapping else FileNode(line, items=[])
        self._open.append(_Open(node, anchor, self._weight))
        self._grow(_NODE_WEIGHT, line)

    def close(self) -> None:
        done = self._open.pop()
        self._attach(done.node, done.anchor, self._weight - done.weight_before, done.height)

    def alias(self, anchor: str, line: int) -> None:
        if anchor not in self._anchors:
            message = msg(
                "“*{name}” reuses something, but nothing complete above it is marked “&{name}”. "
                "Check the name, or put the text in quotes.",
                name=excerpt(anchor),
            )
            raise Unreadable(message, line)
        node, weight, height = self._anchors[anchor]
        self._check_depth(height, line)
        self._grow(weight, line)
        self._attach(replace(node, reused_at=line), None, weight, height)

    def _check_depth(self, height: int, line: int | None) -> None:
        if len(self._open) + height > MAX_DEPTH:
            raise Unreadable(too_deep(), line)

    def _grow(self, weight: int, line: int | None) -> None:
        self._weight += weight
        if self._weight > MAX_FILE_BYTES:
            message = msg(
                "With every alias (*name) written out, the set is larger than {limit} MB. "
                "Reuse less, or split it into several sets.",
                limit=MAX_FILE_BYTES // 2**20,
            )
            raise Unreadable(message if self._anchors else too_large(), line)

    def _attach(self, node: FileNode, anchor: str | None, weight: int, height: int) -> None:
        if anchor:
            node.anchored = True
            self._anchors[anchor] = (node, weight, height)
        if not self._open:
            self.root = node
            return
        parent = self._open[-1]
        if height >= parent.height:
            parent.height = height + 1
        if parent.key is None and len(parent.node.items or parent.node.entries or ()) == MAX_QUESTIONS:
            raise Unreadable(self._too_many(), node.reused_at or node.line)
        if parent.node.items is not None:
            parent.node.items.append(node)
        elif parent.key is None:
            parent.key = node
        elif parent.node.entries is not None:
            parent.node.entries.append((parent.key, node))
            parent.key = None

    def _too_many(self) -> Text:
        """No list of a set is longer than that of its questions."""
        key = self._open[0].key
        if len(self._open) == 2 and key and as_keyword(key.text or "") == "questions":
            return msg(
                "A set may have at most {limit} questions. Split it into several sets.", limit=MAX_QUESTIONS
            )
        return msg(
            "This has more than {limit} entries. Check the brackets and the indentation.", limit=MAX_QUESTIONS
        )


def tree_of(data: object) -> FileNode:
    """Plain data as a tree without lines."""
    builder = Builder()

    def add(value: object) -> None:
        if isinstance(value, dict):
            builder.open(True, None)
            for key, inner in value.items():
                add(key)
                add(inner)
            builder.close()
        elif isinstance(value, list | tuple):
            builder.open(False, None)
            for inner in value:
                add(inner)
            builder.close()
        else:
            builder.scalar(None if value is None else str(value), None)

    add(data)
    return builder.root
