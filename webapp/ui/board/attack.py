"""What there is to say about the attack in progress."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from webapp import wording
from webapp.cards import EffectCard, find_effect
from webapp.engine import RULES, Difference, Rules, State, battle, differences
from webapp.game import Game
from webapp.game.caveats import battle_caveats
from webapp.i18n import Text, joined

# One card for each kind of moment, to show what can still answer the attack.
_TYPICAL_RESPONSES = ("Mirror Force", "Magic Cylinder", "Shift", "Book of Moon", "Shrink")


class ResponseCard(NamedTuple):
    card: EffectCard
    obstacle: Text | None


@dataclass(frozen=True)
class AttackView:
    game: Game  # with a declared attack

    @property
    def state(self) -> State:
        return self.game.ruling.state

    @property
    def reasons(self) -> tuple[Text, ...]:
        caveats = battle_caveats(self.game) if self.state.fought and not self.game.in_main_phase_2 else ()
        return (*wording.explain_last_step(self.game.ruling, self.game.names), *caveats)

    @property
    def reasons_by_weight(self) -> list[Text]:
        """The one that decides the verdict first."""
        ruling = self.game.ruling
        decisive = wording.explain(ruling, self.game.names)[:1] if ruling.decided_at is not None else ()
        return sorted(self.reasons, key=lambda reason: reason not in decisive)

    @property
    def differences(self) -> list[tuple[Text, Text]]:
        return self._views(RULES)

    @property
    def at_a_tournament(self) -> Text | None:
        """What today's tournament rules say, if that is something else."""
        views = self._views(["tournament"])
        return views[0][1] if views else None

    @property
    def in_other_formats(self) -> list[tuple[Text, Text]]:
        return self._views([rules for rules in RULES if rules != "tournament"])

    def _views(self, among: Collection[Rules]) -> list[tuple[Text, Text]]:
        others = (other for other in self._other_rulings if other.rules in among)
        return wording.views_of(others, self.game.ruling, self.game.names)

    @cached_property
    def _other_rulings(self) -> tuple[Difference, ...]:
        """Kept, since each plays the whole game again."""
        return differences(self.game.ruling, whole_phase=True)

    @property
    def battle(self) -> Text | None:
        game = self.game.ready_to_fight
        result = battle(game.ruling.state)
        return result and joined((wording.battle_text(result, self.game.names), *battle_caveats(game)))

    @property
    def responses(self) -> list[ResponseCard]:
        known = filter(None, map(find_effect, _TYPICAL_RESPONSES))
        return [ResponseCard(card, self.game.obstacle(card, "defender")) for card in known]
