"""Teachers' own sets: the editor, publishing, and files."""

from flask import Blueprint

from webapp.quiz.files.shapes import MAX_PROSE

from . import (
    demo,
    drafts,
    editor,
    exporting,
    from_sandbox,
    preview,
    publishing,
    question_list,
    set_page,
    sharing,
    shelf,
    updating,
)
from .access import set_path, title_of
from .texts import in_fields
from .unpublished import differs
from .upgrading import CARRIED, changed_keys

__all__ = ["blueprint"]

blueprint = Blueprint("author", __name__, url_prefix="/teach")
for part in (
    shelf,
    set_page,
    question_list,
    editor,
    demo,
    preview,
    publishing,
    sharing,
    updating,
    from_sandbox,
):
    blueprint.register_blueprint(part.blueprint)

_FOR_TEMPLATES = {
    "path": set_path,
    "title": title_of,
    "in_fields": in_fields,
    "differs": differs,
    "changed_keys": changed_keys,
    "carried": CARRIED,
    "deleted_kept": drafts.DELETED_KEPT,
    "omissions": exporting.omissions,
    "longest_text": MAX_PROSE,
    "most_generated": question_list.MOST_GENERATED,
}
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(author=_FOR_TEMPLATES))
