"""What a card does at once as it resolves."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal

from webapp import engine
from webapp.engine import Destination, Monster
from webapp.i18n import Text, msg, nmsg

from ..activation import Activation, Namer, Refusal
from ..printed import card_name, monster_name
from .selections import Target

if TYPE_CHECKING:
    from ..duel import Duel
    from ..resolution import Resolution

Excluded = Literal["token", "link", "extra_deck"]


@dataclass(frozen=True)
class CardAction:
    """One primitive effect. It is done to what the card selects, unless it needs no such thing."""

    excludes: ClassVar[tuple[Excluded, ...]] = ()  # monsters that it cannot be done to
    remembered: ClassVar[bool] = False  # it leaves something behind that the link's effects do not show
    proviso: ClassVar[Text | None] = None  # what `works_on` asks of a monster
    turns_face_down: ClassVar[bool] = False  # so a monster that it takes off the board is a Set Trap

    @property
    def regardless(self) -> bool:
        """Whether it happens even if what the card selected is lost."""
        return False

    def works_on(self, duel: Duel, use: Activation, monster: Monster) -> bool:
        return True

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        """Each way to make the decisions that it needs, once the cost is paid. Raises `Refusal`."""
        return [use]

    def resolve(self, resolution: Resolution) -> bool:
        """Whether it worked, so that the card's next action follows."""
        raise NotImplementedError

    def text(self, subject: Text) -> Text:
        """As a command, which German must be able to follow with the subject in the accusative."""
        raise NotImplementedError

    def label(self, subject: Text, duel: Duel, use: Activation, name: Namer) -> Text:
        """The same for one activation, with what its player has decided."""
        return self.text(subject)


@dataclass(frozen=True)
class Removal(CardAction):
    to: ClassVar[Destination] = "graveyard"

    def resolve(self, resolution: Resolution) -> bool:
        self.remove_monsters(resolution)
        for card in resolution.spells_and_traps:
            card.remove(resolution)
        return bool(resolution.removed or resolution.spells_and_traps)

    def remove_monsters(self, resolution: Resolution) -> None:
        for monster in resolution.monsters:
            resolution.do(engine.Leave(monster.id, self.to))


@dataclass(frozen=True)
class Destroy(Removal):
    and_banish: bool = False

    def remove_monsters(self, resolution: Resolution) -> None:
        resolution.destroy(resolution.monsters, banishing=self.and_banish)

    def text(self, subject: Text) -> Text:
        return (
            msg("Destroy and banish {card}", card=subject)
            if self.and_banish
            else msg("Destroy {card}", card=subject)
        )


@dataclass(frozen=True)
class Banish(Removal):
    to: ClassVar[Destination] = "banished"

    def text(self, subject: Text) -> Text:
        return msg("Banish {monster}", monster=subject)


@dataclass(frozen=True)
class BanishFaceDown(Banish):
    excludes: ClassVar[tuple[Excluded, ...]] = ("token",)


@dataclass(frozen=True)
class ReturnToHand(Removal):
    to: ClassVar[Destination] = "hand"

    def text(self, subject: Text) -> Text:
        return msg("Return {monster} to the hand", monster=subject)


@dataclass(frozen=True)
class ShuffleIntoDeck(Removal):
    to: ClassVar[Destination] = "deck"

    def text(self, subject: Text) -> Text:
        return msg("Shuffle {monster} into the Deck", monster=subject)


@dataclass(frozen=True)
class ReturnToDeck(ShuffleIntoDeck):
    """Shuffled in or not."""

    def text(self, subject: Text) -> Text:
        return msg("Return {monster} to the Deck", monster=subject)


@dataclass(frozen=True)
class SendToGraveyard(Removal):
    def text(self, subject: Text) -> Text:
        return msg("Send {monster} to the graveyard", monster=subject)


@dataclass(frozen=True)
class TurnFaceDown(CardAction):
    excludes: ClassVar[tuple[Excluded, ...]] = ("token", "link")
    turns_face_down: ClassVar[bool] = True

    def resolve(self, resolution: Resolution) -> bool:
        for monster in resolution.monsters:
            resolution.do(engine.Turn(monster.id, "set"))
        return True

    def text(self, subject: Text) -> Text:
        return msg("Turn {monster} face-down", monster=subject)


@dataclass(frozen=True)
class ChangePosition(CardAction):
    """From attack to defense position, or back."""

    excludes: ClassVar[tuple[Excluded, ...]] = ("link",)

    def resolve(self, resolution: Resolution) -> bool:
        for monster in resolution.monsters:
            resolution.do(engine.Turn(monster.id, "defense" if monster.position == "attack" else "attack"))
        return True

    def text(self, subject: Text) -> Text:
        return msg("Turn {monster}", monster=subject)


