"""The bundled monsters that have an effect beyond their printed traits."""

from ..behaviour import Parts
from ..vocabulary import (
    ANY,
    BLACKWING,
    CRYSTAL_BEAST,
    DRAGON,
    FACE_UP,
    LIGHT,
    OPPONENT_ATTACKS,
    OTHER,
    OTHER_FACE_UP,
    SIX_SAMURAI,
    THIS,
    THIS_MONSTER,
    WARRIOR,
    ZOMBIE,
    AddAtk,
    AfterMonsterEffect,
    All,
    AllyDestroyed,
    ArrivesWith,
    AttackDeclared,
    Attacked,
    AttackUnderWay,
    Banish,
    BanishFaceDown,
    BanishOnLeaving,
    BattleDamage,
    BattlePhase,
    BeforeCalculation,
    CannotBeTargeted,
    Chained,
    Chosen,
    DamageWhenDestroyed,
    Defending,
    Destroy,
    DestroysByAttack,
    Detach,
    Draw,
    DuringCalculation,
    EmptyField,
    EndBattlePhase,
    ForceBattle,
    GainsAtk,
    Give,
    Later,
    MainPhase,
    Monsters,
    MoveAttack,
    NegateAttack,
    NegateLink,
    NoMaterials,
    NoSpellOrTrap,
    NotRevived,
    OpponentHasOnly,
    QuickEffect,
    Selection,
    SendToGraveyard,
    SentToGraveyard,
    ShuffleIntoDeck,
    Stated,
    SummonFrom,
    SummonThis,
    Target,
    ThereIs,
    Tribute,
    Trigger,
    TurnToDefense,
)
from .special_effects import (
    AttackAgainInARow,
    BattlesWithDef,
    DrainAtk,
    GainLostAtk,
    HalvesDirectDamage,
    LetsAttacksPass,
    NotTheAttackTarget,
    OpponentsAreStronger,
    SummonByHandSize,
    SummonWithToken,
)

_ATTACKED_FACE_UP = Monsters(role="attack_target", position="face_up")
_FACE_UP_FOE = Monsters(side="other", position="face_up", role="battling")
_BYSTIAL_SUMMON = QuickEffect(place="hand", needs=ThereIs(OTHER), do=SummonThis(usual=None), once="name")
_FENRIRS_VICTIM = Target(OTHER_FACE_UP, spells_and_traps=True)

