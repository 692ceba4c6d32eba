"""The route that load balancers and monitors ask."""

from flask import Blueprint

from webapp.store import StoreUnavailable

from .context import database

blueprint = Blueprint("health", __name__)


@blueprint.get("/health")
def health() -> tuple[dict[str, str], int]:
    try:
        database().ping()
    except StoreUnavailable:
        return {"status": "database unavailable"}, 503
    return {"status": "ok"}, 200
