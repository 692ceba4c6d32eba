from dataclasses import replace

import pytest

from tests.support.puzzles import SURVIVAL
from webapp.classroom.columns import wording_of
from webapp.i18n import Localized


@pytest.mark.parametrize(
    ("prompt", "start"),
    [
        ("Second line", "Second line · You have"),
        ("Look closely.", "Look closely. You have"),
        ("He asks: “Replay?”", "He asks: “Replay?” You have"),
        ("Round 2.5", "Round 2.5 · You have"),
    ],
)
def test_a_prompt_does_not_run_into_the_task(prompt, start):
    assert str(wording_of(replace(SURVIVAL, prompt=Localized(prompt)))).startswith(start)
