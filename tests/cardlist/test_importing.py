"""Card text, languages and EDOPro's aliases. All texts are invented."""

import pytest

from tests.support.card_lists import write_cdb, write_json, yugi_monster
from webapp.cardlist.files import read_file
from webapp.cardlist.listed import CardListError, ListedCard
from webapp.cardlist.merging import merged
from webapp.cardlist.texts import CardText

EN, DE, FR = (
    "If this card wins, you smile.",
    "Falls diese Karte siegt, lachst du.",
    "Si cette carte gagne, vous riez.",
)
FACTS = (3, 0x21, 1000, 1000, 4, 0x1, 0x10)
NAMES = {10: ("Tin Knight", "Zinnritter"), 20: ("Wire Imp", "Drahtkobold"), 30: ("Fog Owl", "Nebeleule")}
LISTED = [ListedCard(*names, "effect", passwords=(n,), text=CardText(EN, DE)) for n, names in NAMES.items()]


@pytest.fixture
def cdb(tmp_path):
    def read(rows, language=None, **more):
        return read_file(write_cdb(tmp_path / "x.cdb", rows, **more), "x.cdb", language)

    return read


def test_yaml_yugi_gives_both_texts_and_the_simulators_password(tmp_path):
    texts = {
        "text": {"en": "Up.\r\n Down. ", "de": "Auf.", "fr": "Haut."},
        "pendulum_effect": {"en": "Swing.", "de": None},
    }
    data = yugi_monster(None, "Sky God", None, "Fiend / Pendulum / Normal", fake_password=10000020, **texts)
    (card,) = read_file(write_json(tmp_path / "a.json", [data]), "a.json").cards
    assert (card.text, card.passwords) == (CardText("Up.\nDown.", "Auf.", "Swing.", None, True), (10000020,))


@pytest.mark.parametrize(
    ("printed", "pendulum"),
    [
        ("[ Pendulum Effect ]\r\nSwing.\r\n----------------\r\n[ Monster Effect ]\r\nFight.", "Swing."),
        ("Pendulum Scale = 4\n[ Pendeleffekt ]\nSwing.\n--------\n[ Monstereffekt ]\nFight.", "Swing."),
        ("←4 【Pendulum】 4→\nSwing.\n【Monster Effect】\nFight.", "Swing."),
        ("[ Pendulum Effect ]\n-----------\n[ Flavor Text ]\nFight.", None),
        ("[ Monster Effect ]\nFight.", None),
        ("Fight.", None),
    ],
)
def test_a_pendulum_effect_is_kept_apart(cdb, printed, pendulum):
    (card,) = cdb([(10, "Swing Sage", *FACTS)], texts={10: printed}).cards
    assert card.text == CardText("Fight.", None, pendulum)


@pytest.mark.parametrize("facts", [FACTS, ()], ids=["whole", "translation"])
@pytest.mark.parametrize("text", [None, DE])
@pytest.mark.parametrize("third", ["Nebeleule", "Hibou"])
def test_a_partly_translated_file_replaces_nothing_in_another_language(cdb, facts, text, third):
    rows = [(10, "Tin Knight", *facts), (20, "Wire Imp", *facts), (30, third, *facts)]
    cards, notes = merged(LISTED, [cdb(rows, texts=dict.fromkeys(NAMES, text))])
    assert [(card.en, card.de, card.text) for card in cards] == [
        (*names, CardText(EN, DE)) for names in NAMES.values()
    ]
    assert ["“Fog Owl” for “Hibou”" in str(note) for note in notes] == [True] * (third == "Hibou")


@pytest.mark.parametrize("facts", [FACTS, ()], ids=["whole", "translation"])
@pytest.mark.parametrize(
    ("text", "reason"), [(FR, "neither in English nor in German"), (None, "“Chevalier” for “Tin Knight”")]
)
def test_a_french_file_is_refused(cdb, facts, text, reason):
    rows = [(10, "Chevalier", *facts), (20, "Lutin", *facts), (30, "Fog Owl", *facts)]
    with pytest.raises(CardListError) as refusal:
        merged(LISTED, [cdb(rows, texts=dict.fromkeys(NAMES, text))])
    assert reason in str(refusal.value.message)


def test_an_english_text_vouches_for_a_new_english_name(cdb):
    new = "If this card loses, you frown."
    cards, (note,) = merged(LISTED, [cdb([(10, "Tin Paladin", *FACTS)], texts={10: new})])
    assert (cards[0].en, cards[0].text) == ("Tin Paladin", CardText(new, DE))
    assert "“Tin Knight” to “Tin Paladin”" in str(note)


def test_a_german_translation_adds_its_text(cdb):
    english = [card._replace(de=None, text=CardText(EN)) for card in LISTED]
    card = merged(english, [cdb([(10, "Zinnritter")], texts={10: DE})]).cards[0]
    assert (card.en, card.de, card.text) == ("Tin Knight", "Zinnritter", CardText(EN, DE))


def test_an_earlier_wording_only_adds_its_id_and_stands_in_for_a_missing_card(cdb):
    rows = [
        (504700001, "Tin Knight (GOAT)", 8, *FACTS[1:]),
        (511000002, "Old Ox (Pre-Errata)", 8, *FACTS[1:]),
        (95, "Boss", 8, *FACTS[1:]),
    ]
    file = cdb(
        rows, texts={504700001: "An older text.", 511000002: "Older."}, aliases={504700001: 10, 511000002: 40}
    )
    (knight, *_, ox), notes = merged(LISTED, [file])
    assert (knight, notes) == (LISTED[0]._replace(passwords=(10, 504700001)), [])
    assert (ox.en, ox.passwords, ox.text, file.left_out) == ("Old Ox", (40, 511000002), CardText(), 1)
