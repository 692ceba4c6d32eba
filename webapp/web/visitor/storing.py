"""What a view asks for before it stores something for a visitor."""

from flask import current_app, g

from webapp.i18n import msg
from webapp.learning.devices import Device
from webapp.store.errors import OverLimit
from webapp.web.context import database, settings, visitor_address

from .learners import current_viewer, learner_token
from .teachers import signed_in_teacher


def has_room() -> bool:
    """Whether this browser may store more. In a full database, only teachers and their classes may."""
    is_full = database().megabytes() >= settings().storage_mb
    return not is_full or current_viewer().is_member or signed_in_teacher() is not None


def check_room() -> None:
    """Call it before storing anything for a visitor. Raises `OverLimit`."""
    if not has_room():
        current_app.logger.warning("The storage for visitors is full. MAKIMODOSHI_STORAGE_MB raises the cap.")
        raise OverLimit(
            msg(
                "This server's storage for visitors is full, so nothing was saved. Classes go on as usual, "
                "and so does the sandbox. Please tell whoever runs the server."
            )
        )


def this_device(*, needs_room: bool = True) -> Device:
    """This browser, for a request that is about to store something. Raises `OverLimit`."""
    if needs_room:
        check_room()
    g.pop("viewer", None)
    return Device(learner_token(), visitor_address())