@dataclass(frozen=True)
class TurnToDefense(CardAction):
    excludes: ClassVar[tuple[Excluded, ...]] = ("link",)

    def resolve(self, resolution: Resolution) -> bool:
        for monster in resolution.monsters:
            resolution.do(engine.Turn(monster.id, "defense"))
        return True

    def text(self, subject: Text) -> Text:
        return msg("Turn {monster} to defense position", monster=subject)


@dataclass(frozen=True)
class TurnToAttack(CardAction):
    def resolve(self, resolution: Resolution) -> bool:
        for monster in resolution.monsters:
            if monster.position != "attack":
                resolution.do(engine.Turn(monster.id, "attack"))
        return True

    def text(self, subject: Text) -> Text:
        return msg("Turn {monster} to attack position", monster=subject)


@dataclass(frozen=True)
class TakeControl(CardAction):
    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        if not duel.room(use.by):
            raise no_room(use)
        return [use]

    def resolve(self, resolution: Resolution) -> bool:
        theirs = [m for m in resolution.monsters if resolution.duel.on(resolution.use.opponent, m.id)]
        resolution.monster_ids = [m.id for m in theirs if resolution.change_control(m)]
        return bool(resolution.monster_ids)

    def text(self, subject: Text) -> Text:
        return msg("Take {monster}", monster=subject)


@dataclass(frozen=True)
class GiveControl(CardAction):
    def resolve(self, resolution: Resolution) -> bool:
        for monster in resolution.monsters:
            if resolution.duel.on(resolution.use.by, monster.id):
                resolution.change_control(monster)
        return True

    def text(self, subject: Text) -> Text:
        return msg("Hand {monster} to the other player", monster=subject)


@dataclass(frozen=True)
class AtkChange(CardAction):
    """A card with one of these may be activated in the Damage Step."""

    remembered: ClassVar[bool] = True


@dataclass(frozen=True)
class AddAtk(AtkChange):
    points: int | Literal["foe"]  # "foe": as many as the monster that it battles has
    this_battle_only: bool = False

    def amount(self, duel: Duel, use: Activation) -> int:
        if self.points != "foe":
            return self.points
        foe = duel.foe_of(use.by)
        return foe.atk or 0 if foe else 0

    def resolve(self, resolution: Resolution) -> bool:
        points = self.amount(resolution.duel, resolution.use)
        for monster in resolution.monsters if points else ():
            layers = resolution.layers(monster)
            lending = layers._replace(lent=layers.lent + points)
            resolution.change_atk(monster, lending if self.this_battle_only else layers.adding(points))
        return True

    def text(self, subject: Text) -> Text:
        if self.points == "foe":
            return msg("Give {monster} the ATK of its foe", monster=subject)
        if self.points < 0:
            return msg("Take {points} ATK from {monster}", monster=subject, points=-self.points)
        return msg("Give {monster} {points} ATK", monster=subject, points=self.points)

    def label(self, subject: Text, duel: Duel, use: Activation, name: Namer) -> Text:
        return AddAtk(self.amount(duel, use)).text(subject)


@dataclass(frozen=True)
class LoseAtkForEach(AtkChange):
    """For each monster that the other player controls as it resolves."""

    points: int

    def resolve(self, resolution: Resolution) -> bool:
        count = len(resolution.duel.board.side(resolution.use.opponent))
        return AddAtk(-self.points * count).resolve(resolution)

    def text(self, subject: Text) -> Text:
        action = AddAtk(-self.points).text(subject)
        return msg("{action}, once for each monster on the other side", action=action)


@dataclass(frozen=True)
class SetAtk(AtkChange):
    points: int

    def resolve(self, resolution: Resolution) -> bool:
        for monster in resolution.monsters:
            resolution.change_atk(monster, resolution.layers(monster).setting(self.points))
        return True

    def text(self, subject: Text) -> Text:
        return msg("Set {monster} to {points} ATK", monster=subject, points=self.points)


@dataclass(frozen=True)
class HalveAtk(AtkChange):
    """The present ATK, which then stays so whatever had raised it."""

    def resolve(self, resolution: Resolution) -> bool:
        for monster in resolution.monsters:
            resolution.change_atk(monster, resolution.layers(monster).setting(half(monster)))
        return True

    def text(self, subject: Text) -> Text:
        return msg("Halve the present ATK of {monster}", monster=subject)


@dataclass(frozen=True)
class HalveOriginalAtk(AtkChange):
    """A second time does not halve it again."""

    def resolve(self, resolution: Resolution) -> bool:
        for monster in resolution.monsters:
            start = resolution.duel.starting_atk(monster.id)
            original = start.original - start.original // 2 if start else 0
            resolution.change_atk(monster, resolution.layers(monster).with_original(original))
        return True

    def text(self, subject: Text) -> Text:
        return msg("Halve the original ATK of {monster}", monster=subject)


