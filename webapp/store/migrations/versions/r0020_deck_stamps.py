"""When each note of a deck for Anki last changed."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.create_table(
        "deck_stamps",
        sa.Column("deck", sa.Text, nullable=False),
        sa.Column("stamps", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("deck", name="pk_deck_stamps"),
    )
