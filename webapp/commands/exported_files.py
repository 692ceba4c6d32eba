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
    """A set as it was last exported."""

    name: str = ""  # its file's, without folder and ending
    path: str = ""
    marks: set[str] = msgspec.field(default_factory=set)  # of its title and of each question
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
    alike = {key: each for key, each in sets.items() if each.name == name and each.marks & marks}
    here = (key for key, each in alike.items() if each.path == path)
    moved = (key for key, each in alike.items() if not Path(each.path).exists())
    free = f"{name}-{secrets.token_hex(4)}" if name in sets else name
    set_id = given_id or next(here, None) or next(moved, free)
    exported = sets.setdefault(set_id, Exported())
    exported.name, exported.path, exported.marks = name, path, marks
    return set_id


def _marks(quiz: QuizSet) -> set[str]:
    parts = [{"title": quiz.title.render("en")}, *map(question_document, quiz.questions)]
    return {content_hash(part | {"id": ""})[:16] for part in parts}
