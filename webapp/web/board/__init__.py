"""The one board that every page shares: how it is drawn, and how its moves reach the server."""

from flask import Flask

from webapp import wording
from webapp.cards import card_name
from webapp.quiz import kinds

from .actions import Action, read_action
from .chains import chain_view
from .drops import drop_zones, dropped_effect
from .faces import effect_face, monster_face, tray_face
from .field import Field, field_at, field_of, fill_zones
from .menus import Menu, monster_menu, stated_effect
from .parts import cached, render_parts
from .player import player_frames

__all__ = [
    "Action",
    "Field",
    "Menu",
    "chain_view",
    "drop_zones",
    "dropped_effect",
    "effect_face",
    "field_at",
    "field_of",
    "init_app",
    "monster_face",
    "monster_menu",
    "player_frames",
    "read_action",
    "render_parts",
    "stated_effect",
    "tray_face",
]


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(
        wording=wording, card_name=card_name, tray_face=tray_face, cached=cached, kind_names=kinds.NAMES
    )
    app.jinja_env.filters.update(trait_name=wording.TRAIT_NAMES.get, fill_zones=fill_zones)
