"""The quiz file format, described in docs/quiz-files.md.

A *document* is a set as clean, JSON-ready data: canonical keys and keywords, an id on every question,
and nothing filled in from the card catalogue. It is what gets edited and exported.
`pinned` makes of it the version that learners get.

A file becomes one in steps: `decoding` (bytes to text), `syntax` with `mending` (text to a tree that knows
its lines), `schema` (tree to document) and `checks` (what the engine and the solver say about it).
A document is always in today's version of the file: `format_1` upgrades an older one as it is read.
"""

from .documents import game_setup, load_question, question_document, written_scenario
from .export import content_hash, to_json, to_yaml
from .problems import Problem, Report
from .reading import check_document, check_question, read_file
from .schema import FILE_VERSION
from .stored import as_draft, catalogue_of, load, load_stored_question, pinned, read_version, stored_question
from .tree import MAX_FILE_BYTES

__all__ = [
    "FILE_VERSION",
    "MAX_FILE_BYTES",
    "Problem",
    "Report",
    "as_draft",
    "catalogue_of",
    "check_document",
    "check_question",
    "content_hash",
    "game_setup",
    "load",
    "load_question",
    "load_stored_question",
    "pinned",
    "question_document",
    "read_file",
    "read_version",
    "stored_question",
    "to_json",
    "to_yaml",
    "written_scenario",
]
