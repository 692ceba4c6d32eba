"""The one board that every page shares: how it is drawn, and how its moves reach the server."""

from .attack import AttackView
from .drops import drop_zones, dropped_effect
from .emblems import emblem
from .faces import EffectFace, Highlight, MonsterFace, monster_face, tray_face
from .field import Field, field_at, field_of
from .goal import goal_highlights, goal_signs
from .lettering import lettering
from .menus import Button, Menu, monster_menu
from .player import chain_view, player_frames

__all__ = [
    "AttackView",
    "Button",
    "EffectFace",
    "Field",
    "Highlight",
    "Menu",
    "MonsterFace",
    "chain_view",
    "drop_zones",
    "dropped_effect",
    "emblem",
    "field_at",
    "field_of",
    "goal_highlights",
    "goal_signs",
    "lettering",
    "monster_face",
    "monster_menu",
    "player_frames",
    "tray_face",
]
