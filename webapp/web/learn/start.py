"""The start page."""

from flask import Blueprint

from webapp.cards import CATALOGUE
from webapp.engine import play, read_scenario
from webapp.store import sets
from webapp.wording import Names

from ..board import Field, field_at
from ..context import database
from ..learners import current_learner, is_shared_device
from ..quiz_sets import quiz_of
from .pages import render_page
from .standing import course, next_lesson, standings

blueprint = Blueprint("start", __name__)


@blueprint.get("/")
def page() -> str:
    learner, bundled = current_learner(), course()
    listed = [quiz_of(each.version, each.set_id) for each in sets.listed(database())]
    shown = standings(learner, [*bundled, *listed])
    lessons = shown[: len(bundled)]
    return render_page(
        "start",
        learner,
        is_shared=is_shared_device(),
        picture=_picture(),
        lessons=lessons,
        next_lesson=next_lesson(lessons),
        listed=shown[len(bundled) :],
    )


def _picture() -> Field:
    """A replay at a glance."""
    magician, guardian, ox = (
        CATALOGUE.complete({"id": name, "name": name, "zone": zone})
        for name, zone in (("Dark Magician", 3), ("Celtic Guardian", 2), ("Battle Ox", 4))
    )
    summon = {"do": "summon", "side": "defender", "monster": ox}
    scenario = read_scenario(
        {
            "board": {"attacker": [magician], "defender": [guardian]},
            "attack": {"by": magician["id"], "target": guardian["id"]},
            "timeline": [{"chain": [{"by": "defender", "effects": [summon]}]}],
        }
    )
    return field_at(play(scenario), Names(scenario), reveal=True)
