"""The one board that every page shares: how it is drawn, and how its moves reach the server."""

from flask import Flask

from webapp import wording
from webapp.cards import card_name
from webapp.quiz import kinds
from webapp.ui.sources import backing, credit_for, era_name, ruling_title

from .actions import Action, read_action
from .attack import AttackView
from .chains import chain_view
from .drops import drop_zones, dropped_effect
from .emblems import emblem
from .faces import EffectFace, Highlight, MonsterFace, monster_face, tray_face
from .field import Field, field_at, field_of
from .goal import goal_highlights, goal_signs
from .lettering import lettering
from .menus import Menu, monster_menu, stated_effect
from .player import player_frames
from .remembering import remembered

__all__ = [
    "Action",
    "AttackView",
    "EffectFace",
    "Field",
    "Highlight",
    "Menu",
    "MonsterFace",
    "chain_view",
    "drop_zones",
    "dropped_effect",
    "field_at",
    "field_of",
    "goal_highlights",
    "init_app",
    "monster_face",
    "monster_menu",
    "player_frames",
    "read_action",
    "stated_effect",
    "tray_face",
]


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(
        wording=wording,
        backing=backing,
        credit_for=credit_for,
        era_name=era_name,
        ruling_title=ruling_title,
        card_name=card_name,
        kinds=kinds.KINDS,
        rules_label=kinds.rules_label,
        emblem=emblem,
        goal_signs=goal_signs,
        lettering=lettering,
    )
    app.jinja_env.filters["remembered"] = remembered