@dataclass(frozen=True)
class DoubleAtk(AtkChange):
    """Of the attacker, for this battle."""

    def resolve(self, resolution: Resolution) -> bool:
        for monster in resolution.monsters:
            if monster.id == resolution.duel.attacking and monster.atk:
                layers = resolution.layers(monster)
                resolution.change_atk(monster, layers._replace(doubled_at=layers.added))
        return True

    def text(self, subject: Text) -> Text:
        return msg("Double the ATK of {monster}", monster=subject)


@dataclass(frozen=True)
class NegateAttack(CardAction):
    def resolve(self, resolution: Resolution) -> bool:
        attacking = resolution.duel.attacking
        return bool(attacking and resolution.affects(attacking)) and resolution.do(engine.NegateAttack())

    def text(self, subject: Text) -> Text:
        return msg("Negate the attack")


@dataclass(frozen=True)
class EndBattlePhase(CardAction):
    def resolve(self, resolution: Resolution) -> bool:
        return resolution.do(engine.EndBattlePhase())

    def text(self, subject: Text) -> Text:
        return msg("End the Battle Phase")


@dataclass(frozen=True)
class MoveAttack(CardAction):
    proviso: ClassVar[Text | None] = msg("The attacker must be able to attack that monster.")

    def works_on(self, duel: Duel, use: Activation, monster: Monster) -> bool:
        state = duel.state
        return bool(state.attacker and monster.id in state.phase.targets_for(state.board, state.attacker))

    def resolve(self, resolution: Resolution) -> bool:
        return all(resolution.do(engine.Redirect(id_)) for id_ in resolution.monster_ids[:1])

    def text(self, subject: Text) -> Text:
        return msg("Move the attack to {monster}", monster=subject)


@dataclass(frozen=True)
class MakeAttackDirect(CardAction):
    remembered: ClassVar[bool] = True

    def resolve(self, resolution: Resolution) -> bool:
        state = resolution.duel.state
        if resolution.duel.attacking and state.target != "direct" and state.rules != "edison":
            resolution.assume(
                msg(
                    "Sources disagree. The Edison rulings make the attack under way direct, as shown here; "
                    "the EDOPro simulator gives a replay instead."
                )
            )
        if resolution.duel.attacking:
            resolution.do(engine.Redirect("direct"))
        return True

    def text(self, subject: Text) -> Text:
        return msg("Make all attacks direct")


@dataclass(frozen=True)
class ForceBattle(CardAction):
    """The attacker battles the monster at once, inside the chain, with all that protects either."""

    def works_on(self, duel: Duel, use: Activation, monster: Monster) -> bool:
        return (monster.atk if monster.position == "attack" else monster.def_) is not None

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        if duel.state.attacker and duel.state.attacker.atk is None:
            reason = msg(
                "{card} goes straight to the battle, so the attacker needs an ATK.", card=use.card.name
            )
            raise Refusal(reason)
        return [use]

    def resolve(self, resolution: Resolution) -> bool:
        attacker = resolution.settle().duel.board.find(resolution.duel.attacking)
        if attacker is None or "cannot_attack" in attacker.traits:
            return False
        return all(resolution.do(engine.ForceBattle(id_)) for id_ in resolution.monster_ids[:1])

    def text(self, subject: Text) -> Text:
        return msg("Let {monster} battle the attacker at once", monster=subject)


@dataclass(frozen=True)
class NoBattleDamage(CardAction):
    lasts: Literal["battle"] | None = None

    def resolve(self, resolution: Resolution) -> bool:
        return resolution.do(engine.NoBattleDamage(resolution.use.by, self.lasts))

    def text(self, subject: Text) -> Text:
        return msg("Ward off this battle's damage") if self.lasts else msg("Ward off battle damage")


@dataclass(frozen=True)
class Damage(CardAction):
    """To the other player."""

    points: int | Literal["its_atk"]

    def resolve(self, resolution: Resolution) -> bool:
        points = sum(m.atk or 0 for m in resolution.monsters) if self.points == "its_atk" else self.points
        return bool(points) and resolution.do(engine.ChangeLp(resolution.use.opponent, -points))

    def text(self, subject: Text) -> Text:
        if self.points == "its_atk":
            return msg("Deal the attacker's ATK as damage")
        return msg("Deal {points} damage", points=self.points)


