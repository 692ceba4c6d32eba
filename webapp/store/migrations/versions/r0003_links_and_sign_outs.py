"""Links that can be revoked, learners set aside on a shared device, and sessions that were ended."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    with op.batch_alter_table("learner_tokens") as tokens:
        tokens.add_column(sa.Column("revoked", sa.Boolean, nullable=False, server_default=sa.false()))
        tokens.add_column(sa.Column("aside_on", sa.Text, nullable=True))
        tokens.add_column(sa.Column("salt", sa.Text, nullable=True))
        tokens.create_index("ix_learner_tokens_aside_on", ["aside_on"])
    op.create_table(
        "sign_outs",
        sa.Column("session_hash", sa.Text, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("session_hash", name="pk_sign_outs"),
    )
    _count_practice_towards_its_topic()


def _count_practice_towards_its_topic() -> None:
    """Release 0.1.0 filed a move under the topics of its position. The seed names the one asked."""
    answers = sa.table("practice_answers", *map(sa.column, ("learner_id", "seed", "try_number", "concepts")))
    connection = op.get_bind()
    for learner_id, seed, try_number, stored in connection.execute(sa.select(answers)).all():
        (asked, colon, _), concepts = seed.partition(":"), json.loads(stored)
        if colon and asked not in concepts:
            row = sa.update(answers).filter_by(learner_id=learner_id, seed=seed, try_number=try_number)
            connection.execute(row.values(concepts=json.dumps([asked, *concepts])))
