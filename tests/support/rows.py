"""Taking a database back to an earlier moment, which is far quicker than making a new one."""

from contextlib import contextmanager

from sqlalchemy import event

from webapp.store import tables

_QUERIES = {table: table.select() for table in tables.metadata.sorted_tables}


def all_rows(db):
    with db.read() as connection:
        return {
            table: [row._asdict() for row in connection.execute(query).all()]
            for table, query in _QUERIES.items()
        }


@contextmanager
def noting_commits(db):
    """A list that stays empty as long as nothing is written."""
    commits = []
    note = commits.append
    event.listen(db.engine, "commit", note)
    try:
        yield commits
    finally:
        event.remove(db.engine, "commit", note)


def put_back(db, rows):
    with db.write() as connection:
        deletions = [f"DELETE FROM {table.name}" for table in reversed(rows)]
        # Round trips are most of PostgreSQL's time here, and SQLite takes one statement at a time.
        for statement in deletions if connection.dialect.name == "sqlite" else [";".join(deletions)]:
            connection.exec_driver_sql(statement)
        for table in filter(rows.get, rows):
            connection.execute(table.insert(), rows[table])


def restart_ids(db):
    """The next row of each table gets the id 1."""
    with db.write() as connection:
        connection.exec_driver_sql(
            "DELETE FROM sqlite_sequence"
            if connection.dialect.name == "sqlite"
            else "SELECT setval(oid, 1, false) FROM pg_class"
            " WHERE relkind = 'S' AND relnamespace = current_schema()::regnamespace"
        )
