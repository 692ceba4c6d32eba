"""One game under every page: a set-up, its steps and an open chain, changed only by `Game.play`."""

from .by_hand import phase_effects, possible_effects
from .codec import game_data, game_fields, read_fields, read_game
from .game import Game
from .history import follows_a_battle, is_automatic, is_due, reveals_target
from .main_phase import main_phase_move
from .moves import (
    Activate,
    AddLink,
    ByHand,
    ChangePosition,
    Declare,
    EditLink,
    EnterMainPhase2,
    GameMove,
    IllegalMove,
    LayFaceUp,
    MergeLinks,
    Offer,
    OpenChain,
    RemoveLink,
    RemoveStep,
    ReopenChain,
    ResolveChain,
    SwapLinks,
    SwitchRules,
)
from .names import Names, monsters_in

__all__ = [
    "Activate",
    "AddLink",
    "ByHand",
    "ChangePosition",
    "Declare",
    "EditLink",
    "EnterMainPhase2",
    "Game",
    "GameMove",
    "IllegalMove",
    "LayFaceUp",
    "MergeLinks",
    "Names",
    "Offer",
    "OpenChain",
    "RemoveLink",
    "RemoveStep",
    "ReopenChain",
    "ResolveChain",
    "SwapLinks",
    "SwitchRules",
    "follows_a_battle",
    "game_data",
    "game_fields",
    "is_automatic",
    "is_due",
    "main_phase_move",
    "monsters_in",
    "phase_effects",
    "possible_effects",
    "read_fields",
    "read_game",
    "reveals_target",
]
