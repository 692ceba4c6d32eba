"""The imported card list."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "cards",
        sa.Column("place", NUMBER, nullable=False, autoincrement=False),
        sa.Column("en", sa.Text, nullable=True),
        sa.Column("de", sa.Text, nullable=True),
        sa.Column("frame", sa.Text, nullable=False),
        sa.Column("type", sa.Text, nullable=True),
        sa.Column("attribute", sa.Text, nullable=True),
        sa.Column("atk", NUMBER, nullable=True),
        sa.Column("def_", NUMBER, nullable=True),
        sa.Column("level", NUMBER, nullable=True),
        sa.Column("passwords", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("place", name="pk_cards"),
    )
