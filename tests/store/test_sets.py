import pytest

from tests.store.school import LESSON, MENDED, answer, at_once
from tests.support.grids import cells_of
from webapp.store import NotFound, assignments, results, sets, versions
from webapp.store.attempts import AttemptKey
from webapp.store.sets import DraftChanged


@pytest.fixture
def mine(db, room):
    return db, room.teacher.id, sets.create(db, room.teacher.id, LESSON).id


def test_of_two_tabs_one_saves_and_the_other_is_told(mine):
    outcomes = at_once(*(lambda n=n: sets.save_draft(*mine, 1, {"tab": n}) for n in range(4)))
    assert sum(isinstance(outcome, DraftChanged) for outcome in outcomes) == 3
    assert sets.get(*mine).draft == {"tab": outcomes.index(2)}
    with pytest.raises(DraftChanged):
        sets.publish(*mine, 1, LESSON)


def test_a_save_sent_twice_is_no_conflict(mine):
    assert sets.save_draft(*mine, 1, MENDED) == sets.save_draft(*mine, 1, MENDED) == 2


def test_publishing_numbers_versions_and_changes_no_earlier_one(db, mine):
    assert sets.published(db, mine[2]) is None
    first = sets.publish(*mine, 1, LESSON)
    assert sets.publish(*mine, 1, LESSON) == first
    assert sets.get(*mine).published.revision == sets.get(*mine).revision
    revision = sets.save_draft(*mine, 1, MENDED)
    assert sets.get(*mine).published.revision < sets.get(*mine).revision
    second = sets.publish(*mine, revision, MENDED)
    assert sets.published(db, mine[2]) == sets.get(*mine).published == second
    assert [(p.number, versions.document(db, p.version)) for p in sets.publications(*mine)] == [
        (1, LESSON),
        (2, MENDED),
    ]


def test_only_published_sets_that_ask_for_it_are_listed(db, mine):
    sets.set_listed(*mine, True)
    assert sets.listed(db) == []
    publication = sets.publish(*mine, 1, LESSON)
    assert sets.listed(db) == [publication]
    sets.set_listed(*mine, False)
    assert sets.listed(db) == []


def test_deleting_hides_a_set_keeps_its_results_and_can_be_undone(db, room, mine):
    _, teacher, set_id = mine
    with pytest.raises(NotFound):
        room.assign(set_id, bundled=False)
    publication = sets.publish(*mine, 1, LESSON)
    assignment, learner = room.assign(set_id, bundled=False), room.join("Ana").learner_id
    assert assignment.version == publication.version
    answer(db, learner, key=AttemptKey(set_id))

    sets.delete(*mine)
    assert sets.published(db, set_id) is None
    assert sets.of_teacher(db, teacher) == assignments.of_learner(db, learner) == []
    assert [own.id for own in sets.of_teacher(db, teacher, deleted=True)] == [set_id]
    grid = results.grid(db, teacher, assignment.id)
    assert grid.assignment.set_deleted and cells_of(grid.rows[0])["q1"].correct

    sets.undelete(*mine)
    assert assignments.of_learner(db, learner) == [assignment]
