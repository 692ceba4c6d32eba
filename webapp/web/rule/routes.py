from functools import lru_cache

from flask import Blueprint, render_template
from markupsafe import Markup

from webapp.engine import RULE_SETS
from webapp.i18n import Language, current_language
from webapp.quiz.misconceptions import MISCONCEPTIONS

from .examples import examples
from .figures import Figure

blueprint = Blueprint("rule", __name__)


@blueprint.get("/rule")
def page() -> str:
    return render_template("rule/page.html", article=_article(current_language.get()))


@lru_cache
def _article(_language: Language) -> Markup:
    """The same for every visitor, and slow to draw with its many boards."""
    figures = {clause: [Figure(example) for example in found] for clause, found in examples().items()}
    return Markup(
        render_template(
            "rule/article.html", figures=figures, rule_sets=RULE_SETS, misconceptions=MISCONCEPTIONS.values()
        )
    )
