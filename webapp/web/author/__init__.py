"""Teachers' own sets: the editor, the bank, publishing, files and paper. `webapp.authoring` does the work."""

from webapp.web.visitor.teachers import teachers_blueprint

blueprint = teachers_blueprint("author")

from . import bank, editor, files, preview, question_list, set_page, shelf
