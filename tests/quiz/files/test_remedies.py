"""An import takes the editor's own words, and its messages say what would help."""

import pytest

from webapp.quiz.files import read_file

FILE = """title: Mine
questions:
  - kind: predict
    prompt: Plain
    board: {attacker: [{id: a}], defender: [{id: d, zone: 1}]}
    attack: {by: a, target: d}
"""


def report(old, new):
    return read_file(FILE.replace(old, new).encode(), "mine.yaml")


@pytest.mark.parametrize("text", ["'It's your turn'", "'The players' turn'"])
def test_an_apostrophe_in_single_quotes_is_named(text):
    (problem,) = report("Plain", text).problems
    assert (problem.line, "Write it twice" in str(problem.message)) == (4, True)


@pytest.mark.parametrize(
    ("written", "kind"),
    [
        ("Responses\n    hand: [Mirror Force]", "windows"),
        (
            "After cancelling\n    timeline: [{chain: [{by: defender, effects: [{do: leave, monster: d}]}]},"
            " {choose: cancel}]",
            "aftermath",
        ),
    ],
)
def test_a_kind_may_have_its_name_in_the_editor(written, kind):
    assert report("predict", written).document["questions"][0]["kind"] == kind


@pytest.mark.parametrize(
    ("old", "new", "remedy"),
    [
        ("zone: 1}", "zone: 1}, {id: e, zone: 1}", "another zone"),
        ("target: d", "target: direct", "Name another target"),
        ("prompt: Plain", "timeline: [{choose: d}]", "Remove this step"),
    ],
)
def test_a_refusal_of_the_engine_names_a_remedy(old, new, remedy):
    (problem,) = report(old, new).problems
    assert remedy in str(problem.message)
