"""When a card can be activated."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal

from webapp.engine import Leave, Window
from webapp.i18n import Text, joined, msg

from ..activation import Activation, ChainLink
from ..printed import find_monster
from .monsters import Monsters

if TYPE_CHECKING:
    from ..duel import Departure, Duel

# The parts of the Damage Step, in order. "damage" is right after damage calculation, when the battle's loser
# is still on the field; it leaves at the "end". Links of different parts never share a chain.
Stage = Literal["before_calculation", "calculation", "damage", "end", "over"]


@dataclass(frozen=True)
class Timing:
    """Whenever the Spell Speed allows."""

    window: ClassVar[Window | None] = None
    stage: ClassVar[Stage | None] = None

    def is_now(self, duel: Duel, use: Activation) -> bool:
        """Whether the moment has come, given that its window is open."""
        return True

    def occasions(self, duel: Duel, use: Activation) -> int:
        """How many copies that are off the field may put this trigger on one chain."""
        return 1

    def text(self, card: Text) -> Text | None:
        """The timing as a sentence, for the card's summary."""
        return None

    def refusal(self, duel: Duel, use: Activation) -> Text:
        return self.text(use.card.name) or msg("{card} cannot be activated now.", card=use.card.name)


@dataclass(frozen=True)
class AttackDeclared(Timing):
    by: Literal["opponent", "anyone", "this"] = "opponent"
    direct: bool = False
    window: ClassVar[Window | None] = "attack_declared"

    def is_now(self, duel: Duel, use: Activation) -> bool:
        if self.by == "this":
            return duel.attacking == use.source
        defends = self.by == "anyone" or use.by == "defender"
        return defends and (not self.direct or duel.state.target == "direct")

    def text(self, card: Text) -> Text:
        if self.by == "this":
            return msg("{card} acts when it declares an attack.", card=card)
        if self.direct:
            return msg("{card} answers only a direct attack.", card=card)
        return msg("{card} answers an attack declaration.", card=card)

    def refusal(self, duel: Duel, use: Activation) -> Text:
        if self.by == "opponent" and use.by != "defender":
            return msg("{card} is for the player who is attacked.", card=use.card.name)
        return self.text(use.card.name)


@dataclass(frozen=True)
class Attacked(Timing):
    """One of its player's monsters has just been chosen as the attack target, in a replay too."""

    which: Monsters
    window: ClassVar[Window | None] = "targeted"

    def is_now(self, duel: Duel, use: Activation) -> bool:
        found = self.which.found(duel, use.by, use.source)
        return use.by == "defender" and any(monster.id == duel.state.target for monster in found)

    def text(self, card: Text) -> Text:
        if self.which.role != "this":
            return msg(
                "{card} needs {monsters} as the attack target.", card=card, monsters=self.which.phrase()
            )
        if self.which.position == "attack":
            return msg("{card} must be in attack position and the attack target.", card=card)
        return msg("{card} must be face-up and the attack target.", card=card)


@dataclass(frozen=True)
class AfterSummon(Timing):
    by_opponent: bool = False

    def is_now(self, duel: Duel, use: Activation) -> bool:
        return any(summon.side != use.by or not self.by_opponent for summon in duel.just_summoned)

    def text(self, card: Text) -> Text:
        if self.by_opponent:
            return msg("{card} answers a summon by the other player.", card=card)
        return msg("{card} answers a summon.", card=card)

    def refusal(self, duel: Duel, use: Activation) -> Text:
        if duel.just_summoned:
            return self.text(use.card.name)
        return msg("{card} answers a summon, and the last thing to happen was not one.", card=use.card.name)


@dataclass(frozen=True)
class AttackNegated(Timing):
    def is_now(self, duel: Duel, use: Activation) -> bool:
        return duel.just_negated

    def text(self, card: Text) -> Text:
        return msg(
            "{card} needs an attack to have just been negated, as the last thing to happen.", card=card
        )


