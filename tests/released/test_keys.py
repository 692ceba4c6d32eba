"""The quiz files of every release keep their keys, whatever cards the trainer learns."""

import pytest

from tests.released.recording import FIXTURES, entries, keys, recorded


@pytest.mark.parametrize(("release", "name"), entries("keys"))
def test_check_prints_the_released_keys(release, name):
    assert keys(FIXTURES / release / "quizzes" / name) == recorded(release, "keys")[name]
