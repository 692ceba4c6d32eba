import json
import re
from html import unescape
from urllib.parse import urlencode

import pytest

from tests.support.authoring import OwnSet, imported, new_set
from tests.support.clients import Duel, attribute_values, text_of
from tests.support.teaching import sign_in
from webapp.quiz import kinds
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import load
from webapp.store import sets, tables

POSITION = {
    "board": {"attacker": [{"id": "a1", "name": "Dark Magician"}], "defender": [{"id": "d1"}]},
    "attack": {"by": "a1", "target": "d1"},
}
LOST_AND_CANCELLED = POSITION | {
    "timeline": [
        {"chain": [{"by": "defender", "effects": [{"do": "leave", "monster": "a1"}]}]},
        {"choose": "cancel"},
    ]
}


def test_reordering(own):
    a, b, c = (own.add().id for _ in range(3))
    for _sent_twice in range(2):
        own.post("/questions/move", id=c, up="2")
    assert own.ids == [a, c, b]
    own.post("/questions/move", id=a, to="99")
    assert own.ids == [c, b, a]
    assert own.post("/questions/move", id=a, to="first").status_code == 422


def test_a_duplicate_follows_its_original_under_a_new_id(own):
    first, last = own.add().drop("Battle Ox", "defender"), own.add()
    for _sent_twice in range(2):
        own.post("/questions/duplicate", id=first.id, once="one form")
    original, twin, _ = own.questions
    assert twin | {"id": first.id} == original
    assert twin["id"] not in (first.id, last.id)


def test_a_deleted_question_comes_back_in_its_place_and_its_id_goes_to_no_other(own):
    ids = [own.add().id for _ in range(3)]
    page = own.teacher.get(own.post("/questions/delete", id=ids[1]).location)
    assert "Undo the deletion" in page.text
    newcomer = own.add().id
    assert own.ids == [ids[0], ids[2], newcomer]
    for _sent_twice in range(2):
        own.post("/questions/restore", id=ids[1])
    assert own.ids == [*ids, newcomer]
    assert newcomer not in ids


def test_a_deleted_set_is_gone_for_learners_until_it_is_restored(tab, client):
    own = tab.own
    own.publish()
    assert "Undo the deletion" in own.teacher.get(own.post("/delete").location).text
    assert (own.get().status_code, client.get(f"/quizzes/{own.id}").status_code) == (410, 404)
    own.post("/restore")
    assert client.get(f"/quizzes/{own.id}", follow_redirects=True).status_code == 200
    assert own.ids == [tab.id]


def test_copying_a_bundled_set_leaves_the_original_alone(teacher):
    document = bundled_sets()["first-steps"].written
    before = json.dumps(document)
    own = OwnSet(teacher, teacher.post("/teach/sets/copy", data={"bundled": "first-steps"}))
    assert own.exported() == {key: value for key, value in document.items() if key != "lesson"}
    own.open(own.ids[0]).write(prompt={"en": "Mine now"})
    assert own.publish()
    assert json.dumps(document) == before


def test_duplicating_a_set(tab):
    tab.own.open().write(title={"en": "Quiz", "de": "Test"})
    twin = OwnSet(tab.own.teacher, tab.own.post("/duplicate"))
    assert twin.record.draft["title"] == {"en": "Quiz (copy)", "de": "Test (Kopie)"}
    assert twin.questions == tab.own.questions


def test_generated_questions_are_about_the_chosen_concepts(own):
    own.post("/rules", rules="goat")
    for _sent_twice in range(2):
        own.post("/questions/generate", concepts=["windows", "damage_step"], count="4", once="one form")
    questions = load(own.exported(), own.id).questions
    for question, concept in zip(questions, ["windows", "damage_step"] * 2, strict=True):
        assert concept in kinds.grade(question, kinds.right_response(question)).concepts
        assert question.scenario.rules == "goat"
    assert own.publish()


def test_a_mistake_in_the_generator_form_keeps_its_ticks(own):
    response = own.post("/questions/generate", concepts=["windows"], count="51")
    assert (response.status_code, own.ids) == (422, [])
    assert "Ask for 1 to 50 questions." in response.text
    assert re.findall(r'value="(\w+)"\s+checked', response.text) == ["windows"]


