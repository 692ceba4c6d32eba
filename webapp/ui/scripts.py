"""Modules that are always used together travel as one.

Over a classroom's HTTP/1.1 a browser fetches six files at a time, so even preloaded modules queue up.
"""

import re
from collections import defaultdict
from pathlib import Path

# What each module carries along, in the order in which it runs. They share one scope.
CARRIED = {
    "page.js": ("notice.js", "taps.js"),
    "board.js": ("motion.js", "queue.js", "moving.js", "player.js", "tray.js"),
    "questions.js": ("next.js",),
}
_CARRIER = {name: carrier for carrier, names in CARRIED.items() for name in names}
_IMPORT = re.compile(r'^import (?:\{(.*)\} from )?"\./(.*)";$', re.MULTILINE)


def joined(module: Path) -> str:
    """The module behind those that it carries, importing from carriers alone."""
    parts = (*CARRIED.get(module.name, ()), module.name)
    source = "".join(module.with_name(name).read_text(encoding="utf-8") for name in parts)
    imports: dict[str, set[str]] = defaultdict(set)
    for names, origin in _IMPORT.findall(source):
        if origin not in parts:
            imports[_CARRIER.get(origin, origin)].update(names.replace(",", " ").split())
    lines = (f'import {{{",".join(sorted(names))}}} from "./{origin}";' for origin, names in imports.items())
    return "".join(lines) + _IMPORT.sub("", source)