@dataclass(frozen=True)
class DamageByAtk(CardAction):
    """By the ATK of the monsters, also once the card has removed them."""

    to: Literal["other", "own", "both"] = "other"  # "both": by their original ATK, its own player first
    halved: bool = False

    def resolve(self, resolution: Resolution) -> bool:
        use, points = resolution.use, resolution.atk_of_monsters(original=self.to == "both")
        points = (points + 1) // 2 if self.halved else points
        players = {"other": [use.opponent], "own": [use.by], "both": [use.by, use.opponent]}[self.to]
        return bool(points) and all(resolution.do(engine.ChangeLp(player, -points)) for player in players)

    def text(self, subject: Text) -> Text:
        if self.halved:
            return msg("Deal half their original ATK as damage to both players")
        if self.to == "both":
            return msg("Deal its original ATK as damage to both players")
        return msg("Take its ATK as damage") if self.to == "own" else msg("Deal its ATK as damage")


@dataclass(frozen=True)
class GainLp(CardAction):
    points: int | Literal["its_atk"]

    def resolve(self, resolution: Resolution) -> bool:
        points = resolution.atk_of_monsters() if self.points == "its_atk" else self.points
        return bool(points) and resolution.do(engine.ChangeLp(resolution.use.by, points))

    def text(self, subject: Text) -> Text:
        if self.points == "its_atk":
            return msg("Gain its ATK as LP")
        return msg("Gain {points} LP", points=self.points)


@dataclass(frozen=True)
class NothingOnTheField(CardAction):
    def resolve(self, resolution: Resolution) -> bool:
        return True

    def text(self, subject: Text) -> Text:
        return msg("Do nothing to the monsters or the attack")


@dataclass(frozen=True)
class Draw(CardAction):
    def resolve(self, resolution: Resolution) -> bool:
        return True

    def text(self, subject: Text) -> Text:
        return msg("Draw a card")


@dataclass(frozen=True)
class NegateLink(CardAction):
    """The link below. A negated activation is destroyed and never happened; a negated effect did happen."""

    what: Literal["activation", "effect"] = "activation"
    attach: bool = False  # its card becomes this monster's material
    destroys: bool = True  # the monster whose activation it negates
    remembered: ClassVar[bool] = True

    def resolve(self, resolution: Resolution) -> bool:
        duel, index, source = resolution.duel, resolution.index - 1, resolution.use.source
        if index < 0:
            return False
        below = duel.chain[index]
        attaches = self.attach and duel.board.find(source) is not None and not below.gone
        gone = below.gone or attaches or self.what == "activation"
        duel = duel.with_link(index, below._replace(negated=self.what, gone=gone))
        resolution.duel = duel.detaching(source, -1) if attaches and source else duel
        if self.what == "activation" and self.destroys and below.activation:
            resolution.destroy(filter(None, [duel.board.find(below.activation.source)]))
        return True

    def text(self, subject: Text) -> Text:
        return msg("Negate the last link")

    def label(self, subject: Text, duel: Duel, use: Activation, name: Namer) -> Text:
        card = duel.chain[-1].link.card if duel.chain else None
        return msg("Negate {card}", card=card_name(card)) if card else self.text(subject)


@dataclass(frozen=True)
class Retarget(CardAction):
    """The Spell or Trap below, which targets just one of this player's monsters, gets another target."""

    remembered: ClassVar[bool] = True
    proviso: ClassVar[Text | None] = msg(
        "The last link must be a Spell or Trap that targets just one of them and could target this other one."
    )

    def works_on(self, duel: Duel, use: Activation, monster: Monster) -> bool:
        below = duel.chain[-1].activation if duel.chain and duel.chain[-1].is_spell_or_trap_on_field else None
        on = below.ability.on if below else None
        if not (below and isinstance(on, Target) and on.count == 1 and below.targets) or below.brings:
            return False
        moves = duel.on(use.by, below.targets[0]) and monster.id != below.targets[0]
        return bool(moves) and monster in on.candidates(duel, below)

    def resolve(self, resolution: Resolution) -> bool:
        duel, index = resolution.duel, resolution.index - 1
        if index < 0 or not (below := duel.chain[index].activation):
            return False
        moved = below._replace(targets=tuple(resolution.monster_ids))
        resolution.duel = duel.with_link(index, duel.chain[index]._replace(activation=moved))
        aimed_at = (duel.arrivals[id_].monster for id_ in below.targets if id_ in duel.arrivals)
        for old, new in zip(aimed_at, resolution.monsters, strict=False):
            resolution.explain(
                msg(
                    "{card} moves {other} from {old} to {new}.",
                    card=resolution.use.card.name,
                    other=below.card.name,
                    old=monster_name(old),
                    new=monster_name(new),
                )
            )
        return True

    def text(self, subject: Text) -> Text:
        return msg("Aim the last link at {monster}", monster=subject)


def half(monster: Monster) -> int:
    """Of its present ATK, rounded up."""
    return ((monster.atk or 0) + 1) // 2


def no_room(use: Activation, count: int = 1) -> Refusal:
    text = nmsg(
        "{card} needs a free Monster Zone.",
        "{card} needs {count} free Monster Zones.",
        count,
        card=use.card.name,
    )
    return Refusal(text)
