"""A summary of each learner's first tries. It is filled when it is first read."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "summaries",
        sa.Column("learner_id", NUMBER, nullable=False),
        sa.Column("basis", sa.Text, nullable=False),
        sa.Column("until", sa.BigInteger, nullable=False),
        sa.Column("summary", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("learner_id", name="pk_summaries"),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], name="fk_summaries_learner_id", ondelete="CASCADE"
        ),
    )
    op.add_column("attempts", sa.Column("summed", NUMBER, nullable=False, server_default="0"))
    op.add_column("attempts", sa.Column("changed", sa.Boolean, nullable=False, server_default=sa.true()))
    in_exam = sa.text("exam_id IS NOT NULL")
    op.create_index(
        "ix_attempts_in_exams",
        "attempts",
        ["learner_id", "exam_id"],
        sqlite_where=in_exam,
        postgresql_where=in_exam,
    )
    op.create_index("ix_attempts_learner_id_changed", "attempts", ["learner_id", "changed"])
    op.create_index(
        "ix_practice_answers_learner_id_answered_at", "practice_answers", ["learner_id", "answered_at"]
    )
