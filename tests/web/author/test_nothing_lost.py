"""What an author has made stays, or the page says what does not."""

import pytest

from tests.support.authoring import OwnSet, imported, new_set, upload
from tests.support.clients import Duel, attribute_values, text_of
from tests.support.duels import Table
from webapp.authoring.cross_check import mismatch
from webapp.engine import OUTCOMES, Fight, Verdict, judge
from webapp.quiz.model import Goal

BOARD = {"attacker": [{"id": "a1", "name": "Dark Magician"}], "defender": [{"id": "d1", "name": "Battle Ox"}]}
QUESTION = {"kind": "predict", "board": BOARD, "attack": {"by": "a1", "target": "d1"}}


def summon(monster_id):
    summoned = {"do": "summon", "side": "defender", "monster": {"id": monster_id, "name": "Mystical Elf"}}
    return {"chain": [{"by": "defender", "card": "My trap", "effects": [summoned]}]}


def test_a_german_title_joins_the_english_one(teacher):
    own = new_set(teacher, "Friday quiz")
    page = own.get(lang="de").text
    fields = {code: page.split(f'id="title-{code}"')[1].split("</textarea>")[0] for code in ("en", "de")}
    assert "Friday quiz" in fields["en"] and "Friday quiz" not in fields["de"]


@pytest.mark.parametrize("ending", ["yaml", "json"])
def test_an_export_can_be_imported_and_what_it_leaves_out_is_said(teacher, ending):
    own = new_set(teacher)
    own.add().act("stack").drop("Battle Ox", "defender")
    own.add().write(prompt={"en": "Half\ndone"}).act("arrange")
    said = [
        "The open chain of question 1 is left out.",
        "Question 2 is left out, because it has no attack yet.",
    ]
    assert all(each in text_of(own.get().text) for each in said)
    file = own.get(f"/export.{ending}").text
    assert OwnSet(teacher, upload(teacher, file, f"set.{ending}")).ids == own.ids[:1]
    assert ending == "json" or all(each in file for each in [*said, "Battle Ox", "Half"])


def test_a_conflict_names_what_differs_and_spares_a_tab_that_only_looks(teacher):
    own = new_set(teacher)
    first = own.add()
    second = own.open(first.id)
    first.drop("Battle Ox", "defender").act("kind", kind="options").write(source={"en": "Judge's notes"})
    assert not second.act("select", card="a1", **{"from": "field"}).in_conflict
    assert first.stored["kind"] == "options"
    assert second.write(hint={"en": "Mine"}).in_conflict
    assert "What differs: the kind of question, the moves, the source and the wording." in second.text


def test_more_than_fifty_deleted_questions_can_be_restored(teacher):
    own = imported(teacher, {"format": 2, "title": "Many", "questions": [QUESTION] * 52})
    ids = own.ids
    for each in ids[:51]:
        own.post("/questions/delete", id=each)
    own.post("/questions/restore", id=ids[0])
    assert own.ids == [ids[0], ids[51]]
    assert "The last 1000 are kept." in text_of(own.get().text)


def test_reset_asks_before_it_replaces_a_questions_board(teacher):
    tab = new_set(teacher).add().act("arrange").drop("Battle Ox", "defender")
    assert len(tab.act("reset").stored["board"]["defender"]) == 2
    assert len(tab.press("Replace the board").stored["board"]["defender"]) == 1


def test_an_own_monster_can_be_renamed_and_keeps_its_steps(teacher):
    tab = new_set(teacher).add().submit("summon_typed", {"name": "Tpyo", "side": "defender", "atk": "100"})
    (own_id,) = set(tab.values("data-monster")) - {"a1", "d1"}
    assert "Rename" in tab.act("select", card=own_id, **{"from": "field"}).text
    tab.act("choose", option=own_id).submit("rename", {"name": "Typo"}, card=own_id)
    summoning, choice = tab.stored["timeline"]
    assert summoning["chain"][0]["effects"][0]["monster"]["name"] == "Typo"
    assert choice == {"choose": own_id}
    assert "known card" in tab.send("rename", card=own_id, fields={"name": ["Battle Ox"]}).text
    assert "Tpyo" in str(tab.act("undo").stored)


def test_a_copied_lessons_board_can_be_tried_changed_removed_and_brought_back(teacher):
    own = OwnSet(teacher, teacher.post("/teach/sets/copy", data={"bundled": "first-steps"}))
    before = own.exported()["demo"]
    board = Duel(teacher, own.path + "/demo").drop("Jinzo #7", "defender")
    assert own.exported()["demo"] == before
    board.act("save_demo")
    changed = own.exported()["demo"]
    assert "Jinzo #7" in str(changed["timeline"])
    assert own.publish()
    own.post("/demo/remove")
    assert "demo" not in own.exported()
    Duel(teacher, own.path + "/demo").act("save_demo")
    assert own.exported()["demo"] == changed


def test_a_failed_cross_check_says_what_differs(teacher):
    question = QUESTION | {"expect": {"outcome": "continues"}}
    own = imported(teacher, {"format": 2, "title": "Checked", "questions": [question]})
    tab = own.open(own.ids[0]).drop("Mystical Elf", "defender")
    assert "Outcome: it expects “the attack continues”, and the ruling is “a replay”." in tab.text


def test_a_cross_check_can_word_every_outcome_and_key():
    scenario = Table().move(Fight()).game.scenario
    for outcome in OUTCOMES:
        expect = Goal(outcome, "duel_over", ("cancel",), "a1", ("targeted",), True, True, "defender", ("a1",))
        assert set(expect.unmet_keys(judge(scenario))) >= set(Verdict._fields[1:])
        assert "“Dark Magician”, and the ruling is “Mystical Elf”" in str(mismatch(expect, scenario))


def test_the_steps_in_a_questions_label_do_not_run_together(teacher):
    question = QUESTION | {"timeline": [summon("d2"), {"choose": "d2"}]}
    page = text_of(imported(teacher, {"format": 2, "title": "Steps", "questions": [question]}).get().text)
    assert "Battle Ox. My trap. In the replay, Mystical Elf is chosen." in page


def test_a_conflict_names_a_puzzles_lp_side_and_cards(tab):
    other = tab.act("kind", kind="duel").own.open(tab.id)
    tab.submit("puzzle_lp", {"attacker": "8000", "defender": "900"}).press("Win this turn")
    tab.submit("puzzle_add", {"side": "defender", "card": "Waboku"})
    said = "What differs: the LP, the learner's task, the players' cards and the wording."
    assert said in other.write(hint={"en": "Mine"}).text
    assert "cards" in tab.stored
    assert "cards" not in tab.act("puzzle_remove", side="defender", card={"card": "Waboku"}).stored


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ({"card": ["Mirror Froce"]}, "Mirror Force"),
        ({"card": ["Spigelkraft"]}, "Spiegelkraft"),
        ({"card": ["Call of the Haunted"], "brings": ["Batle Ox"]}, "Battle Ox"),
    ],
)
def test_a_puzzles_misspelt_card_gets_a_suggestion(tab, typed, meant):
    assert f"Did you mean “{meant}”?" in tab.send("puzzle_add", side="defender", fields=typed).text


def test_an_error_page_of_the_editor_leads_back(teacher, own):
    def ways(response):
        return attribute_values(response.text.split("<main")[1].split("</main")[0], "href")

    assert ways(own.get("/question", id="gone")) == [own.path, "/teach/sets"]
    assert ways(teacher.get("/teach/sets/unknown/question")) == ["/teach/sets"]
    own.post("/delete")
    assert ways(own.get()) == ["/teach/sets"]
