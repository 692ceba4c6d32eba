import pytest

from webapp.quiz.files import read_file

CLEAN = """\
title: {de: Übung für Schiedsrichter, en: Practice}
rules: tournament
questions:
  - id: one
    kind: predict
    prompt: What now?
    board:
      attacker:
        - id: a1
          name: Dark Magician
          atk: 2500
      defender: [{id: d1, name: Mystical Elf, def: 2000, position: defense}]
    attack: {by: a1, target: d1}
    timeline:
      - chain:
          - by: defender
            negated: false
            effects: [{do: summon, side: defender, monster: {id: d2, name: Battle Ox}}]
    expect: {outcome: replay, options: [cancel, d1, d2]}
  - id: two
    kind: build
    board:
      attacker: [{id: a1, traits: [attacks_in_defense]}]
      defender: [{id: d1}]
    attack: {by: a1, target: d1}
    tray: [{id: t1, name: Battle Ox}]
    goal: {outcome: replay, options: [cancel, direct]}
"""


@pytest.fixture(scope="session")
def clean():
    """A small, tidy file."""
    return CLEAN


@pytest.fixture(scope="session")
def read():
    def read(content, name="quiz.yaml"):
        return read_file(content.encode() if isinstance(content, str) else content, name)

    return read


@pytest.fixture(scope="session")
def accepted(read):
    """The document of a file that has no problem at all."""

    def accepted(content, name="quiz.yaml"):
        report = read(content, name)
        assert [f"{problem.line}: {problem.message}" for problem in report.problems] == []
        return report.document

    return accepted


@pytest.fixture(scope="session")
def refused(read):
    """The (line, message) pairs of a file that is refused."""

    def refused(content, name="quiz.yaml"):
        report = read(content, name)
        assert report.document is None
        assert report.quiz is None
        for problem in report.problems:
            assert problem.message.render("de") != problem.message.render("en")
        return [(problem.line, str(problem.message)) for problem in report.problems]

    return refused


@pytest.fixture(scope="session")
def edit():
    """The tidy file with the first `old` replaced."""

    def edit(old, new):
        assert old in CLEAN
        return CLEAN.replace(old, new, 1)

    return edit
