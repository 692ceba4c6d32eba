from random import Random

import pytest

from tests.support.damage import damaged_field


@pytest.mark.parametrize("text", ['{"a":', "{x}", "[" * 5000], ids=["cut", "braces", "deep"])
def test_a_field_that_is_already_broken_json_can_be_damaged_again(text):
    assert len({str(damaged_field(Random(seed), text)) for seed in range(20)}) > 1
