"""What a class did with an assignment: the grid, its export, and the projector."""

from webapp.web.visitor.teachers import teachers_blueprint

blueprint = teachers_blueprint("results")

from . import answers, downloads, grid, projector
