"""What there is to say about the attack in progress."""

from dataclasses import dataclass
from typing import NamedTuple

from webapp import wording
from webapp.cards import EffectCard, find_effect
from webapp.engine import RULES, State, battle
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
        return wording.disagreements(self.game.ruling, self.game.names)

    @property
    def at_a_tournament(self) -> Text | None:
        """What today's tournament rules say, if that is something else."""
        views = wording.disagreements(self.game.ruling, self.game.names, ["tournament"])
        return views[0][1] if views else None

    @property
    def in_other_formats(self) -> list[tuple[Text, Text]]:
        others = [rules for rules in RULES if rules != "tournament"]
        return wording.disagreements(self.game.ruling, self.game.names, others)

    @property
    def battle(self) -> Text | None:
        game = self.game.ready_to_fight
        result = battle(game.ruling.state)
        return result and joined((wording.battle_text(result, self.game.names), *battle_caveats(game)))

    @property
    def responses(self) -> list[ResponseCard]:
        known = filter(None, map(find_effect, _TYPICAL_RESPONSES))
        return [ResponseCard(card, self.game.obstacle(card, "defender")) for card in known]
