"""Imported cards keep their text, and monsters the traits that it gives them."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    for column in ("traits", "text"):
        op.add_column("cards", sa.Column(column, sa.Text, nullable=False, server_default="[]"))
