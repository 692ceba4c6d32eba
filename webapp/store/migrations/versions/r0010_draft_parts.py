"""A draft is stored as its head, its questions and the editor's records, a row each."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    parts = op.create_table(
        "draft_parts",
        sa.Column("set_id", sa.Text, nullable=False),
        sa.Column("section", sa.Text, nullable=False),
        sa.Column("place", NUMBER, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("set_id", "section", "place", name="pk_draft_parts"),
        sa.ForeignKeyConstraint(["set_id"], ["sets.id"], name="fk_draft_parts_set_id", ondelete="CASCADE"),
    )
    op.create_index("ix_draft_parts_set_id_key", "draft_parts", ["set_id", "key"])
    connection = op.get_bind()
    for set_id in connection.scalars(sa.text("SELECT id FROM sets")).all():
        draft = connection.scalar(sa.text("SELECT draft FROM sets WHERE id = :id"), {"id": set_id})
        rows = [
            {"set_id": set_id, "section": section, "place": place, "key": _json(key), "content": _json(value)}
            for section, entries in _sections(json.loads(draft))
            for place, (key, value) in enumerate(entries)
        ]
        op.bulk_insert(parts, rows)
    with op.batch_alter_table("sets") as sets:
        sets.drop_column("draft")


def _sections(draft: dict[str, Any]) -> Iterator[tuple[str, list[tuple[str, Any]]]]:
    records = draft.get("editing", {})
    emptied = {"questions": [], "editing": {name: {} for name in records}}
    yield "head", [("", {key: emptied.get(key, value) for key, value in draft.items()})]
    yield "questions", [(question["id"], question) for question in draft["questions"]]
    for name, entries in records.items():
        yield name, list(entries.items())


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
