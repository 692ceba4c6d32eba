"""The free board with all its tools, as the sandbox, the editor and a lesson's introduction show it."""

from . import undo
from .actions import MonsterForm, Reset, SandboxAction
from .panels import monster_form
from .round_trip import act, respond
from .tray import Tray
from .view import Notice, SandboxView, Site

__all__ = [
    "MonsterForm",
    "Notice",
    "Reset",
    "SandboxAction",
    "SandboxView",
    "Site",
    "Tray",
    "act",
    "monster_form",
    "respond",
    "undo",
]
