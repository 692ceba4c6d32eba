"""Everything that is stored, in SQLite or PostgreSQL.

One module per area holds plain functions that take the `Database` first and return frozen records.
What a function wrote is committed when it returns.

Any of them may raise `StoreUnavailable`. Look-ups by token, code or public id return None for what does not
exist. A function that takes a teacher's id raises `NotFound` for what is missing or someone else's.

    teachers' work   teachers, leaving, sets, draft_parts, versions, shares
    classes          classes, members, assignments, projector, results, packed_runs
    exams            clocks, exam_moves, open_exams
    learners         learners, viewers, links, handing_back, merging
    their answers    attempts, tries, practice, progress, summaries
    the server's     cards, short_links, sent_forms, jobs, counts, deck_stamps
    the database     tables, columns, database, engines, opening, schema, migrations, backups, snapshots
    shared by all    credentials, names, quotas, errors
"""

from .columns import Document
from .database import Database
from .errors import NotFound, StoreError, StoreUnavailable
from .opening import open_database

__all__ = ["Database", "Document", "NotFound", "StoreError", "StoreUnavailable", "open_database"]
