"""One game under every page: a set-up, its steps and an open chain, changed only by `Game.play`."""

from .by_hand import possible_effects
from .codec import game_data, game_fields, read_fields, read_game
from .game import Game
from .moves import (
    Activate,
    AddLink,
    ByHand,
    ChainEdit,
    Declare,
    EditLink,
    GameMove,
    IllegalMove,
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
    "ChainEdit",
    "Declare",
    "EditLink",
    "Game",
    "GameMove",
    "IllegalMove",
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
    "game_data",
    "game_fields",
    "monsters_in",
    "possible_effects",
    "read_fields",
    "read_game",
]
