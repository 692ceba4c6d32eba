"""The picture on a card: its own, else its Type's. Each is a file, so a page loads only its own."""

import json
from pathlib import Path

from webapp.cards import find_effect, find_monster, folded
from webapp.ui.assets import asset

_EMBLEMS = json.loads(Path(__file__).with_name("emblems.json").read_text(encoding="utf-8"))
_BY_CARD, _BY_TYPE = (
    {folded(name): icon for name, icon in _EMBLEMS[group].items()} for group in ("cards", "types")
)


def emblem(name: str | None, monster_type: str | None = None, plain: str = "monster") -> str:
    """Its address. `plain` is `monster`, `spell`, `trap` or `effect`, for an unknown card."""
    return asset(emblem_file(name, monster_type, plain))


def emblem_file(name: str | None, monster_type: str | None = None, plain: str = "monster") -> str:
    """Its name among the static files."""
    monster = find_monster(name)
    card = monster or find_effect(name)
    own = _BY_CARD.get(folded((card.name.en if card else name) or ""))
    of_type = _BY_TYPE.get(folded(monster_type or (monster and monster.type) or ""))
    return f"vendor/game-icons/{own or of_type or _EMBLEMS['plain'][plain]}.svg"
