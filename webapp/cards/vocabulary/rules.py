"""What goes on applying: once a card has resolved, or as the continuous effect of a face-up monster."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, ClassVar, Literal

from webapp.engine import Battle, Monster, Side, Trait
from webapp.i18n import Text, msg

from ..activation import Activation
from ..atk import StartingAtk
from ..printed import find_monster
from .actions import CardAction
from .conditions import Condition
from .monsters import THIS, Monsters

if TYPE_CHECKING:
    from ..duel import Duel
    from ..resolution import Resolution

Fate = Literal["turned_down", "removed", "destroyed"]  # how a monster's stay ends
Moment = Literal["declaration", "damage_step", "phase_end"]


@dataclass(frozen=True)
class Rule(CardAction):
    """It applies to the monsters that the card selects, until their stay ends."""

    _: KW_ONLY
    to: Monsters | None = (
        None  # or else to all that fit, also later; `THIS` is the monster whose effect it is
    )
    while_: tuple[Condition, ...] = ()
    remembered: ClassVar[bool] = True

    @property
    def regardless(self) -> bool:
        return self.to == THIS

    def resolve(self, resolution: Resolution) -> bool:
        if self.to is None:
            for monster in resolution.monsters:
                resolution.keep(self, monster.id)
        elif self.to != THIS:
            resolution.keep(self)
        elif resolution.duel.face_up(resolution.use.source):
            resolution.keep(self, resolution.use.source)
        return True

    def applies(self, duel: Duel, by: Side, monster_id: str | None) -> bool:
        return all(condition.holds(duel, by, monster_id) for condition in self.while_)

    def grants(self, duel: Duel, by: Side, monster_id: str | None) -> list[tuple[str, Trait]]:
        """The traits that it gives now, each with its monster's id."""
        return []

    def survives(self, fate: Fate) -> bool:
        """Whether it goes on applying when its monster's stay ends in that way."""
        return False

    def battle_caveat(self, battle: Battle, monster_id: str | None, card: Text) -> Text | None:
        """What it would change about this battle, which the trainer decides by ATK and DEF alone."""
        return None

    def subject(self, selected: Text) -> Text:
        return selected if self.to is None else self.to.phrase(None)


@dataclass(frozen=True)
class Give(Rule):
    trait: Trait

    def grants(self, duel: Duel, by: Side, monster_id: str | None) -> list[tuple[str, Trait]]:
        if not self.applies(duel, by, monster_id):
            return []
        if self.to is None:
            return [(monster_id, self.trait)] if monster_id else []
        monsters = self.to.found(duel, by, monster_id)
        if self.to.min_level:
            # For a monster of unknown Level, the scenario's word counts.
            monsters += [m for m in duel.board.monsters if self.trait in m.traits and duel.lacks_level(m)]
        return [(monster.id, self.trait) for monster in monsters]

    def text(self, subject: Text) -> Text:
        monster = self.subject(subject)
        match self.trait:
            case "cannot_attack":
                return msg("Hold {monster}", monster=monster)
            case "cannot_declare":
                return msg("Bar further attack declarations")
            case "direct":
                return msg("Let {monster} attack directly", monster=monster)
            case "no_direct":
                return msg("Keep {monster} from attacking directly", monster=monster)
            case "must_attack":
                return msg("Force {monster} to attack", monster=monster)
            case "indestructible":
                return msg("Let {monster} survive battles", monster=monster)
            case "untargetable" | "unattackable":
                return msg("Keep attacks away from {monster}", monster=monster)
            case "attacks_in_defense":
                return msg("Let {monster} attack from defense position", monster=monster)
            case "attacks_all":
                return msg("Let {monster} attack each monster once", monster=monster)
            case "piercing":
                return msg("Let {monster} deal piercing damage", monster=monster)
            case "picks_target":
                return msg("Let the defender pick the attack targets")
        return msg("Let {monster} attack again", monster=monster)


@dataclass(frozen=True)
class Stated(Rule):
    """A trait under a condition that no board shows. It is the monster's own where a board states it."""

    trait: Trait


@dataclass(frozen=True)
class NegateEffects(Rule):
    def survives(self, fate: Fate) -> bool:
        # What the monster has put on the chain stays negated. See `Duel.negates_effect_of`.
        return fate != "turned_down"

    def text(self, subject: Text) -> Text:
        return msg("Switch off {monsters}", monsters=self.subject(subject))


@dataclass(frozen=True)
class NegateEffectsStillOn(NegateEffects):
    """It does nothing to a monster whose effects are negated already."""

    proviso: ClassVar[Text | None] = msg("That monster's effects must not be off already.")

    def works_on(self, duel: Duel, use: Activation, monster: Monster) -> bool:
        return not duel.silenced(monster.id)

    def resolve(self, resolution: Resolution) -> bool:
        resolution.monster_ids = [id_ for id_ in resolution.monster_ids if not resolution.duel.silenced(id_)]
        return super().resolve(resolution)


