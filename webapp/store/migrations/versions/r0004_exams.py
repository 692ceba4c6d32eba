"""An exam's name, pass mark, time limit and order; its clocks; when it closed and when a vote opened."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("assignments", sa.Column("name", sa.Text, nullable=False, server_default=""))
    op.add_column("assignments", sa.Column("pass_mark", NUMBER, nullable=False, server_default="70"))
    op.add_column("assignments", sa.Column("minutes", NUMBER))
    op.add_column("assignments", sa.Column("shuffled", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("assignments", sa.Column("closed_at", sa.BigInteger))
    op.add_column("projections", sa.Column("opened_at", sa.BigInteger, nullable=False, server_default="0"))
    # Learners keep the scores that they have been shown for a vote that is open now.
    op.execute(sa.text("UPDATE projections SET opened_at = :now").bindparams(now=time.time_ns() // 1000))
    op.create_table(
        "clocks",
        sa.Column("learner_id", NUMBER, nullable=False),
        sa.Column("exam_id", NUMBER, nullable=False),
        sa.Column("running_since", sa.BigInteger),
        sa.Column("extra_minutes", NUMBER, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "exam_id", name="pk_clocks"),
        sa.ForeignKeyConstraint(["learner_id"], ["learners.id"], "fk_clocks_learner_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["exam_id"], ["assignments.id"], "fk_clocks_exam_id", ondelete="CASCADE"),
    )
    op.create_index("ix_clocks_exam_id", "clocks", ["exam_id"])
