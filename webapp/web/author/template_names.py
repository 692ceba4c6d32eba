"""What the editor's templates call."""

from webapp.quiz.files.shapes import MAX_PROSE

from . import (
    blueprint,
    drafts,
    exporting,
    question_list,
)
from .access import set_path, title_of
from .texts import in_fields
from .unpublished import differs
from .upgrading import CARRIED, changed_keys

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
