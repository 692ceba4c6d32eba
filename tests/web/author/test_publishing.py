import json

import pytest

from tests.support.authoring import OwnSet, differs, imported, new_set, upload
from tests.support.clients import Duel, attribute_values, text_of
from tests.support.teaching import new_teacher
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import MAX_FILE_BYTES
from webapp.store import sets

FILE = """\
Title: Größe
questions:
  - kind: Predict
    board:
      attacker:
        - id: a1
          name: Dark Magician
      defender: [{id: d1, name: Battle Ox, position: defence}]
    attack: {by: a1, target: d1}
"""


def all_sets(teacher):
    return sets.of_teacher(teacher.application.extensions["database"], teacher.teacher.id)


def test_publishing_makes_a_version_only_when_something_changed(tab):
    own = tab.own
    assert (own.publish().number, differs(own)) == (1, False)
    tab.drop("Battle Ox", "defender")
    assert differs(own)
    tab.act("undo").act("kind", kind="windows").act("kind", kind="predict")
    assert (differs(own), own.publish().number) == (False, 1)
    tab.write(prompt={"en": "Mended"})
    assert own.publish().number == 2
    page = own.get().text
    assert f"http://localhost/quizzes/{own.id}" in attribute_values(page, "value")
    assert f"/teach/classes?set={own.id}" in attribute_values(page, "href")
    assert "Version 1, published on" in page


def test_an_attempt_stays_with_the_version_that_it_began_on(own, web_app):
    first, second = own.add(), own.add().write(prompt={"en": "With a tpyo"})
    own.publish()
    early, link = web_app.test_client(), f"/quizzes/{own.id}"
    answered = Duel(early, link).submit("answer", {"outcome": "continues"})
    assert answered.values("data-result") == ["right"]
    first.drop("Battle Ox", "defender")
    second.write(prompt={"en": "Mended"})
    assert "Battle Ox" not in Duel(web_app.test_client(), link).text
    own.publish()
    assert "Battle Ox" in Duel(web_app.test_client(), link).text
    assert "With a tpyo" in Duel(early, link).text


def test_a_set_is_on_the_start_page_only_once_it_is_published_and_listed(tab, client):
    own = tab.own
    assert client.get(f"/quizzes/{own.id}").status_code == 404
    own.publish()
    assert "Friday quiz" not in client.get("/").text
    own.post("/listing", listed="yes")
    assert "Friday quiz" in client.get("/").text
    own.post("/listing", listed="no")
    assert "Friday quiz" not in client.get("/").text


def test_every_problem_links_to_its_question(own):
    bad, good, worse = own.add().act("kind", kind="options"), own.add(), own.add().act("arrange")
    own.open().write(title={"en": ""})
    response = own.post("/publish")
    problems = response.text.partition("data-hindrances")[2].partition("</ul>")[0]
    assert attribute_values(problems, "href") == [f"{own.path}/question?id={tab.id}" for tab in (bad, worse)]
    assert "The title is empty" in problems
    assert good.id not in problems
    assert (response.status_code, own.record.published) == (422, None)


def test_an_empty_set_is_not_published(own):
    assert "needs at least one question" in own.post("/publish").text


@pytest.mark.parametrize("ending", ["yaml", "json"])
def test_nothing_is_lost_on_the_round_trip(own, ending):
    own.add().act("kind", kind="build").submit("tray_add", {"name": "Number 39: Utopia #1", "atk": "0"})
    own.add().drop("Jinzo #7", "defender").write(prompt={"en": "no", "de": "Zwei\n  Zeilen: „ja“ # 🎴"})
    own.open().write(intro={"de": "- null"})
    for original in (own, imported(own.teacher, bundled_sets()["first-steps"].written)):
        file = original.get(f"/export.{ending}").data
        again = OwnSet(own.teacher, upload(own.teacher, file, f"set.{ending}"))
        assert again.exported() == original.exported()
        assert again.get(f"/export.{ending}").data == file


@pytest.mark.parametrize(
    ("title", "name"),
    [('../Größe "1"\r\nX-Evil: 1', "groesse-1-x-evil-1"), ("巻き戻し", "quiz"), ("a" * 150, "a" * 60)],
)
def test_the_file_name_is_safe_in_a_header(teacher, title, name):
    header = new_set(teacher, title).get("/export.yaml").headers["Content-Disposition"]
    assert header == f'attachment; filename="{name}.yaml"'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_people_save_it(teacher, encoding):
    response = upload(teacher, FILE.replace("\n", "\r\n").encode(encoding))
    assert ("read as Windows-1252" in response.text) == (encoding == "cp1252")
    (saved,) = all_sets(teacher)
    assert saved.draft == OwnSet(teacher, upload(teacher, FILE)).record.draft
    assert saved.draft["title"] == "Größe"


def test_a_failed_import_lists_every_problem_and_changes_nothing(teacher):
    response = upload(teacher, FILE.replace("Predict", "predikt").replace("position", "<b>positon"))
    assert (response.status_code, attribute_values(response.text, "data-line")) == (422, ["3", "8"])
    assert "Line 3: “kind” cannot be “predikt”. Did you mean “predict”?" in text_of(response.text)
    assert "<b>positon" not in response.text
    assert all_sets(teacher) == []


def test_warnings_are_shown_and_the_set_is_imported(teacher):
    response = upload(teacher, FILE.replace("Dark Magician", "Dark Magican"))
    assert "Line 7: Warning:" in text_of(response.text)
    assert len(all_sets(teacher)) == 1


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (b"#" * (MAX_FILE_BYTES + 9), "big.yaml", "2 MB"),
        (json.dumps({"title": "T", "questions": [{}] * 1001}), "many.json", "1000 questions"),
        (b"", "", "Choose a file first."),
    ],
    ids=["bytes", "questions", "no file"],
)
def test_a_file_past_the_limits_is_refused_by_name(teacher, content, name, cause):
    response = upload(teacher, content, name)
    assert (response.status_code, cause in text_of(response.text), all_sets(teacher)) == (422, True, [])


def test_the_link_is_one_that_phones_can_reach(make_app):
    own = new_set(new_teacher(make_app(host="192.0.2.7", port=8000)))
    own.add()
    own.publish()
    assert f"http://192.0.2.7:8000/quizzes/{own.id}" in attribute_values(own.get().text, "value")


def test_typing_a_title_says_whether_the_draft_still_differs(tab):
    tab.own.publish()
    page = tab.own.open()
    assert page.write(title={"en": "Another"}).values("data-differs") == ["true"]
    assert page.write(title={"en": "Friday quiz"}).values("data-differs") == ["false"]
    tab.drop("Battle Ox", "defender")
    assert page.act("text").values("data-differs") == ["true"]
