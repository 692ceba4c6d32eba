"""Teachers' name keys are made anew. Release 0.1.0 made other keys, and let in names that now share one."""

import sqlalchemy as sa
from alembic import op

from webapp.store.names import name_key

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    with op.batch_alter_table("teachers", table_kwargs={"sqlite_autoincrement": True}) as teachers:
        teachers.drop_constraint("uq_teachers_name_key", type_="unique")
    connection = op.get_bind()
    change = sa.text("UPDATE teachers SET name_key = :key WHERE id = :id")
    for teacher in connection.execute(sa.text("SELECT id, name FROM teachers")).all():
        connection.execute(change, {"id": teacher.id, "key": name_key(teacher.name)})
