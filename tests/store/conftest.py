import pytest

from webapp.store import learners


@pytest.fixture
def learner(db):
    return learners.ensure(db, "phone").id
