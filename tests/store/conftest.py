import pytest

from tests.store.school import Room
from webapp.store import learners


@pytest.fixture
def db(database):
    return database


@pytest.fixture
def learner(db):
    return learners.ensure(db, "phone").id


@pytest.fixture
def room(db):
    return Room(db)
