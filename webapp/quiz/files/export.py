"""Documents as text that reads back to the same document."""

import hashlib
import json
import re
from typing import Any

import yaml

from .problems import Document
from .tree import MAX_FILE_BYTES

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_TAG = "tag:yaml.org,2002:"
# Keys whose value, or each item of whose list, is written on one line.
_INLINE = frozenset({"lp", "attack", "goal", "expect", "allow", "intent"})
_INLINE_ITEMS = frozenset({"attacker", "defender", "tray", "hand", "cost", "effects"})
_TYPES = {bool: "bool", int: "int", float: "float", type(None): "null"}
# Outside quotes, the reader may take these for slips and turn them into plain spaces.
_ODD_SPACE = re.compile(r"[^\S \n]")
_NO_WRAPPING = 2**30


def to_yaml(document: Document) -> str:
    text: str = yaml.serialize(_node(document), Dumper=_DUMPER, allow_unicode=True, width=_NO_WRAPPING)
    # Questions are the only list at the margin, and read better with a blank line between them.
    head, *questions = text.split("\n- ")
    return head + "".join(("\n\n- " if index else "\n- ") + part for index, part in enumerate(questions))


def _node(value: Any, key: str = "", inline: bool = False) -> yaml.Node:
    inline = inline or key in _INLINE
    if isinstance(value, dict):
        pairs = [(_node(name), _node(inner, name, inline)) for name, inner in value.items()]
        return yaml.MappingNode(_TAG + "map", pairs, flow_style=inline)
    if isinstance(value, list | tuple):
        items = [_node(item, inline=inline or key in _INLINE_ITEMS) for item in value]
        return yaml.SequenceNode(_TAG + "seq", items, flow_style=inline)
    if isinstance(value, str):
        style = '"' if _ODD_SPACE.search(value) else "|" if "\n" in value else None
        return yaml.ScalarNode(_TAG + "str", value, style=style)
    return yaml.ScalarNode(_TAG + _TYPES[type(value)], json.dumps(value))


def to_json(document: Document) -> str:
    text = json.dumps(document, ensure_ascii=False, indent=2) + "\n"
    # Indentation must not make a large set too large to import again.
    return text if len(text.encode()) <= MAX_FILE_BYTES else _compact(document, sort_keys=False)


def content_hash(document: Document) -> str:
    """64 hex digits that change with the content, and not with the order of keys."""
    return hashlib.sha256(_compact(document, sort_keys=True).encode(errors="surrogatepass")).hexdigest()


def _compact(document: Document, sort_keys: bool) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"), sort_keys=sort_keys)
