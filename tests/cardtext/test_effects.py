"""All texts are our own wording."""

import pytest

from tests.cases.plays import UNBUNDLED, answer_to, as_expected, report
from webapp.cardlist.known import KnownCards
from webapp.cardlist.listed import ListedCard
from webapp.cardlist.texts import CardText
from webapp.cards import Description
from webapp.cardtext import only_effect, read_effects

ATTACK = "If a monster your opponent controls declares an attack"
THEIRS = "every Attack Position monster your opponent controls"
FOR_THE_TURN = "Target a face-up monster; for the rest of this turn, that monster"
NEGATE = "negate its activation, then destroy it."
TRAPS = {
    "Phoenix Wing Wind Blast": "Discard a card and target a card your opponent controls; "
    "put that target on top of its owner's Deck.",
    "Storming Mirror Force": f"{ATTACK}: Return {THEIRS} to its owner's hand.",
    "Radiant Mirror Force": f"{ATTACK}, while they control at least 3 Attack Position monsters: "
    f"Destroy {THEIRS}.",
    "Drowning Mirror Force": f"If your opponent declares a direct attack: Shuffle {THEIRS} into the Deck.",
    "Wall of Disruption": f"{ATTACK}: Make {THEIRS} lose 800 ATK for every monster your opponent controls.",
    "Ring of Destruction": "On your opponent's turn: Target a face-up monster they control with ATK "
    "no higher than their LP; destroy it, then you take damage equal to its original ATK, then your opponent "
    "takes the same damage. You can only activate this card once per turn.",
    "Draining Shield": f"{ATTACK}: Target that monster; negate its attack, then gain LP equal to its ATK.",
    "Lost Wind": "Target a Special Summoned monster; its effects are negated, and halve its original ATK. "
    "If it rains while this card is in your GY: You can Set it.",
    "Breakthrough Skill": "Target an opponent's Effect Monster; that target has its effects negated.",
    "Floodgate Trap Hole": "If your opponent Summons 1 or more monsters: Turn them face-down. "
    "They cannot change their battle positions.",
    "Reinforcements": f"{FOR_THE_TURN} gains 500 ATK.",
}
COUNTER_TRAPS = {
    "Magic Jammer": "If a Spell is activated: Discard a card; negate its activation and destroy it.",
    "Solemn Strike": f"If a monster's effect is activated: Pay 1,500 LP; {NEGATE}",
    "Divine Wrath": f"If a monster's effect is activated: Discard a card; {NEGATE}",
}
SPELLS = {
    "Forbidden Lance": f"{FOR_THE_TURN} loses 800 ATK and is unaffected by other Spell/Trap effects.",
    "Forbidden Dress": f"{FOR_THE_TURN} loses 600 ATK and cannot be targeted or destroyed by card effects.",
}
KINDS = {("trap", "Normal"): TRAPS, ("trap", "Counter"): COUNTER_TRAPS, ("spell", "Quick-Play"): SPELLS}
LISTED = [
    ListedCard(name, None, *kind, text=CardText(text))
    for kind, texts in KINDS.items()
    for name, text in texts.items()
]


def words(description):
    return set(str(description).split())


def test_cards_that_are_read_play_as_on_the_simulator():
    cards = KnownCards(LISTED)
    answers = [(case, answer_to(case, cards)) for case in UNBUNDLED]
    assert not [report(case, answer) for case, answer in answers if as_expected(answer) != case["expect"]]
    with_a_caveat = {name for _, answer in answers for name in answer.get("caveats", ())}
    assert with_a_caveat >= {card.en for card in LISTED}


@pytest.mark.parametrize(("second", "is_legal"), [("a1", False), ("a2", True)])
def test_a_card_that_only_negates_needs_effects_that_are_still_on(second, is_legal):
    links = [
        {"by": "defender", "card": "Breakthrough Skill", "intent": {"targets": [id_]}}
        for id_ in ("a1", second)
    ]
    case = {
        "board": {"attacker": [{"id": id_, "name": "Jinzo #7"} for id_ in ("a1", "a2")]},
        "attack": {"by": "a1", "target": "direct"},
        "timeline": [{"chain": [link]} for link in links],
    }
    assert ("error" not in answer_to(case, KnownCards(LISTED))) == is_legal


