"""Runs the few queries that every request makes straight on SQLite's driver.

SQLite answers them in microseconds, and SQLAlchemy's pool and execution take several times as long.
SQLAlchemy still writes the SQL and converts the values.
"""

import sqlite3
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Dialect, Engine, Select

from .errors import StoreUnavailable, cause_of

Query = Select[*tuple[Any, ...]]
_Converter = Callable[[Any], Any]


class _Prepared(NamedTuple):
    sql: str
    parameters: list[tuple[str, Any, _Converter]]  # name, the value that the query states itself, converter
    columns: list[_Converter]


class Lookups:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._prepared: dict[Query, _Prepared] = {}
        self._idle: list[Any] = []

    def rows(self, query: Query, values: Mapping[str, Any]) -> list[tuple[Any, ...]]:
        if query not in self._prepared:
            self._prepared[query] = _prepare(query, self._engine.dialect)
        sql, parameters, columns = self._prepared[query]
        bound = [convert(values.get(name, stated)) for name, stated, convert in parameters]
        try:
            found = self._fetch(sql, bound)
        except (sqlite3.ProgrammingError, sqlite3.InterfaceError):
            raise
        except sqlite3.Error as error:
            raise StoreUnavailable(cause_of(error)) from error
        return [tuple([convert(value) for convert, value in zip(columns, row, strict=True)]) for row in found]

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _fetch(self, sql: str, bound: list[Any]) -> list[Any]:
        try:
            connection = self._idle.pop()
        except IndexError:
            pooled = self._engine.raw_connection()
            connection = pooled.dbapi_connection
            pooled.detach()
        try:
            found: list[Any] = connection.execute(sql, bound).fetchall()
        finally:
            self._idle.append(connection)
        return found


def _prepare(query: Query, dialect: Dialect) -> _Prepared:
    compiled = query.compile(dialect=dialect)
    binds = [(name, compiled.binds[name]) for name in compiled.positiontup or ()]
    return _Prepared(
        str(compiled),
        [
            (name, b.value, b.type.dialect_impl(dialect).bind_processor(dialect) or _as_is)
            for name, b in binds
        ],
        [
            c.type.dialect_impl(dialect).result_processor(dialect, None) or _as_is
            for c in query.selected_columns
        ],
    )


def _as_is(value: Any) -> Any:
    return value
