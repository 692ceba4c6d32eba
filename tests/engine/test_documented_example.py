import doctest

from tests.support.servers import ROOT


def test_the_example_in_the_docs_runs_as_shown():
    result = doctest.testfile(str(ROOT / "docs/engine.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
