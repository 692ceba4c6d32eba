"""What there is to say about the attack in progress, and about what may follow it."""

from dataclasses import dataclass
from typing import NamedTuple

from webapp import wording
from webapp.cards import EffectCard, find_effect
from webapp.engine import Monster, State, battle
from webapp.game import Game
from webapp.game.caveats import battle_caveats
from webapp.i18n import Text, joined, msg

from .menus import Button
from .refusals import reason_for

# One card for each kind of moment, to show what can still answer the attack.
_TYPICAL_RESPONSES = ("Mirror Force", "Magic Cylinder", "Shift", "Book of Moon", "Shrink")


class ResponseCard(NamedTuple):
    card: EffectCard
    obstacle: Text | None


class Prospect(NamedTuple):
    """What a monster of the turn player's may still do, while no attack is under way."""

    status: Text | None
    buttons: list[Button]


def prospect_of(game: Game, monster: Monster) -> Prospect:
    names = game.names
    if game.in_main_phase_2:
        if obstacle := game.turn_obstacle(monster.id):
            return Prospect(reason_for(obstacle, game), [])
        button = Button(msg("Change its position"), {"do": "change_position", "monster": monster.id})
        return Prospect(msg("{monster} may change its position.", monster=names.of(monster)), [button])
    attacks = [
        Button(
            msg("Attack directly") if target == "direct" else names[target],
            {"do": "declare", "by": monster.id, "target": target},
        )
        for target in game.targets_for(monster)
    ]
    if game.declared:
        return Prospect(wording.attack_status(game.ruling.state, monster, names), attacks)
    barred = game.attack_obstacle(monster)
    return Prospect(reason_for(barred, game) if barred else None, attacks)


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
    def prospects(self) -> list[Prospect]:
        """Those who can still do something come first, each group from the left."""
        monsters = sorted(self.game.board.attacker, key=lambda monster: monster.zone or 0)
        prospects = (prospect_of(self.game, monster) for monster in monsters)
        return sorted(prospects, key=lambda prospect: not prospect.buttons)

    @property
    def differences(self) -> list[tuple[Text, Text]]:
        return wording.disagreements(self.game.ruling, self.game.names)

    @property
    def battle(self) -> Text | None:
        result = battle(self.state)
        return result and joined((wording.battle_text(result, self.game.names), *battle_caveats(self.game)))

    @property
    def responses(self) -> list[ResponseCard]:
        known = filter(None, map(find_effect, _TYPICAL_RESPONSES))
        return [ResponseCard(card, self.game.obstacle(card, "defender")) for card in known]
