import pytest
from sqlalchemy import func, select

from webapp.quiz.files import check_document
from webapp.store import sets, tables


@pytest.fixture
def rows(db):
    def count(table):
        with db.read() as connection:
            return connection.scalar(select(func.count()).select_from(getattr(tables, table)))

    return count


@pytest.fixture
def publish(db, teacher):
    """Publishes build questions on one small board, each with the given keys. Returns the `QuizSet`."""

    def publish_(*questions, set_id=None, title="Own set"):
        base = {
            "kind": "build",
            "board": {"attacker": [{"id": "a1", "name": "Dark Magician"}], "defender": [{"id": "d1"}]},
            "attack": {"by": "a1", "target": "d1"},
            "tray": [{"id": "t1", "name": "Battle Ox"}],
            "goal": {"outcome": "replay"},
        }
        draft = {
            "title": title,
            "questions": [{"id": f"q{n}"} | base | keys for n, keys in enumerate(questions, 1)],
        }
        own = (
            sets.get(db, teacher.teacher.id, set_id) if set_id else sets.create(db, teacher.teacher.id, draft)
        )
        report = check_document(draft, own.id)
        assert report.quiz, [str(problem.message) for problem in report.problems]
        sets.publish(db, teacher.teacher.id, own.id, own.revision, report.document)
        return report.quiz

    return publish_
