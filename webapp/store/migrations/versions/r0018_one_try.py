"""Late joiners of an exam, its puzzles' moves, links that restore one class, and a learner's format."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("members", sa.Column("admitted_at", sa.BigInteger))
    op.execute("UPDATE members SET admitted_at = joined_at")  # nobody had to wait so far
    op.add_column("members", sa.Column("link_hash", sa.Text))
    op.create_index("ix_members_link_hash", "members", ["link_hash"])
    op.add_column("assignments", sa.Column("erased_sittings", NUMBER, nullable=False, server_default="0"))
    op.add_column("learners", sa.Column("own_format", sa.Text))
    op.create_table(
        "exam_moves",
        sa.Column("learner_id", NUMBER, nullable=False),
        sa.Column("exam_id", NUMBER, nullable=False),
        sa.Column("question_id", sa.Text, nullable=False),
        sa.Column("response", sa.Text, nullable=False),
        sa.Column("begun_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", "exam_id", "question_id", name="pk_exam_moves"),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], "fk_exam_moves_learner_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["exam_id"], ["assignments.id"], "fk_exam_moves_exam_id", ondelete="CASCADE"),
    )
    op.create_index("ix_exam_moves_exam_id", "exam_moves", ["exam_id"])
