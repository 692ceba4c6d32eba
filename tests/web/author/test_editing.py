import pytest

from tests.support.authoring import imported
from tests.support.written_questions import DUEL
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import load_question

AS_WRITTEN = {
    "id": "a/b ?#",
    "kind": "predict",
    "prompt": "One text for all",
    "board": {
        "attacker": [{"id": "a1", "name": "Jinzo #7", "traits": []}],
        "defender": [{"id": "d1", "name": "Kampfochse", "level": 4, "traits": []}],
    },
    "attack": {"by": "a1", "target": "d1"},
    "timeline": [
        {
            "chain": [
                {"by": "defender", "negated": False, "effects": [{"do": "stats", "monster": "d1", "atk": 5}]}
            ]
        }
    ],
    "expect": {"outcome": "continues"},
    "hint": {"de": "Nur deutsch"},
    "source": "A guide",
    "note": "Seen at a regional",
    "era": "2005",
}
DEMO = {key: AS_WRITTEN[key] for key in ("board", "attack")}


@pytest.fixture
def written(teacher):
    own = imported(teacher, {"title": "Mine", "lesson": 3, "demo": DEMO, "questions": [AS_WRITTEN]})
    return own.open(AS_WRITTEN["id"])


def test_a_new_question_opens_on_a_ready_attack_and_the_key_follows_each_move(tab):
    assert tab.values("data-monster") == ["d1", "a1"]
    assert "continues" in tab.key
    assert tab.drop("Battle Ox", "defender").key == "Replay"
    assert "makes a replay due" in tab.text
    assert "continues" in tab.act("undo").key
    assert "timeline" not in tab.stored


@pytest.mark.parametrize(
    ("kind", "choice", "key"),
    [
        ("predict", None, "Replay"),
        ("options", None, "Battle Ox"),
        ("timing", None, "Link 1"),
        ("windows", "d1", "Shift and Book of Moon"),
        ("aftermath", "cancel", "No"),
        ("build", "d1", "Battle Ox (2) arrives"),
    ],
)
def test_every_kind_can_be_authored_and_published(tab, kind, choice, key):
    tab.drop("Battle Ox", "defender")
    if choice:
        tab.act("choose", option=choice)
    assert key in tab.act("kind", kind=kind).key
    assert tab.own.publish().number == 1
    assert tab.own.exported()["questions"][0]["kind"] == kind


@pytest.mark.parametrize(
    ("kind", "advice"),
    [("options", "Drag a monster"), ("timing", "Make a move"), ("aftermath", "then cancel the attack")],
)
def test_a_kind_that_does_not_fit_says_what_to_do_on_the_board(tab, kind, advice):
    assert tab.act("kind", kind=kind).key is None
    assert advice in tab.text


def test_a_board_without_an_attack_is_saved_and_opens_again(tab):
    tab.act("clear").submit("summon_typed", {"name": "My Dragon", "atk": "3100", "side": "attacker"})
    again = tab.own.open(tab.id)
    assert "Declare an attack first." in again.text
    assert "No attack declared yet" in tab.own.get().text
    again.act("declare", by="m1", target="direct")
    assert again.stored["board"]["attacker"] == [{"id": "m1", "name": "My Dragon", "atk": 3100, "zone": 1}]
    assert "continues" in again.key


def test_an_open_chain_is_saved_and_holds_up_publishing(tab):
    tab.act("stack").drop("Battle Ox", "defender")
    refused = tab.own.post("/publish")
    assert (refused.status_code, "Resolve the chain first." in refused.text) == (422, True)
    again = tab.own.open(tab.id)
    again.submit("edit_link", {"by": "defender", "card": "My Trap", "negated": "on"}, link=0).act("resolve")
    assert "continues" in again.key
    assert again.stored["timeline"][0]["chain"][0]["card"] == "My Trap"
    assert "stack" not in again.stored


def test_a_named_card_is_played_with_its_real_effect(tab):
    tab.act("play", card="Mirror Force")
    assert tab.stored["timeline"][0]["chain"][0]["card"] == "Mirror Force"


def test_steps_come_back_after_the_board_was_rearranged(tab):
    steps = tab.drop("Battle Ox", "defender").act("choose", option="m1").stored["timeline"]
    tab.act("arrange").act("effect", effect={"do": "position", "monster": "d1", "to": "set"})
    assert "shelved" in tab.stored
    again = tab.own.open(tab.id).press("Play the earlier steps again")
    assert again.stored["timeline"] == steps
    assert again.stored["board"]["defender"][0]["position"] == "set"
    assert "shelved" not in again.stored


def test_a_monster_added_meanwhile_does_not_take_the_id_of_one_that_the_steps_bring(tab):
    tab.drop("Battle Ox", "defender").act("arrange").drop("Mystical Elf", "defender", slot=5)
    assert tab.press("Play the earlier steps again").values("data-option") == ["d1", "m1", "m2", "cancel"]


def test_steps_that_no_longer_fit_are_refused_with_the_reason(tab):
    tab.drop("Battle Ox", "defender").act("arrange").drop("d1", "graveyard", source="field")
    assert "does not work on this board" in tab.send("play_again").text


def test_a_step_can_be_removed_or_reopened_unless_a_later_one_needs_it(tab):
    tab.drop("Battle Ox", "attacker").drop("Mystical Elf", "defender").act("choose", option="m2")
    assert "A later step needs this one" in tab.send("remove_step", step=1).text
    assert len(tab.act("remove_step", step=0).stored["timeline"]) == 2
    assert len(tab.act("undo").stored["timeline"]) == 3
    tab.act("remove_step", step=2).act("reopen")
    assert (len(tab.stored["timeline"]), len(tab.stored["stack"])) == (1, 1)


