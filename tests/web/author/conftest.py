import pytest

from tests.support.authoring import new_set


@pytest.fixture
def own(teacher):
    return new_set(teacher)


@pytest.fixture
def tab(own):
    """A new question, open in the editor."""
    return own.add()
