"""The few effects that only one card has, and that the vocabulary cannot say."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from typing import ClassVar

from webapp import engine
from webapp.engine import ZONES, Battle, Monster, Position, Side, Trait, opposite
from webapp.i18n import Text, msg

from ..activation import Activation, Namer, NotKnown, Refusal
from ..duel import Duel
from ..printed import card_name, find_monster, folded
from ..resolution import Resolution
from ..vocabulary import (
    POSITION_NAMES,
    AddAtk,
    AllyDestroyed,
    AtkChange,
    CardAction,
    Condition,
    DoubleAtk,
    EmptyField,
    Fate,
    Give,
    Later,
    Rule,
    Summon,
    SummonThis,
    SummonTokens,
    Tribute,
)
from ..vocabulary.actions import Excluded, half
from ..vocabulary.summons import printed

_TRAGOEDIA_PER_CARD = 600
_HAND_SIZES = range(7)
_USUAL_POSITIONS: tuple[Position, Position] = ("attack", "attack")


@dataclass(frozen=True)
class AttackAgainDoubled(Rule):
    """Double or Nothing!: one attack more than the monster has declared. A second copy adds nothing."""

    def resolve(self, resolution: Resolution) -> bool:
        duel = resolution.duel
        for monster in resolution.monsters:
            if any(
                (each.card, each.monster) == (resolution.use.card_name, monster.id) for each in duel.lasting
            ):
                continue
            if "attacks_all" in monster.traits:
                resolution.assume(
                    msg("It gives no further attack here to a monster that attacks each monster once.")
                )
            attacks = len(duel.state.phase.used_by(monster))
            resolution.keep(Give("attacks_twice" if attacks < 2 else "attacks_thrice"), monster.id)
            resolution.keep(Later("damage_step", DoubleAtk(), "due/doubling"), monster.id)
        return True

    def text(self, subject: Text) -> Text:
        return Give("attacks_twice").text(subject)


@dataclass(frozen=True)
class AttackAgainInARow(Rule):
    """Black Luster Soldier: the second attack is lost once another monster has used one."""

    def grants(self, duel: Duel, by: Side, monster_id: str | None) -> list[tuple[str, Trait]]:
        attackers = [attack.by for attack in duel.state.phase.used]
        if monster_id is None or monster_id not in attackers:
            return []
        in_a_row = set(attackers[attackers.index(monster_id) :]) == {monster_id}
        return [(monster_id, "attacks_twice")] if in_a_row else []

    def text(self, subject: Text) -> Text:
        return msg("Attack a second time in a row")


@dataclass(frozen=True)
class DrawAllAttacks(Rule):
    """Rise to Full Height: nothing else may be attacked, even once that monster is gone."""

    def grants(self, duel: Duel, by: Side, monster_id: str | None) -> list[tuple[str, Trait]]:
        guarded: list[tuple[str, Trait]] = [
            (m.id, "unattackable") for m in duel.board.side(by) if m.id != monster_id
        ]
        return guarded + [(monster.id, "no_direct") for monster in duel.board.side(opposite(by))]

    def survives(self, fate: Fate) -> bool:
        return True

    def text(self, subject: Text) -> Text:
        return msg("Allow attacks on {monster} only", monster=subject)


@dataclass(frozen=True)
class LetsAttacksPass(Rule):
    """The Legendary Fisherman: its being untargetable stands for Umi, which also lets attacks pass it."""

    def grants(self, duel: Duel, by: Side, monster_id: str | None) -> list[tuple[str, Trait]]:
        def lets_pass(monster: Monster) -> bool:
            hidden = "untargetable" in monster.traits and monster.position != "set"
            return hidden and bool(duel.own_rule(monster, LetsAttacksPass)) and not duel.silenced(monster.id)

        passes = all(map(lets_pass, duel.board.side(by)))
        return [(monster.id, "direct") for monster in duel.board.side(opposite(by)) if passes]


@dataclass(frozen=True)
class HalvesDirectDamage(Rule):
    def battle_caveat(self, battle: Battle, monster_id: str | None, card: Text) -> Text | None:
        if battle.target:
            return None
        return msg(
            "{card} deals half the damage when it attacks directly by its effect; that is not counted here.",
            card=card,
        )


@dataclass(frozen=True)
class BattlesWithDef(Rule):
    def battle_caveat(self, battle: Battle, monster_id: str | None, card: Text) -> Text | None:
        if (battle.attacker.id, battle.attacker.position) != (monster_id, "defense"):
            return None
        return msg(
            "{card} battles with its DEF when it attacks from defense position; that is not counted here.",
            card=card,
        )


@dataclass(frozen=True)
class OpponentsAreStronger(Condition):
    """Cyber Tutu."""

    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        this = duel.board.find(source)
        atk = this.atk or 0 if this else 0
        return all(
            other.position != "set" and (other.atk or 0) > atk for other in duel.board.side(opposite(by))
        )


@dataclass(frozen=True)
class NotTheAttackTarget(Condition):
    """Number 38."""

    def holds(self, duel: Duel, by: Side, source: str | None) -> bool:
        return duel.state.target != source

    def text(self, card: Text) -> Text:
        return msg("{card} steps in only when it is not the attack target already.", card=card)


@dataclass(frozen=True)
class DrainAtk(AtkChange):
    """Borrelsword Dragon."""

    def resolve(self, resolution: Resolution) -> bool:
        dragon = resolution.duel.face_up(resolution.use.source)
        for monster in resolution.monsters:
            if dragon and monster.atk:
                resolution.change_atk(dragon, resolution.layers(dragon).adding(half(monster)))
                resolution.change_atk(monster, resolution.layers(monster).setting(half(monster)))
        return True

    def text(self, subject: Text) -> Text:
        return msg("Take half the ATK of {monster}", monster=subject)


@dataclass(frozen=True)
class GainLostAtk(AddAtk):
    """Number 38: the greatest original ATK among the allies that were just destroyed."""

    points: int = 0

    def amount(self, duel: Duel, use: Activation) -> int:
        assert isinstance(use.ability.when, AllyDestroyed)
        lost = (gone.monster for gone in use.ability.when.losses(duel, use))
        return max(
            ((duel.catalogue.monster(monster.name) or monster).atk or 0 for monster in lost), default=0
        )


@dataclass(frozen=True)
class TributeWithPoints(Tribute):
    """Mystik Wok cannot take a monster whose ATK and DEF are both 0."""

    def takes(self, duel: Duel, monster: Monster) -> bool:
        return (monster.atk, monster.def_ or 0) != (0, 0)

    def text(self) -> Text:
        return msg("{monsters} with ATK or DEF", monsters=self.which.phrase())


@dataclass(frozen=True)
class GainLpForTribute(CardAction):
    """Mystik Wok: its player picks ATK or DEF, so the greater."""

    def resolve(self, resolution: Resolution) -> bool:
        points = max(max(monster.atk or 0, monster.def_ or 0) for monster in resolution.use.paid)
        return bool(points) and resolution.do(engine.ChangeLp(resolution.use.by, points))

    def label(self, subject: Text, duel: Duel, use: Activation, name: Namer) -> Text:
        return msg("Tribute {monster}", monster=name(use.paid[0]))


@dataclass(frozen=True)
class HideAmongHats(SummonTokens):
    """Magical Hats. The decoys are Normal Monsters, not tokens."""

    excludes: ClassVar[tuple[Excluded, ...]] = ("token", "link")
    turns_face_down: ClassVar[bool] = True

    def works_on(self, duel: Duel, use: Activation, monster: Monster) -> bool:
        return monster.zone in ZONES

    def resolve(self, resolution: Resolution) -> bool:
        if not self.can_bring(resolution, self.count):
            return False
        for monster in resolution.monsters:
            resolution.do(engine.Turn(monster.id, "set"))
            if monster.position != "set":
                resolution.shuffle(monster)
        return self.bring(resolution, [printed(self.name, "set")._replace(frame="normal")] * self.count)

    def text(self, subject: Text) -> Text:
        return msg("Hide {monster}", monster=subject)


@dataclass(frozen=True)
class SummonWithToken(SummonThis):
    """Gorz. The token comes by a second effect, on the field, where it can be negated."""

    remembered: ClassVar[bool] = True

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        no_token = _arrives_negated(duel, use)
        return [
            use._replace(option=f"{own}/{token}", offered=own == token or not no_token)
            for own, token in product(POSITION_NAMES, repeat=2)
        ]

    def resolve(self, resolution: Resolution) -> bool:
        duel, use = resolution.duel, resolution.use
        own, tokens, *_ = *_positions(use), *_USUAL_POSITIONS  # a written link may name none
        if not (
            EmptyField().holds(duel, use.by, None) and self.bring(resolution, [printed(use.card_name, own)])
        ):
            return False
        # A link that is written out with its token is taken at its word.
        written = duel.chain[resolution.index].link.effects
        if _arrives_negated(duel, use) and sum(isinstance(each, engine.Summon) for each in written) < 2:
            text = msg("No token comes: the effects of {card} are negated on the field.", card=use.card.name)
            resolution.explain(text)
            return False
        damage = duel.just_fought.damage if duel.just_fought else 0
        # The frame is stated, since a stored quiz knows only the cards that it names.
        token = printed("Emissary of Darkness Token", tokens)._replace(atk=damage, def_=damage, frame="token")
        return self.bring(resolution, [token])

    def label(self, subject: Text, duel: Duel, use: Activation, name: Namer) -> Text:
        own, tokens = (POSITION_NAMES[position] for position in _positions(use))
        if _arrives_negated(duel, use):
            return msg("Summon it {position}, without a token", position=own)
        return msg("Summon it {position}, the token {other}", position=own, other=tokens)


@dataclass(frozen=True)
class SummonByHandSize(SummonThis):
    """Tragoedia."""

    usual: Position | None = None

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        ways = super().options(duel, use)
        return [way._replace(option=f"{way.option}/{cards}") for way in ways for cards in _HAND_SIZES]

    def resolve(self, resolution: Resolution) -> bool:
        use = resolution.use
        points = _hand_size(use) * _TRAGOEDIA_PER_CARD
        return self.bring(
            resolution, [printed(use.card_name, _positions(use)[0])._replace(atk=points, def_=points)]
        )

    def label(self, subject: Text, duel: Duel, use: Activation, name: Namer) -> Text:
        return msg(
            "Summon it {position} (hand: {cards}, {points} ATK/DEF)",
            position=POSITION_NAMES[_positions(use)[0]],
            cards=_hand_size(use),
            points=_hand_size(use) * _TRAGOEDIA_PER_CARD,
        )


@dataclass(frozen=True)
class Fuse(Summon):
    """Super Polymerization, into one of the three bundled Fusion Monsters."""

    def options(self, duel: Duel, use: Activation) -> list[Activation]:
        theirs = [monster for monster in duel.board.side(use.opponent) if monster.position != "set"]
        ways = [
            use._replace(targets=(one.id, other.id), option=option)
            for one, other in combinations([*theirs, *duel.board.side(use.by)], 2)
            for fusion in _fusions(duel, one, other)
            if _zone_for(duel.after([engine.Leave(one.id), engine.Leave(other.id)]), use.by)
            for option in (fusion, f"{fusion}/defense")
        ]
        if not ways:
            reason = msg(
                "The Fusion Monsters that the trainer knows for {card} need two monsters of one "
                "Attribute. Make any other fusion by hand.",
                card=use.card.name,
            )
            raise Refusal(NotKnown(reason))
        return ways

    def resolve(self, resolution: Resolution) -> bool:
        use = resolution.use
        if resolution.duel.summon_ban(use.by) or not all(
            resolution.do(engine.Leave(id_)) for id_ in use.targets
        ):
            return False
        fusion, _, position = (use.option or "").partition("/")
        monster = printed(fusion, "defense" if position else "attack")
        zone = _zone_for(resolution.duel, use.by)
        return resolution.do(
            engine.Summon(use.by, monster._replace(id=use.new_ids[0], zone=zone, frame="fusion"))
        )

    def label(self, subject: Text, duel: Duel, use: Activation, name: Namer) -> Text:
        one, other = (name(duel.board.locate(id_)[1]) for id_ in use.targets)
        fusion, _, position = (use.option or "").partition("/")
        label = msg("Fuse {one} and {other} into {monster}", one=one, other=other, monster=card_name(fusion))
        return self.with_position(label, use._replace(option=position))


def _arrives_negated(duel: Duel, use: Activation) -> bool:
    arriving = engine.Summon(use.by, printed(use.card_name, "attack"))
    return duel.after(duel.possible([arriving])).silenced(arriving.monster.id)


def _positions(use: Activation) -> list[Position]:
    return [
        position for part in (use.option or "").split("/") for position in POSITION_NAMES if position == part
    ]


def _hand_size(use: Activation) -> int:
    return int((use.option or "").rpartition("/")[2])


def _zone_for(duel: Duel, side: Side) -> int | None:
    return next(iter(duel.board.free_zones(side) or duel.board.free_extra_zones()), None)


def _fusions(duel: Duel, one: Monster, other: Monster) -> Iterator[str]:
    pair, catalogue = (one, other), duel.catalogue
    attributes = {(monster.attribute or "").upper() for monster in pair}
    types = {catalogue.type_of(monster) for monster in pair}
    if len(attributes) > 1 or "" in attributes:
        return
    if attributes == {"DARK"} and all(catalogue.frame_of(monster) != "token" for monster in pair):
        yield "Starving Venom Fusion Dragon"
    names = {find_monster(monster.name) or folded(monster.name or monster.id) for monster in pair}
    if None not in types and len(types) > 1:
        yield "Mudragon of the Swamp"
    elif None not in types and len(names) > 1:
        yield "Garura, Wings of Resonant Life"
