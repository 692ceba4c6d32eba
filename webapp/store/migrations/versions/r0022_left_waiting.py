"""The members who were still held when an exam was closed."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.add_column("assignments", sa.Column("left_waiting", sa.Text, nullable=False, server_default="[]"))
