"""An exam's settings in one column, so that a new setting needs no revision."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("assignments", sa.Column("settings", sa.Text, nullable=False, server_default="{}"))
    connection = op.get_bind()
    for exam in connection.execute(sa.text("SELECT * FROM assignments WHERE exam")).all():
        settings = {"pass_mark": exam.pass_mark, "minutes": exam.minutes, "shuffled": bool(exam.shuffled)}
        connection.execute(
            sa.text("UPDATE assignments SET settings = :settings WHERE id = :id"),
            {"settings": json.dumps(settings), "id": exam.id},
        )
    for column in ("pass_mark", "minutes", "shuffled"):
        op.drop_column("assignments", column)
    # The first release left a question on the projector when an exam on its set opened.
    op.execute(
        "DELETE FROM projections WHERE assignment_id IN ("
        " SELECT shown.id FROM assignments AS shown"
        " JOIN assignments AS other ON other.class_id = shown.class_id AND other.set_id = shown.set_id"
        " WHERE other.exam AND NOT other.closed AND NOT other.withdrawn)"
    )
    # Nothing cascades while SQLite is migrated.
    op.execute("DELETE FROM votes WHERE projection_id NOT IN (SELECT id FROM projections)")
