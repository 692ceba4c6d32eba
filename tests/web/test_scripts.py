import re

import pytest

from webapp.paths import STATIC
from webapp.ui.scripts import CARRIED, joined

SCRIPTS = STATIC / "js"


@pytest.mark.parametrize("carrier", CARRIED)
def test_modules_that_share_a_scope_declare_no_name_twice(carrier):
    declared = r"^(?:export )?(?:async )?(?:const|let|function) (\w+)"
    names = re.findall(declared, joined(SCRIPTS / carrier), re.MULTILINE)
    assert sorted(names) == sorted(set(names)) != []


def test_a_carried_module_is_never_fetched_a_second_time():
    origins = {origin for path in SCRIPTS.iterdir() for origin in re.findall(r'"\./(.*?)"', joined(path))}
    assert {"page.js", "board.js"} <= origins <= CARRIED.keys()
