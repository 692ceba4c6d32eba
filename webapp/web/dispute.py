"""The form that settles a dispute. Its fields stand in the address, so a reload or a link brings it back."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, render_template, request

from webapp.ui.actions import BadAction
from webapp.ui.dispute import Dispute
from webapp.ui.links import sandbox_path
from webapp.ui.sandbox.panels import share_values
from webapp.ui.templates import draw

from .boards import site
from .visitor.formats import own_format, preferred_rules, rules_named, set_own_format

blueprint = Blueprint("dispute", __name__)


@blueprint.get("/dispute")
def dispute_page() -> str:
    return render_template("dispute/page.html", **_values(request.args))


@blueprint.post("/dispute")
def read_form() -> str:
    rules = rules_named(request.form.get("rules"))
    # A format that came with somebody else's link is not the reader's own.
    if rules and rules != request.form.get("shown"):
        set_own_format(rules)
    return render_template("dispute/changes.html", **_values(request.form))


@blueprint.post("/dispute/share")
def share() -> str:
    dispute = _values(request.form)["dispute"]
    if not dispute.is_ruled:
        raise BadAction
    return draw("sandbox/panels.html", "share_links", share_values(dispute.game, site()))


def _values(fields: Mapping[str, str]) -> dict[str, Any]:
    rules = rules_named(fields.get("rules")) or own_format()
    dispute = Dispute.read(fields, rules or preferred_rules(), site().cards)
    return {
        "dispute": dispute,
        "rules": rules,
        "in_sandbox": sandbox_path(dispute.game) if dispute.is_ruled else None,
    }
