import pytest

from tests.support.teaching import new_teacher


@pytest.fixture
def teacher(web_app):
    return new_teacher(web_app)
