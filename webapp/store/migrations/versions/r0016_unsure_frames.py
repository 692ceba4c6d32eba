"""Imported Normal Monsters become monsters that may have an effect, until the card list is imported again.

Earlier imports took Effect Tuners for Normal Monsters, and the rows do not tell which those are.
"""

from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.execute("UPDATE cards SET frame = 'monster' WHERE frame = 'normal'")