@pytest.mark.parametrize(
    ("frame", "text", "meaning"),
    [
        (
            "effect",
            f"{ATTACK}: You can Special Summon this card from your hand in Defense Position. "
            'You can only use this effect of "Mr. Newt" once per turn.',
            "trigger from_hand opponent_attacks once summon_this in_defense",
        ),
        (
            "effect",
            f"{ATTACK}: You can Special Summon this card from your hand, then it becomes the attack target.",
            "trigger from_hand opponent_attacks summon_this move_attack",
        ),
        (
            "xyz",
            "2 Newts\nOnce per turn, during either player's turn: You can detach 2 materials from this card; "
            "banish a monster.",
            "quick_effect once_per_copy detach=2 choose banish",
        ),
        (
            "trap",
            "Activate only when your opponent declares an attack. Pay 300 Life Points. "
            "Select 1 monster on your opponent's side of the field. Remove it from play.",
            "trap opponent_attacks pay_lp=300 target other banish",
        ),
        (
            "trap",
            "Target a monster they control; gain control of it. Destroy it during the End Phase.",
            "trap target other take_control",
        ),
        (
            "trap",
            "When an opposing monster declares an attack: Discard one card and target the attacker; "
            "it goes to the hand.",
            "trap opponent_attacks discard target attacker to_hand",
        ),
        ("trap", "Switch every monster to Defense Position.", "trap all attack_position to_defense"),
        ("trap", "If your opponent Normal Summons a monster: Draw a card.", "trap main_phase nothing"),
        (
            "trap",
            "If your opponent Summons a monster: Banish that monster with 900 or more ATK.",
            "trap opponent_summons summoned face_up min_atk=900 banish",
        ),
    ],
)
def test_a_whole_reading(frame, text, meaning):
    (reading,) = read_effects(text, frame)
    assert (words(reading.description), reading.unread) == (words(Description.read(meaning)), ())


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        (
            "By discarding 1 card, target any opposing monster; move it to the top of the Deck.",
            "discard target other to_deck",
        ),
        (
            "As soon as an enemy monster declares its attack: Return to the hand every monster "
            "that player controls that is in Attack Position.",
            "opponent_attacks all other attack_position to_hand",
        ),
        (
            f"{ATTACK}: Reduce the ATK of {THEIRS} by 800 per monster they control.",
            "opponent_attacks all other attack_position lose_atk_each=800",
        ),
        (
            f"{ATTACK}: Target that attacker; stop the attack, and if you do, recover LP equal to its ATK.",
            "opponent_attacks target attacker negate_attack gain_lp_its_atk",
        ),
        (
            "Target a face-up monster; until the turn ends, its ATK is reduced by 800, "
            "but other Spells and Traps do not affect it.",
            "target face_up lose_atk=800 unaffected",
        ),
        (
            "If it is your opponent's turn: Target a face-up monster; it has 300 less ATK, "
            "and other Spell/Trap effects do not affect it.",
            "opponents_turn target face_up lose_atk=300 unaffected",
        ),
        (
            "If your opponent declares an attack on you directly: Target the attacker; "
            "negate the attack and gain its ATK as LP.",
            "direct_attack target attacker negate_attack gain_lp_its_atk",
        ),
        (
            "In response to the activation of a Spell: Discard a card; the activation is negated, "
            "and that card is destroyed.",
            "answers_spell discard negate_and_destroy",
        ),
        (
            f"{ATTACK}: Destroy a monster they control that has the highest ATK.",
            "opponent_attacks choose other face_up highest_atk destroy",
        ),
        (
            f"{ATTACK}: Destroy {THEIRS}, then you take damage equal to half the total original ATK of those "
            "monsters, then your opponent takes as much.",
            "opponent_attacks all other attack_position destroy damage_both_half_atk",
        ),
    ],
)
def test_other_words_for_the_same_are_read_alike(text, meaning):
    (reading,) = read_effects(text, "trap")
    assert (words(reading.description), reading.unread) == ({"trap", *meaning.split()}, ())


