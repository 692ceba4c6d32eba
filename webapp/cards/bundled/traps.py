"""The bundled Traps."""

from ..behaviour import Parts
from ..vocabulary import (
    AMAZONESS,
    ANY,
    BEAST,
    FACE_UP,
    OPPONENT_ATTACKS,
    OTHER,
    OTHER_FACE_UP,
    OWN,
    OWN_FACE_UP,
    PSYCHIC,
    THE_ATTACKER,
    WINGED_BEAST,
    AddAtk,
    AfterSummon,
    All,
    Attacked,
    Banish,
    BattlePhase,
    Bond,
    CannotBeDestroyed,
    CannotBeTargeted,
    CannotChangePosition,
    Chained,
    ChangePosition,
    Chosen,
    ContinuousTrap,
    CounterTrap,
    Damage,
    Defending,
    Destroy,
    Discard,
    EndBattlePhase,
    ForceBattle,
    Give,
    GiveControl,
    Later,
    MakeAttackDirect,
    Monsters,
    MoveAttack,
    NegateAttack,
    NegateEffects,
    NegateEffectsStillOn,
    NegateLink,
    NoBattleDamage,
    PayHalfLp,
    PayLp,
    ReplaceFromHand,
    Retarget,
    ReturnToHand,
    SummonFrom,
    SummonThis,
    SummonTokens,
    TakeControl,
    Target,
    ThereIs,
    Trap,
    Tribute,
    TurnToAttack,
)
from .special_effects import DrawAllAttacks, HideAmongHats

_OWN_PSYCHIC = Monsters(side="own", position="face_up", type=PSYCHIC)
_HAND_OVER_AFTER_BATTLE_PHASE = Later("phase_end", GiveControl(), "due/return")

TRAPS: dict[str, Parts] = {
    "A Hero Emerges": Trap(when=OPPONENT_ATTACKS, do=SummonFrom("hand")),
    "A Rival Appears!": Trap(on=Target(OTHER_FACE_UP), do=SummonFrom("hand", same_level=True)),
    "Absolute End": Trap(
        needs=Defending(), do=(MakeAttackDirect(), Give("direct", to=OTHER), Give("untargetable", to=OWN))
    ),
    "Amazoness Archers": Trap(
        when=OPPONENT_ATTACKS,
        needs=ThereIs(Monsters(side="own", position="face_up", archetype=AMAZONESS)),
        on=All(OTHER),
        do=(TurnToAttack(), AddAtk(-500), Give("must_attack")),
    ),
    "Battle Teleportation": Trap(
        needs=ThereIs(_OWN_PSYCHIC, only_one=True),
        on=Target(_OWN_PSYCHIC),
        do=(Give("direct"), _HAND_OVER_AFTER_BATTLE_PHASE),
    ),
    "Beast Soul Swap": Trap(
        on=Target(Monsters(side="own", position="face_up", type=BEAST)),
        do=ReplaceFromHand(which=Monsters(type=BEAST), same_level=True),
    ),
    "Bottomless Trap Hole": Trap(
        when=AfterSummon(),
        on=All(Monsters(position="face_up", role="summoned", min_atk=1500)),
        do=Destroy(and_banish=True),
    ),
    "Call of the Haunted": ContinuousTrap(do=(SummonFrom("graveyard", position="attack"), Bond())),
    "Compulsory Evacuation Device": Trap(on=Target(ANY), do=ReturnToHand()),
    "Dimensional Prison": Trap(when=OPPONENT_ATTACKS, on=THE_ATTACKER, do=Banish()),
    "Fiendish Chain": ContinuousTrap(
        on=Target(Monsters(position="face_up", kind="effect")), do=(Give("cannot_attack"), NegateEffects())
    ),
    "Gravity Bind": ContinuousTrap(do=Give("cannot_attack", to=Monsters(min_level=4))),
    "Icarus Attack": Trap(
        cost=Tribute(Monsters(side="own", type=WINGED_BEAST)),
        on=Target(ANY, count=2, spells_and_traps=True),
        do=Destroy(),
    ),
    "Infinite Impermanence": Trap(
        on=Target(Monsters(side="other", position="face_up", kind="effect")), do=NegateEffectsStillOn()
    ),
    "Interdimensional Matter Transporter": Trap(on=Target(OWN_FACE_UP, still=OWN_FACE_UP), do=Banish()),
    "Magic Cylinder": Trap(when=OPPONENT_ATTACKS, on=THE_ATTACKER, do=(NegateAttack(), Damage("its_atk"))),
    "Magical Arm Shield": Trap(
        when=OPPONENT_ATTACKS,
        needs=ThereIs(OWN),
        on=Target(Monsters(side="other", position="face_up", besides="attacker")),
        do=(TakeControl(), _HAND_OVER_AFTER_BATTLE_PHASE, ForceBattle()),
    ),
    "Magical Hats": Trap(
        needs=(Defending(), BattlePhase()),
        on=Chosen(OWN),
        do=(
            HideAmongHats("Magical Hat", 2, position="set"),
            Later("phase_end", Destroy(), "due/destruction"),
        ),
    ),
    "Metal Reflect Slime": ContinuousTrap(do=SummonThis(position="defense")),
    "Mirror Force": Trap(
        when=OPPONENT_ATTACKS, on=All(Monsters(side="other", position="attack")), do=Destroy()
    ),
    "Negate Attack": CounterTrap(
        when=OPPONENT_ATTACKS, on=THE_ATTACKER, do=(NegateAttack(), EndBattlePhase())
    ),
    "Ojama Trio": Trap(do=SummonTokens("Ojama Token", 3, side="other", position="defense")),
    "Raigeki Break": Trap(cost=Discard(), on=Target(ANY, spells_and_traps=True), do=Destroy()),
    "Relieve Monster": Trap(
        when=OPPONENT_ATTACKS, on=Target(OWN), do=ReplaceFromHand(which=Monsters(level=4))
    ),
    "Rise to Full Height": Trap(place="graveyard", needs=Defending(), on=Target(OWN), do=DrawAllAttacks()),
    "Safe Zone": ContinuousTrap(
        on=Target(Monsters(position="attack")),
        do=(
            CannotBeTargeted(),
            CannotBeDestroyed(),
            Give("indestructible"),
            Give("no_direct", while_=(ThereIs(Monsters(side="own", role="this")),)),
            Bond(both_ways=True),
        ),
    ),
    "Sakuretsu Armor": Trap(when=OPPONENT_ATTACKS, on=THE_ATTACKER, do=Destroy()),
    "Shift": (
        Trap(when=Attacked(OWN), on=Target(Monsters(side="own", besides="attack_target")), do=MoveAttack()),
        Trap(when=Chained("opponent"), on=Target(OWN), do=Retarget(), mode="card"),
    ),
    "Skill Drain": ContinuousTrap(cost=PayLp(1000), do=NegateEffects(to=FACE_UP)),
    "Solemn Judgment": CounterTrap(when=Chained("spell_or_trap"), cost=PayHalfLp(), do=NegateLink()),
    "Spellbinding Circle": ContinuousTrap(
        on=Target(OTHER), do=(Give("cannot_attack"), CannotChangePosition())
    ),
    "Threatening Roar": Trap(needs=Defending(), do=Give("cannot_declare", to=OTHER)),
    "Torrential Tribute": Trap(when=AfterSummon(), on=All(ANY), do=Destroy()),
    "Waboku": Trap(do=(NoBattleDamage(), Give("indestructible", to=OWN))),
    "Windstorm of Etaqua": Trap(on=All(OTHER_FACE_UP), do=ChangePosition()),
}
