"""Drafts in quiz format 1 are upgraded, with their deleted questions. Their keys stay."""

from collections.abc import Callable

import sqlalchemy as sa
from alembic import op

from webapp.quiz.files import format_1
from webapp.store.columns import Document, Json

revision = "0013"
down_revision = "0012"

PARTS = sa.table(
    "draft_parts", sa.column("set_id"), sa.column("section"), sa.column("place"), sa.column("content", Json)
)
UPGRADES: dict[str, Callable[[Document], Document]] = {
    "head": format_1.upgraded,
    "questions": format_1.upgraded_question,
    "bin": lambda entry: entry | {"question": format_1.upgraded_question(entry["question"])},
}


def upgrade() -> None:
    connection = op.get_bind()
    heads = connection.execute(sa.select(PARTS).filter_by(section="head")).all()
    for set_id in (head.set_id for head in heads if format_1.is_format_1(head.content)):
        parts = sa.select(PARTS).filter_by(set_id=set_id).where(PARTS.c.section.in_(UPGRADES))
        for part in connection.execute(parts).all():
            row = sa.update(PARTS).filter_by(set_id=set_id, section=part.section, place=part.place)
            connection.execute(row.values(content=UPGRADES[part.section](part.content)))
