"""Quiz files in format 1 keep their keys, whatever the catalogue learns. These are the course of 0.1.0."""

import pytest

from tests.released.recording import FIXTURES, keys, recorded

KEYS = recorded("keys")


@pytest.mark.parametrize("name", KEYS)
def test_check_prints_the_released_keys(name):
    assert keys(FIXTURES / "quizzes" / name) == KEYS[name]
