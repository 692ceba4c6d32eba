"""The tables of the first release."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "learners",
        sa.Column("id", NUMBER, nullable=False),
        sa.Column("rules", sa.Text, nullable=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_learners"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "settings",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_settings"),
    )
    op.create_table(
        "teachers",
        sa.Column("id", NUMBER, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False),
        sa.Column("password_hash", sa.Text, nullable=False),
        sa.Column("session_stamp", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_teachers"),
        sa.UniqueConstraint("name_key", name="uq_teachers_name_key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "versions",
        sa.Column("hash", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("hash", name="pk_versions"),
    )
    op.create_table(
        "classes",
        sa.Column("id", NUMBER, nullable=False),
        sa.Column("teacher_id", NUMBER, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["teachers.id"], name="fk_classes_teacher_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_classes"),
        sa.UniqueConstraint("code", name="uq_classes_code"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_classes_teacher_id", "classes", ["teacher_id"])
    op.create_table(
        "invitations",
        sa.Column("token_hash", sa.Text, nullable=False),
        sa.Column("invited_by", NUMBER, nullable=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(
            ["invited_by"], ["teachers.id"], name="fk_invitations_invited_by", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("token_hash", name="pk_invitations"),
    )
    op.create_table(
        "learner_tokens",
        sa.Column("token_hash", sa.Text, nullable=False),
        sa.Column("learner_id", NUMBER, nullable=False),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], name="fk_learner_tokens_learner_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("token_hash", name="pk_learner_tokens"),
    )
    op.create_index("ix_learner_tokens_learner_id", "learner_tokens", ["learner_id"])
    op.create_table(
        "practice_answers",
        sa.Column("learner_id", NUMBER, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("try_number", NUMBER, nullable=False),
        sa.Column("response", sa.Text, nullable=False),
        sa.Column("correct", sa.Boolean, nullable=False),
        sa.Column("concepts", sa.Text, nullable=False),
        sa.Column("misconception", sa.Text, nullable=True),
        sa.Column("hint_used", sa.Boolean, nullable=False),
        sa.Column("answered_at", sa.BigInteger, nullable=False),
        sa.Column("question", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], name="fk_practice_answers_learner_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("learner_id", "seed", "try_number", name="pk_practice_answers"),
    )
    op.create_table(
        "sets",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("teacher_id", NUMBER, nullable=False),
        sa.Column("revision", NUMBER, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
        sa.Column("deleted_at", sa.BigInteger, nullable=True),
        sa.Column("draft", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["teachers.id"], name="fk_sets_teacher_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_sets"),
    )
    op.create_index("ix_sets_teacher_id", "sets", ["teacher_id"])
    op.create_table(
        "assignments",
        sa.Column("id", NUMBER, nullable=False),
        sa.Column("class_id", NUMBER, nullable=False),
        sa.Column("set_id", sa.Text, nullable=False),
        sa.Column("exam", sa.Boolean, nullable=False),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("withdrawn", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name="fk_assignments_class_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_assignments"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_assignments_class_id", "assignments", ["class_id"])
    op.create_table(
        "members",
        sa.Column("id", NUMBER, nullable=False),
        sa.Column("class_id", NUMBER, nullable=False),
        sa.Column("learner_id", NUMBER, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False),
        sa.Column("joined_at", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(["class_id"], ["classes.id"], name="fk_members_class_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], name="fk_members_learner_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_members"),
        sa.UniqueConstraint("class_id", "name_key", name="uq_members_class_id_name_key"),
        sa.UniqueConstraint("learner_id", "class_id", name="uq_members_learner_id_class_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "publications",
        sa.Column("set_id", sa.Text, nullable=False),
        sa.Column("number", NUMBER, nullable=False),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("revision", NUMBER, nullable=False),
        sa.Column("published_at", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(["set_id"], ["sets.id"], name="fk_publications_set_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["version"], ["versions.hash"], name="fk_publications_version"),
        sa.PrimaryKeyConstraint("set_id", "number", name="pk_publications"),
    )
    op.create_table(
        "attempts",
        sa.Column("id", NUMBER, nullable=False),
        sa.Column("learner_id", NUMBER, nullable=False),
        sa.Column("set_id", sa.Text, nullable=False),
        sa.Column("run", NUMBER, nullable=False),
        sa.Column("exam_id", NUMBER, nullable=True),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("started_at", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(
            ["exam_id"], ["assignments.id"], name="fk_attempts_exam_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["learner_id"], ["learners.id"], name="fk_attempts_learner_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["version"], ["versions.hash"], name="fk_attempts_version"),
        sa.PrimaryKeyConstraint("id", name="pk_attempts"),
        sa.UniqueConstraint(
            "learner_id", "set_id", "run", "exam_id", name="uq_attempts_learner_id_set_id_run_exam_id"
        ),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_attempts_exam_id",
        "attempts",
        ["exam_id"],
        sqlite_where=sa.text("exam_id IS NOT NULL"),
        postgresql_where=sa.text("exam_id IS NOT NULL"),
    )
    op.create_index(
        "uq_attempts_outside_exams",
        "attempts",
        ["learner_id", "set_id", "run"],
        unique=True,
        sqlite_where=sa.text("exam_id IS NULL"),
        postgresql_where=sa.text("exam_id IS NULL"),
    )
    op.create_table(
        "projections",
        sa.Column("id", NUMBER, nullable=False),
        sa.Column("class_id", NUMBER, nullable=False),
        sa.Column("assignment_id", NUMBER, nullable=False),
        sa.Column("version", sa.Text, nullable=False),
        sa.Column("question_id", sa.Text, nullable=False),
        sa.Column("phase", sa.Text, nullable=False),
        sa.Column("step", NUMBER, nullable=False),
        sa.ForeignKeyConstraint(
            ["assignment_id"], ["assignments.id"], name="fk_projections_assignment_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["class_id"], ["classes.id"], name="fk_projections_class_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["version"], ["versions.hash"], name="fk_projections_version"),
        sa.PrimaryKeyConstraint("id", name="pk_projections"),
        sa.UniqueConstraint("class_id", name="uq_projections_class_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "answers",
        sa.Column("attempt_id", NUMBER, nullable=False),
        sa.Column("question_id", sa.Text, nullable=False),
        sa.Column("try_number", NUMBER, nullable=False),
        sa.Column("response", sa.Text, nullable=False),
        sa.Column("correct", sa.Boolean, nullable=False),
        sa.Column("concepts", sa.Text, nullable=False),
        sa.Column("misconception", sa.Text, nullable=True),
        sa.Column("hint_used", sa.Boolean, nullable=False),
        sa.Column("answered_at", sa.BigInteger, nullable=False),
        sa.ForeignKeyConstraint(
            ["attempt_id"], ["attempts.id"], name="fk_answers_attempt_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("attempt_id", "question_id", "try_number", name="pk_answers"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "votes",
        sa.Column("projection_id", NUMBER, nullable=False),
        sa.Column("member_id", NUMBER, nullable=False),
        sa.Column("response", sa.Text, nullable=False),
        sa.Column("correct", sa.Boolean, nullable=False),
        sa.ForeignKeyConstraint(["member_id"], ["members.id"], name="fk_votes_member_id", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(
            ["projection_id"], ["projections.id"], name="fk_votes_projection_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("projection_id", "member_id", name="pk_votes"),
    )
    op.create_index("ix_votes_member_id", "votes", ["member_id"])
