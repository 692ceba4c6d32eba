"""What the playmat shows, short of a browser."""

import re
from collections import Counter

import pytest

from webapp.cards import EFFECT_CARDS, MONSTERS, card_name
from webapp.engine import TRAITS, Monster, play, read_scenario
from webapp.i18n import LANGUAGES
from webapp.paths import QUIZZES, STATIC
from webapp.quiz.files import read_file
from webapp.quiz.kinds.goals import goal_in_brief
from webapp.quiz.moves import game_after
from webapp.ui.board.faces import _EMBLEMS, emblem, monster_face
from webapp.ui.board.field import field_at
from webapp.ui.board.goal import goal_highlights, goal_signs
from webapp.ui.board.lettering import lettering
from webapp.wording import Names

COURSE = [
    q for path in QUIZZES.glob("*.yaml") for q in read_file(path.read_bytes(), path.name).quiz.questions
]
BUILDS = [question for question in COURSE if question.goal]


def field(attackers=1, defenders=1, timeline=(), zone=None, **options):
    def side(letter, count):
        return [{"id": f"{letter}{n}"} | ({"zone": zone} if zone else {}) for n in range(1, count + 1)]

    board = {"attacker": side("a", attackers), "defender": side("d", defenders)}
    scenario = read_scenario(
        {"board": board, "attack": {"by": "a1", "target": "d1"}, "timeline": list(timeline)}
    )
    return field_at(play(scenario), Names(scenario), reveal=True, **options)


def columns(arrow):
    return arrow.start[0], arrow.end[0]


def face(**facts):
    return monster_face(Monster("m", **facts), card_name(facts.get("name", "m"))).front


def chain(*cards):
    return {"chain": [{"by": "defender", "effects": []} | ({"card": card} if card else {}) for card in cards]}


def test_the_vendored_icons_are_exactly_those_in_use():
    used = {icon for group in _EMBLEMS.values() for icon in group.values()}
    assert {path.stem for path in (STATIC / "vendor" / "game-icons").glob("*.svg")} == used


def test_each_monster_of_the_course_and_each_type_has_an_emblem_of_its_own():
    names = {
        str(card_name(monster.name))
        for question in COURSE
        for frame in game_after(question).ruling.frames
        for monster in (*frame.state.board.monsters, *question.tray)
        if monster.name
    }
    types = {card.type for card in MONSTERS if card.type} | set(_EMBLEMS["types"])
    emblems = {name: emblem(name) for name in names} | {each: emblem(None, each) for each in types}
    uses = Counter([*emblems.values(), emblem(None)])
    assert len(names) > 30
    assert [name for name, address in emblems.items() if uses[address] > 1] == []


def test_an_emblem_follows_the_card_in_either_language_and_else_its_type():
    assert face(name="Kampfochse").emblem == face(name="Battle Ox").emblem
    assert face(name="Mine", type="sea serpent").emblem.endswith("/sea-serpent.svg")
    assert face(name="Insect Knight").emblem == emblem(None, "Insect")
    avramax = emblem("Mekk-Knight Crusadia Avramax", plain="effect")
    assert avramax == emblem(None, "Cyberse"), "as its monster card"


@pytest.mark.parametrize("language", ["en", "de"])
def test_names_stay_apart_on_their_faces(language):
    names = {getattr(card.name, language) for card in (*MONSTERS, *EFFECT_CARDS)}
    names |= {f"{name} {number}" for name in names for number in (1, 2)}
    assert len({lettering(name).text for name in names}) == len(names)


def test_long_words_divide_at_their_joints():
    assert lettering("Zwangsevakuierungsgerät").text == "Zwangs\xadevakuierungs\xadgerät"
    names = (name for card in (*MONSTERS, *EFFECT_CARDS) for name in (card.name.en, card.name.de))
    pieces = (piece for name in names for piece in re.split("[ \xad-]", lettering(name).text))
    assert [piece for piece in pieces if len(piece) >= 15] == []


def test_a_long_name_keeps_its_end():
    assert lettering("Nummer C39: Utopiestrahl des unendlich langen Sieges").text.endswith("langen Sieges")
    assert len(lettering("x" * 200).text) < 40


