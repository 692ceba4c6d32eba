"""Members who wait for their teacher because their device has seen the exam under another name."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("members", sa.Column("held_at", sa.BigInteger))
