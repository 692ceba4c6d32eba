import pytest

from tests.store.school import Room


@pytest.fixture
def db(database):
    return database


@pytest.fixture
def room(db):
    return Room(db)
