"""What `export` remembers of the files that it has made decks of, in the user's own settings folder."""

import json
import secrets
from collections.abc import Mapping
from pathlib import Path

import click
import msgspec

from webapp.quiz.files import content_hash, question_document
from webapp.quiz.model import QuizSet
from webapp.store.deck_stamps import Stamps, restamped


class Exported(msgspec.Struct):
    """A set that Anki knows."""

    name: str  # of its file, without folder and ending, or as `--id` gave it
    # By path, the marks of the file's title and of each question.
    files: dict[str, set[str]] = msgspec.field(default_factory=dict)
    stamps: dict[str, Stamps] = msgspec.field(default_factory=dict)  # by language

    def restamp(self, language: str, digests: Mapping[str, str]) -> Stamps:
        known = self.stamps.setdefault(language, {})
        known |= restamped(known, digests)
        return known


def record_file() -> Path:
    return Path(click.get_app_dir("makimodoshi")) / "decks.json"


def read() -> dict[str, Exported]:
    """The sets by the id that Anki knows them by."""
    file = record_file()
    return msgspec.convert(json.loads(file.read_bytes()), dict[str, Exported]) if file.exists() else {}


def write(sets: Mapping[str, Exported]) -> None:
    file = record_file()
    file.parent.mkdir(parents=True, exist_ok=True)
    whole = file.with_suffix(f".{secrets.token_hex(4)}")
    whole.write_text(json.dumps(msgspec.to_builtins(sets)))
    whole.replace(file)


def enter(sets: dict[str, Exported], quiz: QuizSet, file: Path, given_id: str | None) -> str:
    """Records the file, and returns its set's id. The first file of a name has that name as its id."""
    name, path, marks = quiz.id, str(file.resolve()), _marks(quiz)
    # A namesake is this set if it has something in common with it, and lay here or has been moved away.
    alike = [
        (key, other)
        for key, each in sets.items()
        for other, its in each.files.items()
        if each.name == name and its & marks
    ]
    here = (key for key, other in alike if other == path)
    moved = (key for key, other in alike if not Path(other).exists())
    free = f"{name}-{secrets.token_hex(4)}" if name in sets else name
    set_id = given_id or next(here, None) or next(moved, free)
    exported = sets.setdefault(set_id, Exported(given_id or name))
    still_there = {other: its for other, its in exported.files.items() if Path(other).exists()}
    exported.files = still_there | {path: marks}
    return set_id


def _marks(quiz: QuizSet) -> set[str]:
    parts = [{"title": quiz.title.render("en")}, *map(question_document, quiz.questions)]
    return {content_hash(part | {"id": ""})[:16] for part in parts}