EFFECT_MONSTERS: dict[str, Parts] = {
    "Accesscode Talker": (Trigger(when=MainPhase()), GainsAtk(continuous=False)),
    "Amphibious Bugroth MK-3": Stated("direct"),
    "Battle Fader": Trigger(
        place="hand",
        when=AttackDeclared(direct=True),
        do=(SummonThis(usual="defense"), BanishOnLeaving(), EndBattlePhase()),
    ),
    "Black Luster Soldier - Envoy of the Beginning": Trigger(
        when=DestroysByAttack(), on=THIS_MONSTER, do=AttackAgainInARow(), once="copy"
    ),
    "Blackwing - Kalut the Moon Shadow": QuickEffect(
        place="hand",
        when=BeforeCalculation(),
        on=Selection(Monsters(side="own", role="battling", archetype=BLACKWING)),
        do=AddAtk(1400),
    ),
    "Borrelsword Dragon": (
        QuickEffect(
            on=Target(Monsters(position="attack")),
            do=(TurnToDefense(), Give("attacks_twice", to=THIS)),
            once="copy",
            unanswerable_by="opponent",
        ),
        Trigger(
            when=AttackDeclared(by="this"),
            on=Selection(_ATTACKED_FACE_UP, still=_ATTACKED_FACE_UP),
            do=DrainAtk(),
            once="copy",
            mode="drain",
        ),
    ),
    "Bystial Druiswurm": (
        _BYSTIAL_SUMMON,
        Trigger(
            place="graveyard",
            when=SentToGraveyard(),
            on=Target(Monsters(side="other", special_summoned=True)),
            do=SendToGraveyard(),
            once="name",
            mode="sent",
        ),
    ),
    "Bystial Magnamhut": _BYSTIAL_SUMMON,
    "Crystal Beast Amber Mammoth": Trigger(
        when=Attacked(Monsters(position="face_up", archetype=CRYSTAL_BEAST, besides="this")),
        on=THIS_MONSTER,
        do=MoveAttack(),
    ),
    "Cyber Tutu": Give("direct", while_=(OpponentsAreStronger(),)),
    "Decoy Dragon": Trigger(
        when=Attacked(THIS),
        do=(SummonFrom("graveyard", Monsters(type=DRAGON, min_level=7)), ForceBattle()),
        mandatory=True,
    ),
    "Destiny HERO - Destroyer Phoenix Enforcer": QuickEffect(
        on=Chosen(ANY, count=2, one_own=True, spells_and_traps=True), do=Destroy(), once="name"
    ),
    "Divine Arsenal AA-ZEUS - Sky Thunder": QuickEffect(
        cost=Detach(2), on=All(Monsters(besides="this"), spells_and_traps=True), do=SendToGraveyard()
    ),
    "Drillago": Give(
        "direct", while_=(OpponentHasOnly(Monsters(position="face_up", min_atk=1600)), NoSpellOrTrap("other"))
    ),
    "Gorz the Emissary of Darkness": Trigger(
        place="hand", when=BattleDamage(direct=True), needs=EmptyField(), do=SummonWithToken()
    ),
    "Honest": QuickEffect(
        place="hand",
        when=BeforeCalculation(),
        needs=ThereIs(_FACE_UP_FOE),
        on=Selection(Monsters(side="own", position="face_up", role="battling", attribute=LIGHT)),
        do=AddAtk("foe"),
    ),
    "I:P Masquerena": QuickEffect(when=MainPhase()),
    "Kashtira Fenrir": (
        Trigger(when=AttackDeclared(by="this"), on=_FENRIRS_VICTIM, do=BanishFaceDown(), once="name"),
        Trigger(when=AfterMonsterEffect(), on=_FENRIRS_VICTIM, do=BanishFaceDown(), once="name"),
    ),
    "Marauding Captain": Give(
        "untargetable", to=Monsters(side="own", position="face_up", type=WARRIOR, besides="this")
    ),
    "Masked HERO Anki": HalvesDirectDamage(),
    "Mekk-Knight Crusadia Avramax": (
        QuickEffect(
            when=DuringCalculation(),
            needs=ThereIs(Monsters(side="other", position="face_up", role="battling", special_summoned=True)),
            on=THIS_MONSTER,
            do=AddAtk("foe", this_battle_only=True),
            once="battle",
        ),
        Trigger(
            place="graveyard",
            when=SentToGraveyard(by_opponent=True),
            on=Chosen(ANY, spells_and_traps=True),
            do=ShuffleIntoDeck(),
            mode="sent",
        ),
        CannotBeTargeted(while_=(NotRevived(),)),
        Give("untargetable", to=Monsters(side="own", besides="this"), while_=(NotRevived(),)),
    ),
    "Mirrorjade the Iceblade Dragon": QuickEffect(on=Chosen(ANY), do=Banish(), once="copy"),
    "Necro Gardna": (
        QuickEffect(place="graveyard", needs=(Defending(), AttackUnderWay()), do=NegateAttack()),
        QuickEffect(
            place="graveyard",
            needs=(Defending(), BattlePhase(), AttackUnderWay(so=False)),
            do=Later("declaration", NegateAttack(), "due/negation"),
            mode="next",
        ),
    ),
    "Nibiru, the Primal Being": QuickEffect(place="hand", when=MainPhase()),
    "Number 38: Hope Harbinger Dragon Titanic Galaxy": (
        QuickEffect(when=Chained("spell"), do=NegateLink("effect", attach=True), once="copy"),
        Trigger(
            when=OPPONENT_ATTACKS,
            needs=NotTheAttackTarget(),
            cost=Detach(),
            on=THIS_MONSTER,
            do=ForceBattle(),
            mode="battle",
        ),
        Trigger(
            when=AllyDestroyed(Monsters(kind="xyz")),
            on=Target(Monsters(side="own", position="face_up", kind="xyz")),
            do=GainLostAtk(),
            mode="avenge",
        ),
    ),
    "Number 39: Utopia": (
        Trigger(when=AttackDeclared(by="anyone"), cost=Detach(), do=NegateAttack()),
        Trigger(
            when=Attacked(THIS),
            needs=NoMaterials(),
            on=THIS_MONSTER,
            do=Destroy(),
            mandatory=True,
            mode="fall",
        ),
    ),
    "Ojama Token": DamageWhenDestroyed(300),
    "Qliphort Shell": ArrivesWith(atk=1800, level=4),
    "S:P Little Knight": QuickEffect(
        when=Chained("opponent"),
        on=Target(FACE_UP, count=2, one_own=True, all_or_none=True),
        do=Banish(),
        once="name",
    ),
    "Shadowslayer": Give("direct", while_=(OpponentHasOnly(Monsters(position="not_attack")),)),
    "Soul-Absorbing Bone Tower": Give(
        "untargetable",
        while_=(ThereIs(Monsters(side="own", position="face_up", type=ZOMBIE, besides="this")),),
    ),
    "Stardust Dragon": QuickEffect(when=Chained("destruction"), cost=Tribute(THIS), do=NegateLink()),
    "Superheavy Samurai Stealth Ninja": (Stated("direct"), BattlesWithDef()),
    "The Legendary Fisherman": (Stated("untargetable"), LetsAttacksPass()),
    "The Six Samurai - Yariza": Give(
        "direct",
        while_=(
            ThereIs(Monsters(side="own", position="face_up", archetype=SIX_SAMURAI, besides="namesakes")),
        ),
    ),
    "Tragoedia": (
        Trigger(place="hand", when=BattleDamage(), do=SummonByHandSize()),
        GainsAtk(continuous=True),
    ),
    "Vengeful Shinobi": Trigger(
        when=Attacked(Monsters(role="this", position="attack")), do=Draw(), mandatory=True
    ),
}