@dataclass(frozen=True)
class AfterMonsterEffect(Timing):
    def is_now(self, duel: Duel, use: Activation) -> bool:
        return any(by == use.opponent and use.source in there for by, there in duel.just_used_monsters)

    def refusal(self, duel: Duel, use: Activation) -> Text:
        if any(by == use.opponent for by, _ in duel.just_used_monsters):
            return msg("{card} came too late: that monster effect had already resolved.", card=use.card.name)
        return self.text(use.card.name)

    def text(self, card: Text) -> Text:
        return msg(
            "{card} acts right after a chain in which the other player used a monster effect.", card=card
        )


@dataclass(frozen=True)
class Chained(Timing):
    """Directly to the last link. One made by hand is taken to be the kind of card that is needed."""

    to: Literal[
        "spell",
        "trap",
        "spell_or_trap",
        "monster",
        "card_or_monster",
        "destruction",
        "summoning",
        "opponent",
        "anything",
    ]

    def is_now(self, duel: Duel, use: Activation) -> bool:
        if not duel.chain:
            return False
        last = duel.chain[-1]
        if self.to == "opponent":
            return last.link.by == use.opponent
        if self.to == "destruction":
            return _would_destroy(duel, last)
        if self.to == "summoning":
            return last.ability is None or last.ability.summons
        if self.to == "anything":
            return True
        if self.to == "card_or_monster":
            return last.ability is None or last.ability.frame == "effect" or last.is_spell_or_trap_on_field
        if self.to == "monster":
            return last.ability is None or last.ability.frame == "effect"
        if last.ability is None:
            return not find_monster(last.link.card)
        return last.is_spell_or_trap_on_field and self.to in ("spell_or_trap", last.ability.frame)

    def text(self, card: Text) -> Text:
        match self.to:
            case "spell":
                return msg("{card} negates a Spell only when chained directly to it.", card=card)
            case "trap":
                return msg("{card} must be chained directly to the activation of a Trap.", card=card)
            case "monster":
                return msg("{card} must be chained directly to a monster's effect.", card=card)
            case "card_or_monster":
                return msg(
                    "{card} must be chained directly to a Spell, a Trap or a monster's effect.", card=card
                )
            case "anything":
                return msg("{card} must be chained directly to a card or effect.", card=card)
            case "spell_or_trap":
                return msg("{card} must be chained directly to the activation of a Spell or Trap.", card=card)
            case "summoning":
                return msg("{card} must be chained directly to an effect that summons.", card=card)
            case "destruction":
                return msg(
                    "{card} must be chained directly to an effect that would destroy a card.", card=card
                )
        return msg(
            "{card} must be chained directly to a card or effect of the other player. "
            "An attack declaration is neither.",
            card=card,
        )


def _would_destroy(duel: Duel, last: ChainLink) -> bool:
    if last.ability is None:
        # A link made by hand shows nothing of a Spell or Trap that it destroys.
        effects = last.link.effects
        return not effects or any(isinstance(e, Leave) and e.to == "graveyard" for e in effects)
    if last.ability.negates != "activation":
        return bool(last.ability.destroys)
    below = duel.chain[-2].activation if len(duel.chain) > 1 else None
    if below and below.ability.frame != "effect":
        # Today, a Spell or Trap whose activation is negated does not count as being on the field.
        return duel.state.rules == "edison" and last.ability.frame == "effect"
    return below is None or duel.board.find(below.source) is not None


@dataclass(frozen=True)
class BeforeCalculation(Timing):
    stage: ClassVar[Stage | None] = "before_calculation"

    def is_now(self, duel: Duel, use: Activation) -> bool:
        return duel.state.in_damage_step and duel.attacking is not None

    def text(self, card: Text) -> Text:
        return msg("{card} works only in the Damage Step, before damage calculation.", card=card)


@dataclass(frozen=True)
class AnyCalculation(BeforeCalculation):
    stage: ClassVar[Stage | None] = "calculation"

    def text(self, card: Text) -> Text:
        return msg("{card} works only during damage calculation.", card=card)


