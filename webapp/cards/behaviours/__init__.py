"""What each card does, by its English name. Shared code names no card."""

from . import answers, changes, duelists, hand_effects, monsters, negations, removals, summons, sweeps, tricks

_MODULES = (answers, changes, duelists, hand_effects, monsters, negations, removals, summons, sweeps, tricks)
BEHAVIOURS = {name: behaviour for module in _MODULES for name, behaviour in module.BEHAVIOURS.items()}
