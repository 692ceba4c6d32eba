"""The quiz file format, described in docs/quiz-files.md.

A *document* is a set as clean, JSON-ready data: canonical keys and keywords, an id on every question,
and nothing filled in from the card catalogue. It is what gets stored, edited and exported.

A file becomes one in steps: `decoding` (bytes to text), `syntax` (text to a tree that knows its lines),
`schema` (tree to document) and `checks` (what the engine and the solver say about it).
"""

from .documents import load, load_question, question_document
from .export import content_hash, to_json, to_yaml
from .problems import Problem, Report
from .reading import check_document, check_question, read_file
from .tree import MAX_FILE_BYTES

__all__ = [
    "MAX_FILE_BYTES",
    "Problem",
    "Report",
    "check_document",
    "check_question",
    "content_hash",
    "load",
    "load_question",
    "question_document",
    "read_file",
    "to_json",
    "to_yaml",
]
