"""Sets that are shared with colleagues."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "shares",
        sa.Column("set_id", sa.Text, nullable=False),
        sa.Column("teacher_id", NUMBER, nullable=False),
        sa.PrimaryKeyConstraint("set_id", "teacher_id", name="pk_shares"),
        sa.ForeignKeyConstraint(["set_id"], ["sets.id"], name="fk_shares_set_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["teachers.id"], name="fk_shares_teacher_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_shares_teacher_id", "shares", ["teacher_id"])
