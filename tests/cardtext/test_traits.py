import pytest

from webapp.cardtext import battle_sentences, in_german, read_traits


@pytest.mark.parametrize(
    ("text", "always", "conditional"),
    [
        ("2 Pond monsters\nCan attack directly.", {"direct"}, set()),
        ("This monster may attack your opponent’s Life Points directly", {"direct"}, set()),
        (
            "Cannot be destroyed in battle, and must attack if it can.",
            {"indestructible", "must_attack"},
            set(),
        ),
        (
            "When this card attacks a Defense Position monster, it inflicts piercing damage.",
            {"piercing"},
            set(),
        ),
        ('(Use no "Mr. Glue".) Can attack twice per turn.', {"attacks_twice"}, set()),
        ("Can attack 3 times per turn.", {"attacks_thrice"}, set()),
        ("Cannot attack directly.", {"no_direct"}, set()),
        ("While it rains, this card can attack directly.", set(), {"direct"}),
        ("Can attack directly, unless it rains.", set(), {"direct"}),
        ("Cannot be targeted while it rains, also it must attack if able.", set(), {"must_attack"}),
        ("Cannot be destroyed by battle with a Fish.", set(), {"indestructible"}),
        ("Toss a coin:\n● Heads: Draw. Can attack directly.", set(), {"direct"}),
        ("Its effects can only be used at night. Can attack directly.", set(), {"direct"}),
        ("Can make up to 2 attacks on Fish each turn.", set(), {"attacks_twice"}),
        ("Other monsters cannot attack.", set(), set()),
        ("You can target 1 Fish; it can attack directly.", set(), set()),
    ],
)
def test_a_trait_is_sure_only_without_a_condition(text, always, conditional):
    traits = read_traits(text)
    assert (traits.always, set(traits.conditional)) == (always, conditional)


def test_a_conditional_trait_comes_with_its_sentence():
    text = "Loves ponds. While it rains, this card can attack directly. Sleeps by day."
    assert read_traits(text).conditional == {"direct": "While it rains, this card can attack directly."}


def test_sentences_that_bear_on_a_battle_and_are_not_played():
    bearing = [
        "Unaffected by Fish.",
        "While it swims, your opponent cannot activate Traps.",
        "When this card is attacked: Toss a coin.",
        "Cannot be destroyed by battle or by Trap effects.",
        "If this card is sent to the GY: Special Summon a Fish.",
    ]
    idle = [
        "If this card is sent to the GY: Draw a Fish, but you cannot activate it.",
        "Can attack directly.",
        "During your Main Phase: Negate a Fish.",
        "You can pay 100 LP; negate a Fish.",
    ]
    assert battle_sentences(" ".join(idle + bearing)) == bearing


@pytest.mark.parametrize(
    ("german", "quoted"),
    [
        ("2 Fische\nZiehe max. 2 „Dr. Hai“. Erhält 300 ATK.", "Erhält 300 ATK."),
        ("2 Fische\nErhält 300 ATK. Ziehe Haie.", "Erhält 300 ATK. Ziehe Haie."),
        ("Ziehe Haie und erhalte 300 ATK.", "Ziehe Haie und erhalte 300 ATK."),
    ],
)
def test_the_german_is_one_sentence_only_where_the_texts_line_up(german, quoted):
    assert in_german("Gains 300 ATK.", '2 Fish\nDraw 2 "Dr. Shark". Gains 300 ATK.', german) == quoted
