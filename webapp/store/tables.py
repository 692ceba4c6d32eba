"""The tables. Every change here needs a revision in `migrations/versions/`."""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    ForeignKey,
    Index,
    MetaData,
    Table,
    UniqueConstraint,
    false,
    text,
    true,
)

from .columns import Json, JsonTuple, Moment, Number, Words

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _numbered(name: str, *parts: Any) -> Table:
    # Ids are never used again, so that a stale page cannot address somebody else's row.
    return Table(name, metadata, Column("id", Number, primary_key=True), *parts, sqlite_autoincrement=True)


def _required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def _owner(name: str, parent: Table, nullable: bool = False, **options: Any) -> Column[Any]:
    """A reference to the row with which this one is deleted."""
    return Column(
        name, parent.c.id.type, ForeignKey(parent.c.id, ondelete="CASCADE"), nullable=nullable, **options
    )


def _version() -> Column[str]:
    return Column("version", Words, ForeignKey("versions.hash"), nullable=False)


def _try_columns() -> list[Column[Any]]:
    return [
        Column("try_number", Number, primary_key=True),
        _required("response", Json),
        _required("correct", Boolean),
        _required("concepts", JsonTuple),
        Column("misconception", Words),
        _required("hint_used", Boolean),
        _required("answered_at", Moment),
    ]


settings = Table("settings", metadata, Column("name", Words, primary_key=True), _required("value", Words))

versions = Table("versions", metadata, Column("hash", Words, primary_key=True), _required("document", Json))

sent_forms = Table(
    "sent_forms",
    metadata,
    Column("key", Words, primary_key=True),
    _required("sent_at", Moment, index=True),
    Column("reply", Words),  # encrypted; NULL while the form is being worked on
)

counts = Table(
    "counts",
    metadata,
    Column("key", Words, primary_key=True),  # a limit, and the hash of whom it counts
    _required("tries", Number),
    _required("ends_at", Moment, index=True),
)

learners = _numbered(
    "learners",
    Column("rules", Words),  # picked for practice
    _required("created_at", Moment),
    Column("own_format", Words),  # for the next device; pages read it from the cookie
)

learner_tokens = Table(
    "learner_tokens",
    metadata,
    Column("token_hash", Words, primary_key=True),
    _owner("learner_id", learners, index=True),
    _required("revoked", Boolean, server_default=false()),  # as a link; only earlier releases set it
    Column("aside_on", Words, index=True),  # the token hash of the device that lists this link
    Column("salt", Words),  # from which that device works the link out
)

teachers = _numbered(
    "teachers",
    _required("name", Words),
    _required("name_key", Words),
    _required("password_hash", Words),
    _required("session_stamp", Words),
    _required("created_at", Moment),
)

sign_outs = Table(
    "sign_outs", metadata, Column("session_hash", Words, primary_key=True), _required("expires_at", Moment)
)

invitations = Table(
    "invitations",
    metadata,
    Column("token_hash", Words, primary_key=True),
    _owner("invited_by", teachers, nullable=True),  # NULL: the link for the first teacher
    _required("expires_at", Moment),
)

sets = Table(
    "sets",
    metadata,
    Column("id", Words, primary_key=True),
    _owner("teacher_id", teachers, index=True),
    _required("revision", Number),
    _required("listed", Boolean),
    _required("updated_at", Moment),
    Column("deleted_at", Moment),
)

draft_parts = Table(
    "draft_parts",
    metadata,
    _owner("set_id", sets, primary_key=True),
    Column("section", Words, primary_key=True),
    Column("place", Number, primary_key=True),
    _required("key", Json),  # a question's id may hold what `Words` cannot
    _required("content", Json),
    Index(None, "set_id", "key"),
)

publications = Table(
    "publications",
    metadata,
    _owner("set_id", sets, primary_key=True),
    Column("number", Number, primary_key=True),
    _version(),
    _required("revision", Number),
    _required("published_at", Moment),
    _required("recorded_keys", Json, server_default="{}"),  # see `quiz.published_keys`
)

shares = Table(
    "shares",
    metadata,
    _owner("set_id", sets, primary_key=True),
    _owner("teacher_id", teachers, primary_key=True, index=True),  # the colleague
)

classes = _numbered(
    "classes",
    _owner("teacher_id", teachers, index=True),
    _required("name", Words),
    _required("code", Words, unique=True),
    _required("created_at", Moment),
)

members = _numbered(
    "members",
    _owner("class_id", classes),
    _owner("learner_id", learners),
    _required("name", Words),
    _required("name_key", Words),
    _required("joined_at", Moment),
    Column("admitted_at", Moment),  # to the exams that had opened before
    Column("held_at", Moment),  # since when they wait to be let in, as a second name on a device
    Column("link_hash", Words, index=True),  # of the link that the teacher has handed back
    UniqueConstraint("class_id", "name_key"),
    UniqueConstraint("learner_id", "class_id"),
)

