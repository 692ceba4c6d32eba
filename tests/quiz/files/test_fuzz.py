"""Whatever comes in, the result is a set that exports faithfully, or a located message."""

import json

from hypothesis import given
from hypothesis import strategies as st

from tests.support.damage import fuzzing, places
from webapp.i18n import LANGUAGES
from webapp.quiz.files import (
    check_document,
    check_question,
    load,
    pinned,
    read_file,
    to_json,
    to_yaml,
)
from webapp.quiz.files.schema import KEYS

seeded = fuzzing(120)
PIECES = [
    *"#:,'\"[]{}&*!|>%?-\\ \n\t\r\x00\u00a0\ufeff\u2028",
    "",
    "&a ",
    "*a",
    "<<: ",
    "---\n",
    " #7",
    "- ",
    "no",
]
words = st.sampled_from([*sorted(KEYS), "a1", "d1", "direct", "summon", "build", "replay", "\ud800", "", "1"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=6,
)
edits = st.lists(
    st.tuples(st.integers(0, 10**6), st.integers(0, 8), st.sampled_from(PIECES)), min_size=1, max_size=3
)


def assert_sound(report, located=True):
    for problem in report.problems:
        assert not located or problem.line >= 1
        assert all(problem.message.render(language).encode() for language in LANGUAGES)
    assert (report.document is None) == any(not problem.warning for problem in report.problems)
    if report.document:
        assert load(report.document, report.quiz.id) == report.quiz
        assert len(load(pinned(report.document), "set").questions) == len(report.quiz.questions)
        assert read_file(to_yaml(report.document).encode(), "set.yaml").document == report.document


@seeded
@given(content=st.binary(max_size=60) | st.lists(st.sampled_from(PIECES)).map(lambda p: "".join(p).encode()))
def test_noise(content):
    assert_sound(read_file(content, "set.yaml"))


@seeded
@given(changes=edits, as_json=st.booleans())
def test_slips_of_the_finger(clean, accepted, changes, as_json):
    text = to_json(accepted(clean)) if as_json else clean
    for position, removed, piece in changes:
        position %= len(text)
        text = text[:position] + piece + text[position + removed :]
    assert_sound(read_file(text.encode(), "set.json" if as_json else "set.yaml"))


@seeded
@given(data=st.data(), value=values, format=st.sampled_from([1, 2]))
def test_any_value_in_any_place(clean, accepted, data, value, format):
    document = accepted(clean.replace("Mystical Elf", "Marauding Captain")) | {"format": format}
    question = document["questions"][1]
    parent, key = data.draw(st.sampled_from(list(places(document))))
    parent[data.draw(st.just(key) | words) if isinstance(parent, dict) else key] = value
    assert_sound(check_document(document, "set"), located=False)
    assert_sound(read_file(json.dumps(document).encode(), "set.json"))
    loaded, problems = check_question(question, "wiki")
    assert (loaded is None) == any(not problem.warning for problem in problems)
