"""The grid's rows as a page gets them: at first as markup, and from then on as the news of a poll.

A hall's grid has too many cells for a template's loop, and changes too fast to be sent as markup.
"""

from functools import cached_property
from operator import getitem
from urllib.parse import urlencode

from flask import current_app
from itsdangerous import BadData, URLSafeSerializer
from markupsafe import Markup

from webapp.i18n import current_language

from .columns import Column
from .gradebook import LOOKS, UNANSWERED, Gradebook, Row

_MEMBER = "\0"  # stands for the member's id in a cell's link
_CELL = Markup('<td><a class="{}" href="results/{}?{}" aria-label="{}">{}</a></td>')


class Drawing:
    def __init__(self, table: Gradebook) -> None:
        self._table = table
        self._stamps = [_stamp(row) for row in table.rows]
        # Signed with the headings, a page's stamps no longer load once one of those has changed.
        self._packer = URLSafeSerializer(current_app.config["SECRET_KEY"], salt=_headings(table))

    @property
    def seen(self) -> str:
        """What a page sends back to say what it shows, so that any server can take its poll."""
        return self._packer.dumps(self._stamps)

    def news_since(self, seen: str) -> list[list[object]] | None:
        """The rows that a page lacks, for grid.js; None if it needs the whole table."""
        try:
            theirs = self._packer.loads(seen)
        except BadData:
            return None
        rows = zip(self._table.rows, theirs, self._stamps, strict=True)
        return [self._news(row) for row, shown, stored in rows if shown != stored]

    def cells(self, row: Row) -> Markup:
        markup = "".join(map(getitem, self._cells, row.marks))
        return Markup(markup.replace(_MEMBER, str(row.source.member.id)))

    @cached_property
    def _cells(self) -> list[dict[str, str]]:
        return [_cell_for_each_look(column) for column in self._table.columns]

    def _news(self, row: Row) -> list[object]:
        news = [row.source.member.id, row.score, row.marks]
        if self._table.grid.assignment.exam:
            news += [str(self._table.standing(row)), row.standing_style]
        return news


def _stamp(row: Row) -> int | list[int]:
    """Changes whenever the row would be drawn differently, in whatever order answers are committed."""
    tries, clock = row.source.tries, row.source.clock
    return [tries, clock.minutes_left] if clock and clock.running_since else tries


def _headings(table: Gradebook) -> str:
    exam, members = table.grid.assignment, (row.member for row in table.grid.rows)
    columns = [(column.label, column.question.id, column.versions[0]) for column in table.columns]
    names = "\n".join([f"{member.id} {member.learner_id} {member.name}" for member in members])
    return repr((current_language.get(), columns, exam.closed, exam.settings)) + names


def _cell_for_each_look(column: Column) -> dict[str, str]:
    query = urlencode({"question": column.question.id})
    return {UNANSWERED: "<td></td>"} | {
        mark: _CELL.format(style, _MEMBER, query, str(name), sign)
        for mark, (style, sign, name) in LOOKS.items()
    }
