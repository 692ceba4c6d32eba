"""The line of a worker's threads that want to write to SQLite."""

from contextlib import closing
from threading import Lock
from types import SimpleNamespace

import pytest

from webapp.store import open_database
from webapp.store.errors import StoreBusy


def test_a_writer_waits_as_long_as_the_line_moves(tmp_path):
    def wait_for(*others_commit):
        """Each wait runs out, with or without another's commit, until the last."""
        outcomes = list(others_commit)

        def acquire(timeout):
            if not outcomes:
                return True
            if outcomes.pop(0):
                db._writer = Lock()
                db.secret_key()
                db._writer = line
            return False

        db._writer = line = SimpleNamespace(acquire=acquire, release=lambda: None)
        return db.secret_key()

    with closing(open_database(tmp_path, None)) as db:
        assert wait_for(True, True, True)
        with pytest.raises(StoreBusy):
            wait_for(True, False)