@dataclass(frozen=True)
class DuringCalculation(Timing):
    """Of this monster's battle."""

    stage: ClassVar[Stage | None] = "calculation"

    def is_now(self, duel: Duel, use: Activation) -> bool:
        own = duel.foe_of(use.opponent)
        return duel.state.in_damage_step and own is not None and own.id == use.source

    def text(self, card: Text) -> Text:
        return msg("{card} gains ATK only in the Damage Step of its battle with a monster.", card=card)


@dataclass(frozen=True)
class BattleDamage(Timing):
    """Its player has just taken some."""

    direct: bool = False
    stage: ClassVar[Stage | None] = "damage"

    def is_now(self, duel: Duel, use: Activation) -> bool:
        battle = duel.just_fought
        hit = battle and battle.damage_to == use.by and not (self.direct and battle.target)
        return bool(hit) and duel.stage == "damage"

    def text(self, card: Text) -> Text:
        if self.direct:
            return msg("{card} comes right after a direct attack has dealt damage to its player.", card=card)
        return msg("{card} comes right after its player has taken battle damage.", card=card)

    def refusal(self, duel: Duel, use: Activation) -> Text:
        too_early = msg("It is too early while the attack is under way, so it causes no replay.")
        return joined((self.text(use.card.name), too_early)) if duel.attacking else self.text(use.card.name)


@dataclass(frozen=True)
class DestroysByAttack(Timing):
    stage: ClassVar[Stage | None] = "end"

    def is_now(self, duel: Duel, use: Activation) -> bool:
        battle = duel.just_fought
        won = battle and battle.attacker.id == use.source and battle.target in battle.destroyed
        return bool(won) and duel.stage != "over"

    def text(self, card: Text) -> Text:
        return msg("{card} acts right after its attack has destroyed a monster.", card=card)


@dataclass(frozen=True)
class SentToGraveyard(Timing):
    """This monster, from the field."""

    by_opponent: bool = False  # and from its owner's side, where it had been summoned properly
    stage: ClassVar[Stage | None] = "end"

    def is_now(self, duel: Duel, use: Activation) -> bool:
        return self.occasions(duel, use) > 0

    def occasions(self, duel: Duel, use: Activation) -> int:
        return sum(self._is_meant(duel, use, gone) for gone in duel.just_left)

    def text(self, card: Text) -> Text:
        if self.by_opponent:
            return msg(
                "{card} strikes back right after the other player has sent it to the graveyard.", card=card
            )
        return msg("{card} acts right after it has gone from the field to the graveyard.", card=card)

    def _is_meant(self, duel: Duel, use: Activation, gone: Departure) -> bool:
        if (gone.owner, gone.place) != (use.by, "graveyard") or not use.card.is_(gone.monster):
            return False
        beaten = gone.side == use.by and gone.by != use.by and not duel.arrivals[gone.monster.id].fetched
        return beaten or not self.by_opponent


@dataclass(frozen=True)
class AllyDestroyed(Timing):
    which: Monsters
    stage: ClassVar[Stage | None] = "end"

    def is_now(self, duel: Duel, use: Activation) -> bool:
        return bool(self.losses(duel, use))

    def losses(self, duel: Duel, use: Activation) -> list[Departure]:
        lost = (gone for gone in duel.just_left if gone.destroyed and gone.side == use.by)
        return [gone for gone in lost if self.which.describes(duel, gone.monster)]

    def text(self, card: Text) -> Text:
        return msg(
            "{card} acts right after its player has lost {monsters}.", card=card, monsters=self.which.phrase()
        )


@dataclass(frozen=True)
class MainPhase(Timing):
    def is_now(self, duel: Duel, use: Activation) -> bool:
        return False

    def text(self, card: Text) -> Text:
        return msg("{card} works only in the Main Phase, whose effects the trainer does not play.", card=card)


ANY_TIME = Timing()
OPPONENT_ATTACKS = AttackDeclared()