assignments = _numbered(
    "assignments",
    _owner("class_id", classes, index=True),
    _required("set_id", Words),  # no foreign key: bundled sets have no row
    _required("exam", Boolean),
    _required("closed", Boolean),
    _required("withdrawn", Boolean),
    _required("created_at", Moment),
    _required("name", Words, server_default=""),
    _required("settings", Json, server_default="{}"),  # the fields of `ExamSettings`, except the name
    Column("closed_at", Moment),
    Column("last_shared", Number),  # once its share has ended: the number of the publication that it stays on
    _required("erased_sittings", Number, server_default="0"),  # learners who began, then deleted their data
    _required("left_waiting", JsonTuple, server_default="[]"),  # ids of members who were held when it closed
)

clocks = Table(
    "clocks",
    metadata,
    _owner("learner_id", learners, primary_key=True),
    _owner("exam_id", assignments, primary_key=True, index=True),
    Column("running_since", Moment),
    _required("extra_minutes", Number),
)

exam_moves = Table(
    "exam_moves",
    metadata,
    _owner("learner_id", learners, primary_key=True),
    _owner("exam_id", assignments, primary_key=True, index=True),
    Column("question_id", Words, primary_key=True),
    _required("response", Json),
    _required("begun_at", Moment),
)

attempts = _numbered(
    "attempts",
    _owner("learner_id", learners),
    _required("set_id", Words),
    _required("run", Number),
    _owner("exam_id", assignments, nullable=True),
    _version(),
    _required("started_at", Moment),
    _required("summed", Number, server_default="0"),  # how many first tries the learner's summary has seen
    _required("changed", Boolean, server_default=true()),  # since then
    UniqueConstraint("learner_id", "set_id", "run", "exam_id"),
    # To the constraint above, every NULL is a different value.
    Index(
        "uq_attempts_outside_exams",
        "learner_id",
        "set_id",
        "run",
        unique=True,
        sqlite_where=text("exam_id IS NULL"),
        postgresql_where=text("exam_id IS NULL"),
    ),
    # Partial, so that no query for `exam_id IS NULL` is tempted to walk everybody's attempts.
    Index(
        "ix_attempts_exam_id",
        "exam_id",
        sqlite_where=text("exam_id IS NOT NULL"),
        postgresql_where=text("exam_id IS NOT NULL"),
    ),
    Index(
        "ix_attempts_in_exams",
        "learner_id",
        "exam_id",
        sqlite_where=text("exam_id IS NOT NULL"),
        postgresql_where=text("exam_id IS NOT NULL"),
    ),
    Index("ix_attempts_learner_id_changed", "learner_id", "changed"),
)

answers = Table(
    "answers",
    metadata,
    _owner("attempt_id", attempts, primary_key=True),
    Column("question_id", Words, primary_key=True),
    *_try_columns(),
    sqlite_with_rowid=False,  # one tree to write, and an attempt's answers lie together
)

practice_answers = Table(
    "practice_answers",
    metadata,
    _owner("learner_id", learners, primary_key=True),
    Column("seed", Words, primary_key=True),
    *_try_columns(),
    _required("question", Json),
    Index("ix_practice_answers_learner_id_answered_at", "learner_id", "answered_at"),
)

summaries = Table(
    "summaries",
    metadata,
    _owner("learner_id", learners, primary_key=True),
    _required("basis", Json),
    _required("until", Moment),
    _required("summary", Json),
)

projections = _numbered(
    "projections",
    _owner("class_id", classes, unique=True),
    _owner("assignment_id", assignments),
    _version(),
    _required("question_id", Words),
    _required("phase", Words),
    _required("step", Number),
    _required("opened_at", Moment, server_default="0"),
)

votes = Table(
    "votes",
    metadata,
    _owner("projection_id", projections, primary_key=True),
    _owner("member_id", members, primary_key=True, index=True),
    _required("response", Json),
    _required("correct", Boolean),
)

cards = Table(
    "cards",
    metadata,
    Column("place", Number, primary_key=True, autoincrement=False),
    Column("en", Words),
    Column("de", Words),
    _required("frame", Words),
    Column("type", Words),
    Column("attribute", Words),
    Column("atk", Number),
    Column("def_", Number),
    Column("level", Number),
    _required("passwords", JsonTuple),
    _required("traits", JsonTuple, server_default="[]"),
    _required("text", JsonTuple, server_default="[]"),  # the fields of `CardText`, or none
)

deck_stamps = Table(
    "deck_stamps",
    metadata,
    Column("deck", Words, primary_key=True),
    _required("stamps", Json),  # by note
)

short_links = Table(
    "short_links",
    metadata,
    Column("code", Words, primary_key=True),
    _required("asking_code", Words, unique=True),
    _required("position", Json),  # the fields of its long link
)

jobs = Table(
    "jobs",
    metadata,
    Column("key", Words, primary_key=True),
    _required("state", Words),
    _required("done", Number),
    Column("total", Number),
    _required("failure", Json),  # by language
    _required("reported_at", Moment),
)