def test_a_question_may_name_its_own_rule_set(tab):
    tab.drop("a1", "graveyard", source="field")
    assert "stops" in tab.submit("rules", {"rules": "tournament"}).key
    assert tab.stored["rules"] == "tournament"
    assert "rules" not in tab.submit("rules", {"rules": "wiki"}).stored


def test_the_hand_takes_known_cards_in_either_language_and_any_name_with_its_moment(tab):
    tab.act("kind", kind="windows").act("hand_remove", card={"card": "Mirror Force"})
    tab.submit("hand_add", {"card": "spiegelkraft", "when": "targeted"})
    tab.submit("hand_add", {"card": "My Trap", "when": "attack_declared"})
    assert tab.stored["hand"][2:] == [
        {"card": "Mirror Force"},
        {"card": "My Trap", "when": "attack_declared"},
    ]
    assert "My Trap" in tab.key
    assert "My Trap" not in tab.drop("Battle Ox", "attacker").key
    assert (
        "always counted as ready to activate: Mirror Forse"
        in tab.submit("hand_add", {"card": "Mirror Forse"}).text
    )


def test_switching_the_kind_and_back_loses_nothing(tab):
    tab.act("kind", kind="windows").submit("hand_add", {"card": "My Trap", "when": "targeted"})
    tab.act("kind", kind="build").submit("tray_add", {"name": "My Imp"}).act("moves", count=2)
    before = tab.write(prompt={"en": "Go on"}).stored
    tab.act("kind", kind="predict")
    assert not {"hand", "tray", "goal", "moves"} & set(tab.own.exported()["questions"][0])
    assert tab.own.open(tab.id).act("kind", kind="build").stored == before


def test_texts_in_one_language_or_both(tab):
    tab.write(prompt={"en": " Well? ", "de": "Na?"}, hint={"en": "", "de": "Links"}, source={"en": "A guide"})
    assert [tab.stored[key] for key in ("prompt", "hint", "source")] == [
        {"de": "Na?", "en": "Well?"},
        {"de": "Links"},
        "A guide",
    ]
    assert "Well? What becomes" in tab.text
    assert "hint" not in tab.write(hint={"en": "", "de": " "}).stored


def test_texts_stay_text(tab):
    attack = "</textarea><script>alert(1)</script>{x}"
    tab.write(prompt={"en": attack + "\0\ud800"}).act("kind", kind="build").submit(
        "tray_add", {"name": attack}
    )
    pages = [tab.html, tab.own.open(tab.id).html, tab.own.get().text, tab.own.get("/preview").text]
    assert all("&lt;script&gt;alert" in page and "<script>alert" not in page for page in pages)


def test_editing_keeps_what_an_imported_question_holds(written):
    written.act("select", card="d1", **{"from": "field"}).drop("Battle Ox", "attacker")
    assert written.stored["timeline"][:1] == AS_WRITTEN["timeline"]
    assert written.act("undo").stored == AS_WRITTEN
    written.write(prompt={"en": "Mended", "de": ""})
    written.own.open().write(intro={"en": "Hello"})
    assert written.own.exported() == {
        "format": 2,
        "title": "Mine",
        "lesson": 3,
        "intro": {"en": "Hello"},
        "demo": DEMO,
        "questions": [AS_WRITTEN | {"prompt": "Mended"}],
    }


def test_rearranging_keeps_how_the_other_monsters_were_written(written):
    written.act("arrange").drop("Mystical Elf", "defender").act("play_again")
    board = written.stored["board"]
    assert board["attacker"] == [AS_WRITTEN["board"]["attacker"][0] | {"zone": 1}]
    assert board["defender"][0] == AS_WRITTEN["board"]["defender"][0] | {"zone": 1}
    assert board["defender"][1] == {"id": "m1", "name": "Mystical Elf", "zone": 2}


@pytest.mark.parametrize(
    ("button", "outcome"), [("Accept the new ruling", "replay"), ("Remove the cross-check", None)]
)
def test_a_stale_expect_is_shown_and_left_to_the_teacher(written, button, outcome):
    assert written.drop("Battle Ox", "defender").key == "Replay"
    assert "no longer matches" in written.text
    assert written.stored["expect"] == {"outcome": "continues"}
    assert written.own.post("/publish").status_code == 422
    assert written.press(button).stored.get("expect", {}).get("outcome") == outcome
    assert written.own.publish()


def test_the_editor_writes_no_traits_that_the_board_implies(teacher):
    plain = {"id": "d1", "name": "Celtic Guardian", "traits": []}
    question = {"id": "q", "kind": "predict", **DUEL, "board": DUEL["board"] | {"defender": [plain]}}
    own = imported(teacher, {"format": 2, "title": "Guarded", "questions": [question]})
    tab = own.open("q").act("arrange").drop("Marauding Captain", "defender")
    stored = tab.act("declare", by="a1", target="m1").stored
    assert "traits" not in stored["board"]["defender"][0]
    assert load_question(stored, "wiki").scenario.board.find("d1").traits == {"untargetable"}


@pytest.mark.sqlite_only
def test_every_question_of_the_course_passes_through_the_editor_unchanged(teacher):
    for bundled in bundled_sets().values():
        own = imported(teacher, bundled.written)
        for question in bundled.written["questions"]:
            assert own.open(question["id"]).act("kind", kind=question["kind"]).key
        assert own.record.revision == 1
