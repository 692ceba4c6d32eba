"""A position together with what the engine makes of it."""

from contextlib import suppress

from webapp import cards
from webapp.engine import Board, IllegalStep, Monster, Ruling, Summon, play
from webapp.i18n import msg
from webapp.wording import Names

from ..errors import Refused
from .position import Position


class Table:
    """Raises `IllegalStep` for a position that cannot arise."""

    def __init__(self, position: Position, earlier: Ruling | None = None) -> None:
        self.position = position
        self.ruling: Ruling | None = play(position.scenario, earlier) if position.attack else None
        self.board = self._movable_board()
        self._names: Names | None = None

    @property
    def names(self) -> Names:
        if self._names is None:
            self._names = Names(self.position.scenario, [summon.monster for summon in self._stacked_summons])
        return self._names

    def _movable_board(self) -> Board:
        """What can be moved now. Monsters that the open chain will bring are there already."""
        if self.ruling is None:
            return self.position.board
        if not self.position.stack:
            return self.ruling.state.board
        board = cards.after_costs(self.ruling, self.position.stack)
        for summon in self._stacked_summons:
            zone = summon.monster.zone if summon.monster.zone in board.free_zones(summon.side) else None
            with suppress(IllegalStep):
                board = board.add(summon.side, summon.monster._replace(zone=zone))
        return board

    @property
    def pending(self) -> list[str]:
        links = self.position.stack or ()
        return [e.monster.id for link in links for e in link.effects if isinstance(e, Summon)]

    def declared(self) -> Ruling:
        """The ruling, for an action that needs an attack."""
        if self.ruling is None:
            raise Refused(msg("Declare an attack first."))
        return self.ruling

    def with_new_id(self, monster: Monster) -> Monster:
        return monster._replace(id=cards.new_id(self.position.scenario, self.position.stack or ()))

    @property
    def _stacked_summons(self) -> list[Summon]:
        links = self.position.stack or ()
        return [e for link in links for e in link.cost + link.effects if isinstance(e, Summon)]
