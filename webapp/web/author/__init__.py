"""Teachers' own sets: the editor, the bank, publishing, files and paper."""

from webapp.web.teachers import teachers_blueprint

blueprint = teachers_blueprint("author")

from . import (
    bank,
    demo,
    editor,
    from_sandbox,
    preview,
    printing,
    publishing,
    question_list,
    set_page,
    sharing,
    shelf,
    template_names,
    updating,
)
