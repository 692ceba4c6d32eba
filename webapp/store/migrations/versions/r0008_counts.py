"""Counts towards limits: of wrong guesses, and of what visitors store."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "counts",
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("tries", sa.BigInteger().with_variant(sa.Integer, "sqlite"), nullable=False),
        sa.Column("ends_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_counts"),
    )
    op.create_index("ix_counts_ends_at", "counts", ["ends_at"])
