import pytest

from tests.support.authoring import new_set
from tests.support.teaching import new_teacher


@pytest.fixture
def teacher(web_app):
    return new_teacher(web_app)


@pytest.fixture
def own(teacher):
    return new_set(teacher)


@pytest.fixture
def tab(own):
    """A new question, open in the editor."""
    return own.add()