@pytest.mark.parametrize(
    "text, meaning",
    [
        ("Target up to 2 monsters; destroy them.", "target=2 or_fewer destroy"),
        (
            "During damage calculation, if their monster attacks: You take no damage from this battle.",
            "damage_calculation opponents_turn no_damage_this_battle",
        ),
    ],
)
def test_a_limit_on_number_or_time_is_kept(text, meaning):
    (reading,) = read_effects(text, "trap")
    assert (words(reading.description), reading.unread) == ({"trap", *meaning.split()}, ())


@pytest.mark.parametrize(
    "text",
    [
        f"{ATTACK}, while it rains: Destroy that monster.",
        f"{ATTACK}: Roll a die; destroy that monster.",
        f"{ATTACK}: Destroy a green monster.",
        f"{ATTACK}: Destroy a monster that has not attacked this turn.",
        f"{ATTACK}: Destroy that monster, then you can deal 300 damage to your opponent.",
        f"{ATTACK}: Destroy that monster, also deal 300 damage to your opponent.",
        f"{ATTACK}: Destroy that monster, then you gain LP equal to its ATK.",
        f"{ATTACK}: Destroy that monster, then banish every monster you control.",
        f"{ATTACK}: Destroy that monster. Nobody may answer this card.",
        f"{ATTACK}: Target up to 2 cards; destroy them.",
        f"{ATTACK}: Destroy that monster. If this card is destroyed: Banish every monster.",
        "Destroy a monster.",  # in older texts, that targets
    ],
)
def test_any_word_that_is_not_read_makes_a_reading_partial(text):
    reading = read_effects(text, "trap")[0]
    assert "destroy" in reading.description
    assert reading.unread
    assert all(sentence in text for sentence in reading.unread)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Target a monster in your opponent's GY; banish it.",
        "Toss a coin, and if it is heads, destroy every monster.",
        "Target 1 monster you control and 1 monster they control; destroy them.",
        "Your opponent cannot destroy every monster.",
        "During the End Phase: Destroy every monster.",
        "Guess a number. You can banish this card from your GY; destroy every monster.",
    ],
)
def test_nothing_is_filled_in_that_would_mislead(text):
    assert read_effects(text, "trap") == []


def test_what_is_done_to_other_monsters_after_a_summon_is_filled_in_roughly():
    text = f"{ATTACK}: You can Special Summon this card from your hand, then turn {THEIRS} face-down."
    (reading,) = read_effects(text, "effect")
    assert str(reading.description).endswith("all attack_position other face_down summon_this")
    assert not reading.whole


def after(first, by, described):
    """The answer to a described Trap that follows a bundled card of the defender's."""
    links = [{"by": "defender", "card": first}, {"by": by, "card": "Snare", "described": described}]
    board = {"attacker": [{"id": "a1", "name": "Jinzo #7"}]}
    timeline = [{"chain": [link]} for link in links]
    return answer_to({"board": board, "attack": {"by": "a1", "target": "direct"}, "timeline": timeline})


@pytest.mark.parametrize(("by", "is_legal"), [("attacker", True), ("defender", False)])
def test_tokens_are_summoned_by_the_player_who_gives_them_away(by, is_legal):
    assert ("error" not in after("Ojama Trio", by, "trap opponent_summons nothing")) == is_legal


def test_all_spells_and_traps_include_a_trap_monster():
    answer = after("Metal Reflect Slime", "attacker", "trap all spell_trap destroy")
    assert answer["phase"]["field"] == {"attacker": ["a1"], "defender": []}


def test_a_token_or_trap_monster_has_the_numbers_of_the_text():
    (tokens,) = read_effects('Special Summon 2 "Newt Tokens" (Aqua/WATER/Level 2/ATK 100/DEF 200).', "trap")
    assert "summon_tokens=2" in words(tokens.description)
    assert (tokens.brings.name, tokens.brings.atk, tokens.brings.def_, tokens.whole) == (
        "Newt Token",
        100,
        200,
        True,
    )


def test_of_several_effects_each_is_read_and_none_is_the_one_that_is_meant():
    text = "Activate 1 of these effects;\n● Gain 300 LP.\n● Target a monster; banish it."
    assert [str(each.description) for each in read_effects(text, "trap")] == [
        "trap gain_lp=300",
        "trap target banish",
    ]
    assert only_effect(text, "trap") is None
