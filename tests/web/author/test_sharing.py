"""What a colleague can and cannot do with a shared set."""

import pytest

from tests.support.authoring import OwnSet, imported
from tests.support.clients import attribute_values
from tests.support.learning import answer
from tests.support.teaching import assign, join, new_class, new_teacher
from tests.support.written_questions import OLD_SET
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import load
from webapp.quiz.key_changes import same_question


@pytest.fixture
def colleague(web_app, teacher):
    return new_teacher(web_app, "Mr Mori")


def shared(teacher, document):
    own = imported(teacher, document)
    own.publish()
    assert own.post("/sharing", name=" mr mori ").status_code == 303
    return own


def test_a_share_opens_printing_and_the_bank_but_none_of_the_owners_results(web_app, teacher, colleague):
    own, group = shared(teacher, OLD_SET), new_class(teacher)
    path = f"/assignments/{assign(teacher, group, own.id).id}/1/1"
    answer(join(web_app, group, "Annika"), path, load(own.exported(), own.id).questions[0])
    for page in ("worksheet", "key", "deck.apkg"):
        assert colleague.get(f"{own.path}/{page}").status_code == 200
    bank = colleague.get("/teach/bank?source=shared").text
    assert len(attribute_values(bank, "data-entry")) == 4
    assert "data-record" not in bank
    assert "data-record" in teacher.get("/teach/bank?source=own").text


def test_a_colleague_assigns_the_published_version_and_has_results_of_their_own(web_app, teacher, colleague):
    own = shared(teacher, OLD_SET)
    question = load(own.exported(), own.id).questions[0]
    own.open().write(title={"en": "Unpublished"})
    paths = []
    for who, name in ((teacher, "Annika"), (colleague, "Bodo")):
        group = new_class(who)
        assignment = assign(who, group, own.id)
        answer(join(web_app, group, name), f"/assignments/{assignment.id}/1/1", question)
        paths.append(f"/teach/assignments/{assignment.id}/results")
    assert "Bodo" in colleague.get(paths[1]).text
    assert "Annika" in teacher.get(paths[0]).text
    assert "Annika" not in colleague.get(paths[1]).text
    assert teacher.get(paths[1]).status_code == 404
    assert "Unpublished" in teacher.get("/teach/sets").text
    for path in ("/teach/sets", "/teach/bank", f"{own.path}/worksheet", f"/teach/classes/{group.id}"):
        assert "Captains" in colleague.get(path).text
        assert "Unpublished" not in colleague.get(path).text


@pytest.mark.parametrize("document", [OLD_SET, bundled_sets()["judges-exam"].written], ids=["1", "2"])
@pytest.mark.sqlite_only
def test_a_copy_has_the_same_keys_and_can_be_published(teacher, colleague, document):
    own = shared(teacher, document)
    copy = OwnSet(colleague, colleague.post(f"{own.path}/duplicate"))
    pairs = zip(load(own.exported(), "").questions, load(copy.exported(), "").questions, strict=True)
    assert all(same_question(*pair) for pair in pairs)
    assert copy.publish().number == 1
    assert copy.open(copy.ids[0]).key


@pytest.mark.parametrize("by", ["owner", "colleague", "deleting"])
def test_when_a_share_ends_the_colleagues_results_stay(teacher, colleague, by):
    own, group = shared(teacher, OLD_SET), new_class(colleague)
    assignment = assign(colleague, group, own.id)
    assert "data-shared" in colleague.get("/teach/sets").text
    if by == "owner":
        own.post("/sharing/end", colleague=colleague.teacher.id)
    elif by == "colleague":
        colleague.post(f"{own.path}/sharing/end")
    else:
        own.post("/delete")
    assert "data-shared" not in colleague.get("/teach/sets").text
    assert colleague.get(f"{own.path}/key").status_code == 404
    again = colleague.post(f"/teach/classes/{group.id}/assignments", data={"set": own.id, "mode": "exam"})
    assert again.status_code == 422
    assert colleague.get(f"/teach/assignments/{assignment.id}/results").status_code == 200


@pytest.mark.parametrize("by", ["owner", "colleague"])
def test_when_a_share_ends_assignments_stay_on_the_last_shared_version(web_app, teacher, colleague, by):
    own = shared(teacher, OLD_SET | {"questions": OLD_SET["questions"][:1]})
    third = new_teacher(web_app, "Ms Abe")
    own.post("/sharing", name="Ms Abe")
    pages = []
    for who in (colleague, teacher, third):
        group = new_class(who)
        pages.append((join(web_app, group, "Bodo"), f"/assignments/{assign(who, group, own.id).id}"))

    def publish(title):
        own.open().write(title={"en": title})
        own.publish()

    def who_gets(title):
        return [title in learner.get(path, follow_redirects=True).text for learner, path in pages]

    publish("Second edition")
    if by == "owner":
        own.post("/sharing/end", colleague=colleague.teacher.id)
    else:
        colleague.post(f"{own.path}/sharing/end")
    publish("Third edition")
    assert who_gets("Second edition") == [True, False, False]
    assert who_gets("Third edition") == [False, True, True]
    own.post("/sharing", name="Mr Mori")
    assert who_gets("Third edition") == [True, True, True]


def test_refusals_name_their_cause(teacher, colleague):
    own = imported(teacher, OLD_SET)
    assert "Publish the set first" in own.post("/sharing", name="Mr Mori").text
    own.publish()
    for name, cause in (("Nobody", "No teacher here"), ("Ms Ito", "your own name")):
        response = own.post("/sharing", name=name)
        assert response.status_code == 422
        assert cause in response.text
        assert f'value="{name}"' in response.text
    assert "data-colleague" not in own.get().text
    assert "data-colleague" in shared(teacher, OLD_SET).get().text


def test_the_bank_follows_a_shared_set_to_its_next_version(teacher, colleague):
    own = shared(teacher, OLD_SET)
    own.open("plain").write(prompt={"en": "Second edition"})
    assert "Second edition" not in colleague.get("/teach/bank?source=shared").text
    own.publish()
    assert "Second edition" in colleague.get("/teach/bank?source=shared").text
