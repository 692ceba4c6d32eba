import pytest

from webapp.paths import QUIZZES
from webapp.quiz import bundled
from webapp.quiz.bundled import bundled_sets
from webapp.quiz.files import content_hash, load, pinned, read_file


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "QUIZZES", tmp_path)
    bundled_sets.cache_clear()
    yield tmp_path
    bundled_sets.cache_clear()


@pytest.mark.parametrize("path", sorted(QUIZZES.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_bundled_set_passes_the_checks_that_a_server_skips(path):
    report = read_file(path.read_bytes(), path.name)
    assert [f"{problem.line}: {problem.message}" for problem in report.problems] == []
    loaded = bundled_sets()[path.stem]
    version = pinned(report.document)
    assert (loaded.written, loaded.document) == (report.document, version)
    assert (loaded.quiz, loaded.hash) == (load(version, path.stem), content_hash(version))


def test_sets_come_in_the_order_of_their_lessons(folder, clean):
    for name, lesson in [("a", ""), ("b", "10"), ("c", "2"), ("d", "")]:
        (folder / f"{name}.yaml").write_text(f"lesson: {lesson}\n{clean}", encoding="utf-8")
    assert list(bundled_sets()) == ["c", "b", "a", "d"]


def test_a_broken_set_is_named(folder, edit):
    (folder / "broken.yaml").write_text(edit("kind: predict", "kind: guess"), encoding="utf-8")
    with pytest.raises(ValueError, match=r"broken\.yaml:5"):
        bundled_sets()
