"""The rule page, the judge's card, and the published rulings."""

from flask import abort, render_template, request

from webapp.engine import RULE_SETS
from webapp.learning import rulings
from webapp.learning.rule_examples import examples
from webapp.quiz.misconceptions import MISCONCEPTIONS
from webapp.web.own_format import own_format, preferred_rules, rules_named

from . import blueprint
from .figures import Figure


@blueprint.get("/rule")
def rule_page() -> str:
    figures = {clause: list(map(Figure, games)) for clause, games in examples(preferred_rules()).items()}
    return render_template(
        "rule/article.html",
        figures=figures,
        rule_sets=RULE_SETS,
        misconceptions=MISCONCEPTIONS.values(),
        own_format=own_format(),
    )


@blueprint.get("/rule/card")
def judges_card() -> str:
    rules = rules_named(request.args.get("rules", "tournament")) or abort(404)
    return render_template("paper/judges_card.html", rules=rules, rule_set=RULE_SETS[rules])


@blueprint.get("/rulings")
def rulings_page() -> str:
    query = request.args.get("q", "")[: rulings.LONGEST_QUERY]
    rules = rules_named(request.args.get("rules"))
    ground = request.args.get("ground") if rules else None
    found = rulings.search(query, rules, ground)
    return render_template("rule/rulings.html", rulings=found, query=query, rules=rules, ground=ground)


@blueprint.get("/rulings/<ruling_id>")
def ruling_page(ruling_id: str) -> str:
    ruling = rulings.with_id(ruling_id)
    return render_template("rule/ruling.html", ruling=ruling, example=Figure(ruling.game))