def test_a_face_has_its_own_frame_before_that_of_the_catalogue():
    assert face(name="Masked HERO Anki").classes.split()[0] == "fusion"
    xyz = face(name="Masked HERO Anki", frame="xyz", level=4)
    assert xyz.classes.split()[0] == "xyz"
    assert "Rank 4" in xyz.label
    assert xyz.points == ("?", "?")
    assert face().points is None


@pytest.mark.parametrize(("count", "start"), [(1, 50), (2, 30), (3, 30), (4, 10)])
def test_play_is_centred(count, start):
    assert columns(field(attackers=count).arrow) == (start, 50)


def test_a_board_arranged_by_hand_keeps_its_zones():
    assert columns(field(zone=5).arrow) == (90, 90)


def test_the_chain_lies_on_the_mat_and_resolves_from_the_top():
    timeline = [chain("Mirror Force", "Shrink", None)]
    looks = [link.classes.split() for link in field(timeline=timeline, frame=2).links]
    assert looks == [["trap"], ["spell", "current"], ["token", "done"]]
    assert field(timeline=timeline, frame=0).links == []
    assert field(timeline=[chain(None)]).links == []


def test_of_a_long_chain_the_resolving_link_is_shown():
    for frame in range(1, 9):
        links = field(timeline=[chain(*[None] * 8)], frame=frame).links
        assert len(links) == 5
        assert [link.number for link in links if "current" in link.classes] == [9 - frame]


def test_the_chain_covers_no_monster():
    assert field().links_place == "at-right"
    assert field(defenders=5).links_place.startswith("small")


def test_a_mark_lights_a_monster_or_a_played_card():
    shown = field(timeline=[chain("Shrink")], highlights={"d1": "deciding", "Shrink": "deciding"})
    assert {"target", "deciding"} <= set(shown.rows["defender"].faces[0].front.classes.split())
    assert "deciding" in shown.links[0].classes


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_goal_takes_one_short_sentence_and_the_board_shows_the_rest(language):
    assert BUILDS
    for question in BUILDS:
        goal, signs = question.goal, [sign.text for sign in goal_signs(question)]
        assert len(goal_in_brief(goal).render(language).split()) <= 15
        named = {*(goal.options or ()), goal.target} - {None}
        assert set(goal_highlights(question)) == named - {"direct", "cancel"}
        windows = 0 if goal.windows is None else len(goal.windows) or 1
        of_phase = [key for key in (goal.chooser, goal.destroyed) if key is not None]
        assert len(signs) == 1 + bool(goal.cause) + len(named) + windows + len(of_phase)


def phase(timeline, **options):
    attacker = [{"id": "a1", "atk": 2300, "link_rating": 3, "zone": 6}, {"id": "a2", "atk": 100}]
    board = {"attacker": attacker, "defender": [{"id": "d1", "atk": 1000}]}
    data = {"lp": {"defender": 4000}, "board": board, "attack": {"by": "a1", "target": "d1"}}
    scenario = read_scenario(data | {"timeline": timeline})
    return field_at(play(scenario), Names(scenario), **{"reveal": True} | options)


def test_a_link_monster_attacks_from_an_extra_monster_zone():
    shown = phase([])
    (side, link), free = shown.extra.slots
    assert (side, link.front.points, free) == ("attacker", (2300, "LINK-3"), (None, None))
    assert link.front.classes.split()[0] == "link"
    assert columns(shown.arrow) == (39, 50), "from the card's edge"


def test_extra_monster_zones_show_only_when_used_or_open_to_a_drop():
    assert field().extra is None
    assert not field(zones={"a1": "graveyard extra"}).extra.in_use


def test_a_battle_takes_lp_and_spends_the_attack():
    assert phase([{"battle": True}], frame=0).life_points["defender"] == 4000
    shown = phase([{"battle": True}])
    assert shown.life_points == {"attacker": 8000, "defender": 2700}
    assert "spent" in shown.extra.slots[0][1].front.classes
    assert "spent" not in shown.rows["attacker"].faces[0].front.classes
    assert "spent" not in phase([{"battle": True}], reveal=False).extra.slots[0][1].front.classes


def test_every_trait_has_an_icon():
    assert set(TRAITS) <= set(re.findall(r'id="(\w+)"', (STATIC / "icons.svg").read_text()))
