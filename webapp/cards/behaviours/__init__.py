"""What each card does, by its English name. Shared code names no card."""

from . import answers, changes, monsters, removals, summons

BEHAVIOURS = {
    name: behaviour
    for module in (answers, changes, monsters, removals, summons)
    for name, behaviour in module.BEHAVIOURS.items()
}
