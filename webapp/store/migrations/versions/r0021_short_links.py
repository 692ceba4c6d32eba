"""The positions behind short links."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.create_table(
        "short_links",
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("asking_code", sa.Text, nullable=False),
        sa.Column("position", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_short_links"),
        sa.UniqueConstraint("asking_code", name="uq_short_links_asking_code"),
    )
