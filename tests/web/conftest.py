import pytest

from tests.support.teaching import new_class, new_teacher


@pytest.fixture
def db(web_app):
    return web_app.extensions["database"]


@pytest.fixture
def teacher(web_app):
    return new_teacher(web_app)


@pytest.fixture
def group(teacher):
    return new_class(teacher)
