"""The bundled Quick-Play Spells."""

from ..behaviour import Parts
from ..vocabulary import (
    FACE_UP,
    OTHER,
    OTHER_FACE_UP,
    OWN,
    SIX_SAMURAI,
    AddAtk,
    AttackNegated,
    BattlePhase,
    ChangePosition,
    Chosen,
    Destroy,
    Discard,
    HalveAtk,
    HalveOriginalAtk,
    Monsters,
    NegateEffects,
    NoOtherSummons,
    QuickPlay,
    SendAsCost,
    SummonFrom,
    SummonTokens,
    TakeControl,
    Target,
    Tribute,
    TurnFaceDown,
)
from .special_effects import AttackAgainDoubled, Fuse, GainLpForTribute, TributeWithPoints

_THEIR_EFFECT_MONSTERS = Monsters(side="other", position="face_up", kind="effect")

SPELLS: dict[str, Parts] = {
    "Book of Moon": QuickPlay(on=Target(FACE_UP), do=TurnFaceDown()),
    "Cunning of the Six Samurai": QuickPlay(
        cost=SendAsCost(Monsters(side="own", position="face_up", archetype=SIX_SAMURAI)),
        do=SummonFrom("either_graveyard", Monsters(archetype=SIX_SAMURAI)),
    ),
    "Double or Nothing!": QuickPlay(
        when=AttackNegated(),
        needs=BattlePhase(),
        on=Target(Monsters(role="latest_attacker", position="face_up")),
        do=AttackAgainDoubled(),
    ),
    "Enemy Controller": (
        QuickPlay(on=Target(OTHER_FACE_UP, still=OTHER), do=ChangePosition()),
        QuickPlay(cost=Tribute(OWN), on=Target(OTHER_FACE_UP), do=TakeControl()),
    ),
    "Forbidden Chalice": QuickPlay(on=Target(FACE_UP), do=(AddAtk(400), NegateEffects())),
    "Forbidden Droplet": (
        QuickPlay(
            cost=Discard(),
            on=Chosen(_THEIR_EFFECT_MONSTERS, count="any"),
            do=(NegateEffects(), HalveAtk()),
            once="activation",
        ),
        QuickPlay(
            cost=SendAsCost(OWN),
            on=Chosen(_THEIR_EFFECT_MONSTERS),
            do=(NegateEffects(), HalveAtk()),
            once="activation",
            unanswerable_by="kind_paid",
        ),
    ),
    "Mystical Space Typhoon": QuickPlay(on=Target(None, spells_and_traps=True), do=Destroy()),
    "Mystik Wok": QuickPlay(cost=TributeWithPoints(OWN), do=GainLpForTribute()),
    "Rush Recklessly": QuickPlay(on=Target(FACE_UP), do=AddAtk(700)),
    "Scapegoat": QuickPlay(needs=NoOtherSummons(), do=SummonTokens("Sheep Token", 4, position="defense")),
    "Shrink": QuickPlay(on=Target(FACE_UP), do=HalveOriginalAtk()),
    "Super Polymerization": QuickPlay(cost=Discard(), do=Fuse(), unanswerable_by="anyone"),
}
