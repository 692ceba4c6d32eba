"""A monster's ATK in layers: its original ATK, an effect that sets it, and effects that add to it."""

from typing import NamedTuple

from webapp.engine import MAX_POINTS


class StartingAtk(NamedTuple):
    """What a monster has by itself, before any other card changes it."""

    original: int
    gained: int = 0  # by its own effect, or as the board states it
    set_to: int | None = None  # as Gorz's token has it


class AtkLayers(NamedTuple):
    """What has been applied to a monster's ATK since it was last face-down."""

    original: int | None = None
    set_to: int | None = None
    overridden: bool = False  # ATK has been set, so earlier gains no longer count
    added: int = 0
    lent: int = 0  # added for this battle only
    doubled_at: int | None = None  # what had been added when it was doubled for this battle

    def total(self, start: StartingAtk) -> int:
        """May be below 0, since a later gain first makes up for that."""
        if self.set_to is not None:
            base = self.set_to
        elif self.original is not None:
            base = self.original
        else:
            base = start.original if start.set_to is None else start.set_to
        base += 0 if self.overridden else start.gained
        doubling = 0 if self.doubled_at is None else base + self.doubled_at
        return base + self.added + self.lent + doubling

    def present(self, start: StartingAtk) -> int:
        return max(0, min(self.total(start), MAX_POINTS))

    def adding(self, points: int) -> "AtkLayers":
        return self._replace(added=self.added + points)

    def setting(self, points: int) -> "AtkLayers":
        return AtkLayers(self.original, points, overridden=True)

    def with_original(self, points: int) -> "AtkLayers":
        """A new original ATK replaces an ATK that was set, and keeps what was added since."""
        return self._replace(original=points, set_to=None)

    def after_battle(self) -> "AtkLayers":
        return self._replace(lent=0, doubled_at=None)


NO_LAYERS = AtkLayers()
