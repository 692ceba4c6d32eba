"""The rule page."""

from flask import Blueprint, render_template

from webapp.engine import RULE_SETS
from webapp.quiz.misconceptions import MISCONCEPTIONS

from ..own_format import preferred_rules
from . import rulings
from .examples import examples
from .figures import Figure

blueprint = Blueprint("rule", __name__)
blueprint.register_blueprint(rulings.blueprint)


@blueprint.get("/rule")
def page() -> str:
    figures = {
        clause: [Figure(example) for example in found]
        for clause, found in examples(preferred_rules()).items()
    }
    return render_template(
        "rule/page.html", figures=figures, rule_sets=RULE_SETS, misconceptions=MISCONCEPTIONS.values()
    )
