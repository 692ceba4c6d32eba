"""Count wrong guesses in the database."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "guesses",
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("tries", sa.BigInteger().with_variant(sa.Integer, "sqlite"), nullable=False),
        sa.Column("ends_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_guesses"),
    )
    op.create_index("ix_guesses_ends_at", "guesses", ["ends_at"])
