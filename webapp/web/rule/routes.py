"""The rule page."""

from flask import abort, render_template, request

from webapp.engine import RULE_SETS
from webapp.quiz.misconceptions import MISCONCEPTIONS
from webapp.web.own_format import preferred_rules, rules_named

from . import blueprint
from .examples import examples
from .figures import Figure


@blueprint.get("/rule")
def rule_page() -> str:
    figures = {
        clause: [Figure(example) for example in found]
        for clause, found in examples(preferred_rules()).items()
    }
    return render_template(
        "rule/page.html", figures=figures, rule_sets=RULE_SETS, misconceptions=MISCONCEPTIONS.values()
    )


@blueprint.get("/rule/card")
def judges_card() -> str:
    rules = rules_named(request.args.get("rules", "tournament")) or abort(404)
    return render_template("paper/judges_card.html", rules=rules, rule_set=RULE_SETS[rules])