def test_the_sets_rules_apply_to_every_question_that_can_follow_them(teacher):
    own = new_set(teacher)
    own.add()
    own.add().drop("a1", "graveyard", source="field").act("choose", option="cancel").act(
        "kind", kind="aftermath"
    )
    own.post("/rules", rules="tournament")
    assert [each.scenario.rules for each in load(own.exported(), own.id).questions] == ["tournament", "wiki"]
    assert own.publish()


def test_a_sandbox_position_survives_signing_in_and_is_saved_only_when_asked(own, client):
    path = "/teach/from-sandbox?" + urlencode({"scenario": json.dumps(LOST_AND_CANCELLED)})
    door = client.get(path, follow_redirects=True)
    page = client.get(sign_in(client, next=door.request.args["next"]).location)
    assert own.ids == []
    scenario = unescape(re.search(r'name="scenario" value="([^"]*)"', page.text)[1])
    client.post("/teach/from-sandbox", data={"scenario": scenario, "set": own.id})
    (question,) = own.questions
    assert (question["kind"], len(question["timeline"])) == ("aftermath", 2)
    assert own.publish()


def test_a_fought_position_is_saved_as_a_question_that_is_ready(teacher):
    board = {"attacker": [{"id": "a1", "atk": 2500}], "defender": [{"id": "d1", "atk": 1700}]}
    fought = {"board": board, "attack": {"by": "a1", "target": "d1"}, "timeline": [{"battle": True}]}
    data = {"scenario": json.dumps(fought)}
    own = OwnSet(teacher, teacher.post("/teach/from-sandbox", data=data))
    tab = own.open(own.ids[0])
    assert tab.key == "None of them"
    assert tab.press("What the monster that cancelled may do").act("kind", kind="predict").key is None
    assert tab.act("kind", kind="aftermath").key == "None of them"
    assert own.publish()


def test_a_question_made_from_a_described_card_says_so(teacher):
    link = {"by": "defender", "card": "Zap", "described": "trap negate_attack", "intent": {}}
    position = {"board": {"attacker": [{"id": "a1"}]}, "attack": {"by": "a1", "target": "direct"}}
    position["timeline"] = [{"chain": [link | {"effects": [{"do": "negate_attack"}]}]}]
    own = OwnSet(teacher, teacher.post("/teach/from-sandbox", data={"scenario": json.dumps(position)}))
    assert own.publish()
    preview = Duel(teacher, own.path + "/preview")
    assert (preview.values("data-caveat"), "as you described it" in preview.text) == (["Zap"], True)


def test_a_sandbox_position_can_start_a_set_and_keeps_its_rules(teacher):
    data = {"scenario": json.dumps(POSITION | {"rules": "goat"}), "title": "Goat night"}
    draft = OwnSet(teacher, teacher.post("/teach/from-sandbox", data=data)).record.draft
    assert (draft["title"], draft["questions"][0]["rules"]) == ({"en": "Goat night"}, "goat")


@pytest.mark.parametrize("scenario", ["", "{", json.dumps({"board": POSITION["board"]})])
def test_a_broken_position_makes_no_set(teacher, scenario):
    assert teacher.post("/teach/from-sandbox", data={"scenario": scenario}).status_code == 422
    assert sets.of_teacher(teacher.application.extensions["database"], teacher.teacher.id) == []


def test_the_preview_grades_like_a_lesson_and_stores_nothing(own, web_app):
    own.add().act("kind", kind="build").write(explanation={"en": "My own reason."})
    own.add().act("kind", kind="options")
    revision = own.record.revision
    preview = Duel(own.teacher, own.path + "/preview").drop("t1", "defender")
    assert (preview.values("data-result"), "My own reason." in preview.text) == (["right"], True)
    onward = next(link for link in preview.values("href") if "/preview" in link)
    assert "Not ready:" in own.teacher.get(onward).text
    with web_app.extensions["database"].read() as connection:
        assert connection.execute(tables.learners.select()).all() == []
    assert own.record.revision == revision


def test_a_full_set_is_paged_and_takes_no_more(teacher):
    own = imported(teacher, {"title": "Big", "questions": [POSITION | {"kind": "predict"}] * 1000})
    page = teacher.get(own.post("/questions/move", id="q1", to="1000").location).text
    assert attribute_values(page, "data-question-row") == [*(f"q{n}" for n in range(977, 1001)), "q1"]
    assert own.open("q500").drop("Battle Ox", "defender").key == "Replay"
    assert "at most 1000 questions" in text_of(own.post("/questions").text)
