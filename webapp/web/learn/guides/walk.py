"""How far someone has come in a guide, and what the page shows there."""

from dataclasses import dataclass
from functools import cached_property

from webapp.cards import find_effect
from webapp.engine import Choose, Summon, Verdict
from webapp.game import Activate, ByHand, Game, GameMove
from webapp.i18n import msg
from webapp.refusals import Refused
from webapp.ui.actions import Drop
from webapp.ui.board import (
    Action,
    EffectFace,
    Field,
    MonsterFace,
    drop_zones,
    dropped_effect,
    field_at,
    tray_face,
)
from webapp.ui.board.actions import garbled
from webapp.wording import options_in_order

from .script import ANY_OPTION, Guide, GuidedStep
from .terms import Term, terms_in


@dataclass(frozen=True)
class Walk:
    guide: Guide
    game: Game
    taken: str = ""  # a digit a step: which of its `ways` was played

    @classmethod
    def of(cls, guide: Guide, taken: str = "") -> "Walk":
        """It goes as far as `taken` makes sense, so that an outdated address still opens."""
        walk = cls(guide, guide.game)
        for digit in taken:
            way = {str(index): way for index, way in enumerate(walk.ways)}.get(digit)
            if way is None:
                break
            walk = walk.play(way)
        return walk

    @property
    def step(self) -> GuidedStep:
        return self.guide.steps[len(self.taken)]

    @cached_property
    def ways(self) -> list[GameMove]:
        """The moves that do what the line asks."""
        move = self.step.move
        if move == ANY_OPTION:
            return [Choose(option) for option in options_in_order(self.game.ruling.state)]
        if isinstance(move, ByHand) and isinstance(move.effect, Summon):
            side, monster = move.effect.side, move.effect.monster
            zones = (None, *self.game.board.free_zones(side))
            return [ByHand(Summon(side, monster._replace(zone=zone))) for zone in zones]
        return [move] if move else []

    def play(self, way: GameMove) -> "Walk":
        return Walk(self.guide, self.game.play(way), f"{self.taken}{self.ways.index(way)}")

    def after(self, action: Action) -> "Walk":
        """Raises `Refused` for any move but the one that the line asks for."""
        if action.do == "restart":
            return Walk.of(self.guide)
        if action.do not in ("drop", "choose", "press"):
            raise garbled()
        meant = self._meant(action)
        if meant is None or meant not in self.ways:
            raise Refused(msg("Not that move. {line}", line=self.step.line))
        return self.play(meant)

    def _meant(self, action: Action) -> GameMove | None:
        move = self.step.move
        if action.do == "choose":
            return Choose(action.text("option"))
        if action.do == "press":
            return move if self.step.button else None
        if self.drags.get(action.text("card")) != action.text("zone"):
            return None
        if isinstance(move, ByHand):
            return ByHand(dropped_effect(action.typed(Drop), self.game.board, [move.effect], self.game.names))
        targets = move.intent.targets if isinstance(move, Activate) else ()
        return None if targets and action.text("onto") not in ("", *targets) else move

    @cached_property
    def drags(self) -> dict[str, str]:
        """The card to drag, if there is one, with its zone."""
        move, board = self.step.move, self.game.board
        if isinstance(move, Activate):
            targets = move.intent.targets
            return {move.card: board.locate(targets[0])[0] if targets else move.by}
        return drop_zones(board, [move.effect]) if isinstance(move, ByHand) else {}

    @property
    def field(self) -> Field:
        game, move = self.game, self.step.move
        return field_at(
            game.ruling,
            game.names,
            reveal=True,
            zones=self.drags if any(map(game.board.find, self.drags)) else None,
            board=game.board,
            pending=game.pending,
            chain=game.chain,
            highlights=dict.fromkeys(move.intent.targets, "goal") if isinstance(move, Activate) else None,
        )

    @property
    def tray(self) -> list[MonsterFace | EffectFace]:
        move = self.step.move
        if isinstance(move, ByHand) and isinstance(move.effect, Summon):
            return [tray_face(move.effect.monster, move.effect.side)]
        names = (*self.step.too_late, *([move.card] if isinstance(move, Activate) else []))
        return [EffectFace(card, self.drags.get(name, "")) for name in names if (card := find_effect(name))]

    @property
    def verdict(self) -> Verdict | None:
        """None until a move has had its effect."""
        return self.game.ruling.verdict if self.taken and self.game.chain is None else None

    @property
    def options(self) -> list[str]:
        return [way.option for way in self.ways if isinstance(way, Choose)]

    @property
    def terms(self) -> tuple[list[Term], list[Term]]:
        return terms_in(self.step)
