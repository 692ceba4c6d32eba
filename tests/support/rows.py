"""Taking a database back to an earlier moment, which is far quicker than making a new one."""

from webapp.store import tables

_QUERIES = {table: table.select() for table in tables.metadata.sorted_tables}


def all_rows(db):
    with db.read() as connection:
        return {
            table: [row._asdict() for row in connection.execute(query).all()]
            for table, query in _QUERIES.items()
        }


def put_back(db, rows):
    with db.write() as connection:
        for table in reversed(rows):
            connection.execute(table.delete())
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
