"""From YAML or JSON text to a tree.

YAML is taken event by event, because libyaml's own composer recurses without a bound.
"""

import json
import re
from contextlib import suppress

import yaml

from webapp.i18n import Text, msg

from .mending import Mender
from .problems import Problem, Unreadable, excerpt, line_at
from .tree import Builder, FileNode

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_HARMLESS_TAGS = frozenset(
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map", "merge")
)
_JSON_TOKEN = re.compile(r'"(?>[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s,:\[\]{}]+')
_FENCE = re.compile(r"(\s*)```\w*")
_TAB_INDENT = re.compile(r"^[ -]*\t[ \t-]*(?=[^\s#])", re.MULTILINE)
_TAB_WIDTHS = (2, 4, 8)
# To libyaml these two end a line; to an editor they do not. They pass through it in disguise.
_DISGUISE = str.maketrans("\u2028\u2029", "\ufdd0\ufdd1")
_UNDISGUISE = str.maketrans("\ufdd0\ufdd1", "\u2028\u2029")

Parsed = tuple[FileNode, list[Problem]]

# A value in single quotes, whose closing quote is followed by more than a value's end.
_APOSTROPHE = re.compile(r"[:\-,\[]\s+'(?:[^']|'')*'(?!')\s*[^\s,}\]#:]")


def parse(text: str, name: str, keys: frozenset[str]) -> Parsed:
    """The tree of a file with these keys, or `Unreadable`. Its name only picks the message."""
    text = _unfenced(text)
    try:
        return _json_tree(text), []
    except json.JSONDecodeError as error:
        json_line = min(error.lineno, line_at(text, len(text.rstrip())))
    try:
        return _yaml(text, keys)
    except Unreadable as error:
        if not (
            error.__cause__ and name.lower().endswith(".json") and text.lstrip().startswith(("{", "[", "/"))
        ):
            raise
    raise Unreadable(
        msg(
            "This is not valid JSON. "
            "Look for a comment or a missing comma, quote or bracket here or just before."
        ),
        json_line,
    )


def _unfenced(text: str) -> str:
    """The text without the Markdown fence that a chat or a web page puts around it."""
    opening, body = _FENCE.match(text), text.rstrip()
    if not opening or not body.endswith("\n```"):
        return text
    return opening[1] + body[opening.end() : -3]


def _json_tree(text: str) -> FileNode:
    # The json module checks the grammar, but keeps neither lines nor duplicate keys.
    with suppress(RecursionError):  # the builder names the line
        json.loads(text, parse_int=str, parse_float=str, strict=False)
    builder, line = Builder(), 1
    for token in (found[0] for found in _JSON_TOKEN.finditer(text)):
        if token == "\n":
            line += 1
        elif token in ("{", "["):
            builder.open(token == "{", line)
        elif token in ("}", "]"):
            builder.close()
        elif token[0] == '"':
            builder.scalar(json.loads(token, strict=False) if "\\" in token else token[1:-1], line)
            line += token.count("\n")
        else:
            builder.scalar(None if token == "null" else token, line)
    return builder.root


def _yaml(text: str, keys: frozenset[str]) -> Parsed:
    """Parses YAML, and accepts indenting with tabs if every width that parses means the same."""
    first_tab = _TAB_INDENT.search(text)
    if not first_tab:
        return _yaml_tree(text, _TAB_WIDTHS[0], keys)
    readings: list[Parsed] = []
    for width in _TAB_WIDTHS:
        try:
            readings.append(_yaml_tree(text, width, keys))
        except Unreadable as error:
            if not error.__cause__:
                raise
            failure = error
    if not readings:
        raise failure
    if any(tree != readings[0][0] for tree, _ in readings):
        raise Unreadable(
            msg("The meaning of this file depends on how wide a tab is. Indent with spaces only."),
            line_at(text, first_tab.start()),
        )
    return readings[0]


def _yaml_tree(text: str, tab_width: int, keys: frozenset[str]) -> Parsed:
    disguised = "\u2028" in text or "\u2029" in text
    mended = Mender(text.translate(_DISGUISE) if disguised else text, tab_width, keys)
    problems = mended.problems
    builder, ended = Builder(), False
    try:
        for event in yaml.parse(mended, _LOADER):
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.CollectionEndEvent):
                builder.close()
            elif isinstance(event, yaml.DocumentEndEvent):
                ended = not builder.root.is_empty
            elif not isinstance(event, yaml.NodeEvent):
                continue
            elif ended:
                _refuse_second_document(event, line)
            elif isinstance(event, yaml.AliasEvent):
                builder.alias(str(event.anchor), line)
            elif isinstance(event, yaml.ScalarEvent):
                _check_tag(event.tag, line, problems)
                value = event.value.translate(_UNDISGUISE) if disguised else event.value
                is_null = value in _NULLS and not event.style and not (event.tag or "").endswith(":str")
                builder.scalar(None if is_null else value, line, event.anchor)
            elif isinstance(event, yaml.CollectionStartEvent):
                _check_tag(event.tag, line, problems)
                builder.open(isinstance(event, yaml.MappingStartEvent), line, event.anchor)
    except yaml.MarkedYAMLError as error:
        message, line = _explain(error, text)
        raise Unreadable(message, min(line, line_at(text, len(text.rstrip())))) from error
    return builder.root, problems


def _refuse_second_document(event: yaml.NodeEvent, line: int) -> None:
    if not isinstance(event, yaml.ScalarEvent) or event.value:
        raise Unreadable(
            msg("A second document begins here. A file holds one set: remove the “---” or split the file."),
            line,
        )


def _check_tag(tag: str | None, line: int, problems: list[Problem]) -> None:
    if tag and tag not in _HARMLESS_TAGS:
        message = msg(
            "YAML takes “{tag}” for a tag, and a quiz has none. Remove it, or put the text in quotes.",
            tag=excerpt(tag.replace("tag:yaml.org,2002:", "!!")),
        )
        problems.append(Problem(message, line))


def _explain(error: yaml.MarkedYAMLError, text: str) -> tuple[Text, int]:
    """The parser's complaint in an author's words, with the line to mend."""
    problem, context = error.problem or "", error.context or ""
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    opened = error.context_mark.line + 1 if error.context_mark else line
    before = text.split("\n")[line - 1 : line] or [""]
    starts_line = not error.problem_mark or not before[0][: error.problem_mark.column].strip()
    if "escape" in problem or "hexdecimal" in problem:
        return msg(
            "Inside double quotes, a backslash has a special meaning. Double it, or use single quotes."
        ), line
    if _APOSTROPHE.search(before[0]):
        return msg(
            "An apostrophe ends a text in single quotes. Write it twice, as in 'It''s', or use double quotes."
        ), line
    if "quoted scalar" in context:
        return msg("The quote that opens here is never closed. Add the closing quote."), opened
    if "flow" in context:
        return msg(
            "A bracket that opens here is not closed, or a comma is missing inside it. "
            "If it holds text with any of , : # [ ] ?, put that text in quotes."
        ), opened
    if "simple key" in context:
        return msg(
            "This line is not of the form “key: value”. Add the colon, or check the indentation."
        ), opened
    if "mapping values" in problem:
        return msg(
            "A colon is not expected here. Check the indentation and the colon in the line above, "
            "or put the text in quotes."
        ), line
    if "block" in context and starts_line:
        return msg(
            "This line does not line up with those above it. Check its indentation and its dash."
        ), line
    return msg(
        "This line cannot be read as YAML. If it holds text with quotes or special characters, "
        "put the whole text in single quotes."
    ), line
