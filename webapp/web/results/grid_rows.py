"""The grid's rows as a page gets them: at first as markup, and from then on as the news of a poll.

A hall's grid has too many cells for a template's loop, and changes too fast to be sent as markup.
"""

from functools import cached_property
from operator import getitem
from typing import NamedTuple
from urllib.parse import urlencode

from flask import current_app
from itsdangerous import BadData, URLSafeSerializer
from markupsafe import Markup

from webapp.classroom.columns import Column
from webapp.classroom.gradebook import UNANSWERED, Gradebook, Row
from webapp.i18n import Text, current_language, msg
from webapp.store.packed_runs import HELPED, RIGHT, WRONG

_MEMBER = "\0"  # stands for the member's id in a cell's link
# The address is that of `answer_page`, relative to the grid's, since a hall has 100,000 of them.
_CELL = Markup('<td><a class="{}" href="results/{}?{}" aria-label="{}">{}</a></td>')


class MarkLook(NamedTuple):
    style: str  # a CSS class, which begins with the mark's letter
    sign: str
    name: Text


LOOKS = {
    RIGHT: MarkLook("right", "✓", msg("right")),
    HELPED: MarkLook("helped", "(✓)", msg("right, with the hint")),
    WRONG: MarkLook("wrong", "✗", msg("wrong")),
}


class GridRows:
    def __init__(self, book: Gradebook) -> None:
        self._book = book
        self._stamps = [_stamp(row) for row in book.rows]
        # Signed with the headings, a page's stamps no longer load once one of those has changed.
        self._packer = URLSafeSerializer(current_app.config["SECRET_KEY"], salt=_headings(book))

    @property
    def seen(self) -> str:
        """What a page sends back to say what it shows, so that any server can take its poll."""
        return self._packer.dumps(self._stamps)

    def news_since(self, seen: str) -> list[list[object]] | None:
        """The rows that a page lacks, for grid.js, or None if it needs the whole table."""
        try:
            theirs = self._packer.loads(seen)
        except BadData:
            return None
        rows = zip(self._book.rows, theirs, self._stamps, strict=True)
        return [self._news(row) for row, shown, stored in rows if shown != stored]

    def cells(self, row: Row) -> Markup:
        markup = "".join(map(getitem, self._cells, row.marks))
        return Markup(markup.replace(_MEMBER, str(row.member.id)))

    @staticmethod
    def score(row: Row) -> str:
        return f"{row.score.right}/{row.score.total}" if row.score.total else "–"

    @staticmethod
    def status_style(row: Row) -> str:
        return "" if row.passed is None else "right" if row.passed else "wrong"

    @cached_property
    def _cells(self) -> list[dict[str, str]]:
        return [_cell_for_each_mark(column) for column in self._book.columns]

    def _news(self, row: Row) -> list[object]:
        news = [row.member.id, self.score(row), row.marks]
        if self._book.assignment.exam:
            news += [str(self._book.exam_status(row)), self.status_style(row)]
        return news


def _stamp(row: Row) -> int | list[int]:
    """Changes whenever the row would be drawn differently, in whatever order answers are committed."""
    tries, clock = row.stored.tries, row.stored.clock
    return [tries, clock.minutes_left] if clock and clock.running_since else tries


def _headings(book: Gradebook) -> str:
    members = (row.stored.member for row in book.rows)
    columns = [(column.label, column.question.id, column.versions[0]) for column in book.columns]
    names = "\n".join(
        [
            f"{each.id} {each.learner_id} {not each.admitted_at} {not each.held_at} {each.name}"
            for each in members
        ]
    )
    return repr((current_language.get(), columns, book.assignment.closed, book.assignment.settings)) + names


def _cell_for_each_mark(column: Column) -> dict[str, str]:
    query = urlencode({"question": column.question.id})
    return {UNANSWERED: "<td></td>"} | {
        mark: _CELL.format(style, _MEMBER, query, str(name), sign)
        for mark, (style, sign, name) in LOOKS.items()
    }
