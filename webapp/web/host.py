"""Who runs this trainer, and what it stores."""

from flask import Blueprint, render_template
from flask.blueprints import BlueprintSetupState

from webapp.settings import Settings
from webapp.store import sent_forms
from webapp.web.context import settings
from webapp.web.visitor.teachers import SIGN_IN_LIFE

blueprint = Blueprint("host", __name__)


@blueprint.record_once
def _name_the_site(state: BlueprintSetupState) -> None:
    stated: Settings = state.app.extensions["settings"]
    state.app.jinja_env.globals.update(
        site_name=stated.site_name, has_imprint=bool(stated.imprint or stated.contact)
    )


@blueprint.get("/privacy")
def privacy_page() -> str:
    return render_template(
        "host/privacy.html", host=settings(), form_days=sent_forms.LIFE.days, sign_in_days=SIGN_IN_LIFE.days
    )


@blueprint.get("/imprint")
def imprint_page() -> str:
    return render_template("host/imprint.html", host=settings())