@dataclass(frozen=True)
class NegateTraps(Rule):
    """All others on the field: those that resolve from now on, and those that are face-up."""

    def resolve(self, resolution: Resolution) -> bool:
        resolution.keep(self)
        if any(map(resolution.duel.is_trap, resolution.duel.board.monsters)):
            resolution.assume(msg("What it does to a Trap Monster is not played."))
        return True

    def text(self, subject: Text) -> Text:
        return msg("Negate all other Traps on the field")


@dataclass(frozen=True)
class Protection(Rule):
    """Against the other player's cards."""

    by_anyone: bool = False  # against its own player's too


@dataclass(frozen=True)
class Unaffected(Rule):
    """By other Spells and Traps. What one has done to it before stays, unless that card must stay too."""

    def text(self, subject: Text) -> Text:
        return msg("Make {monster} unaffected by other Spells and Traps", monster=self.subject(subject))


@dataclass(frozen=True)
class CannotBeTargeted(Protection):
    def text(self, subject: Text) -> Text:
        return msg("Shield {monster}", monster=subject)


@dataclass(frozen=True)
class CannotBeDestroyed(Protection):
    def text(self, subject: Text) -> Text:
        return msg("Shield {monster} from destruction", monster=subject)


@dataclass(frozen=True)
class CannotChangePosition(Rule):
    """By its player's own choice. Cards can still turn it."""

    def text(self, subject: Text) -> Text:
        return msg("Keep {monster} in position", monster=subject)


@dataclass(frozen=True)
class BanishOnLeaving(Rule):
    def text(self, subject: Text) -> Text:
        return msg("Banish {monster} when it leaves", monster=subject)


@dataclass(frozen=True)
class Bond(Rule):
    """The monster is destroyed when this Continuous Trap leaves."""

    both_ways: bool = False  # the trap goes whenever the monster does, and not only if that is destroyed

    def text(self, subject: Text) -> Text:
        return msg("Destroy {monster} when this card leaves", monster=subject)


@dataclass(frozen=True)
class Later(Rule):
    """The action is done once, by itself, when that moment comes."""

    moment: Moment
    action: CardAction
    mode: str  # of the link that it then makes; begins with "due/"

    def resolve(self, resolution: Resolution) -> bool:
        if not (resolution.use.ability.on or resolution.monster_ids):
            resolution.keep(self)
        return super().resolve(resolution)

    def survives(self, fate: Fate) -> bool:
        return fate == "turned_down" and self.moment == "phase_end"

    def battle_caveat(self, battle: Battle, monster_id: str | None, card: Text) -> Text | None:
        if self.moment != "damage_step" or monster_id != battle.attacker.id:
            return None
        return msg(
            "{card} doubles the attacker's ATK in the Damage Step; that is not counted here.", card=card
        )

    def text(self, subject: Text) -> Text:
        action = self.action.text(subject)
        match self.moment:
            case "declaration":
                return msg("At the next declaration: {action}", action=action)
            case "damage_step":
                return msg("In the next Damage Step: {action}", action=action)
        return msg("When the Battle Phase ends: {action}", action=action)


@dataclass(frozen=True)
class DamageWhenDestroyed(Rule):
    """To the player who controlled it."""

    points: int

    def battle_caveat(self, battle: Battle, monster_id: str | None, card: Text) -> Text | None:
        if all(monster.id != monster_id for monster in battle.destroyed):
            return None
        return msg(
            "On top of that, {card} costs its player {lp} LP when it is destroyed.", card=card, lp=self.points
        )


@dataclass(frozen=True)
class OwnAtk(Rule):
    """A monster's own effect on its ATK, which a board has already counted in."""

    def applied_to(self, start: StartingAtk, duel: Duel, arrived: Monster) -> StartingAtk:
        raise NotImplementedError


@dataclass(frozen=True)
class GainsAtk(OwnAtk):
    """All the ATK that it arrives with beyond its printed ATK."""

    continuous: bool  # then its DEF too, and both come back when its effects do

    def applied_to(self, start: StartingAtk, duel: Duel, arrived: Monster) -> StartingAtk:
        is_off = duel.silenced(arrived.id) if self.continuous else arrived.id in duel.own_atk_ended
        return start._replace(gained=min(start.gained, 0)) if is_off else start


@dataclass(frozen=True)
class ArrivesWith(OwnAtk):
    """Another original ATK and Level when it is Special Summoned, until it is negated or turned face-down."""

    atk: int
    level: int

    def special_summoned(self, monster: Monster) -> Monster:
        card = find_monster(monster.name)
        as_printed = card and (monster.atk, monster.level) == (card.atk, card.level)
        return monster._replace(atk=self.atk, level=self.level) if as_printed else monster

    def applied_to(self, start: StartingAtk, duel: Duel, arrived: Monster) -> StartingAtk:
        if arrived.level != self.level:
            return start
        original = start.original if arrived.id in duel.own_atk_ended else self.atk
        return StartingAtk(original, (arrived.atk or 0) - self.atk)
