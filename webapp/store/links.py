"""Personal links, and which learner a device is.

A device has one learner at a time. Whoever it was before is set aside: they get a personal link that this
device can show again, so that a shared device loses nobody, whichever response fails to arrive.
"""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from webapp.i18n import msg

from . import tables as t
from .credentials import hashed, new_token
from .database import Database
from .errors import OverLimit
from .learners import Learner, add_token, holder
from .merging import merge_learners
from .quotas import ARRIVALS, LINKS

MOST_LISTED = 300  # learners on one device


class Aside(NamedTuple):
    """A learner who has been set aside on a device, with the link that leads back to them."""

    learner_id: int
    link_token: str


_T = t.learner_tokens


def new_link(db: Database, learner_id: int) -> str:
    """Makes one more link's token, which cannot be shown again later. Raises `OverLimit`."""
    with db.write() as connection:
        LINKS.spend(connection, learner_id)
        return add_token(connection, learner_id, new_token())


def find(db: Database, link_token: str) -> Learner | None:
    """The link's learner, or None if the link is unknown or revoked."""
    with db.read() as connection:
        return _linked(connection, link_token)


def open_link(
    db: Database, link_token: str, device_token: str, address: str = "", *, merge: bool
) -> Learner | None:
    """Makes the link's learner this device's, and returns them. An unknown link changes nothing.

    If the device has another learner already, `merge` moves all their answers, classes and links over.
    Without it they are set aside. Raises `Classmates` or `OverLimit`.
    """
    with db.write(lock=hashed(device_token)) as connection:
        linked, present = _linked(connection, link_token), holder(connection, device_token)
        if linked is None or linked == present:
            return linked
        if present and merge:
            merge_learners(connection, source=present.id, target=linked.id)
        else:
            ARRIVALS.spend(connection, address)
            set_aside_in(connection, device_token, making_way_for=linked.id)
            add_token(connection, linked.id, device_token)
        _unlist(connection, device_token, linked.id)
        return holder(connection, device_token)


def set_aside(db: Database, device_token: str) -> None:
    """Leaves the device without a learner, ready for the next one. Raises `OverLimit`."""
    with db.write(lock=hashed(device_token)) as connection:
        set_aside_in(connection, device_token)


def aside_on(db: Database, device_token: str) -> list[Aside]:
    """The learners who have been set aside on this device, oldest first."""
    with db.read() as connection:
        salts = _listed(connection, device_token)
    return [Aside(learner_id, _way_back(device_token, salt)) for learner_id, salt in salts.items()]


def unlist(db: Database, device_token: str, learner_id: int) -> None:
    """Takes a learner off the device's list. Their link keeps working."""
    with db.write() as connection:
        _unlist(connection, device_token, learner_id)


def keep_only(db: Database, device_token: str) -> None:
    """Ends every link of this device's learner, and their place on every other device."""
    with db.write(lock=hashed(device_token)) as connection:
        if learner := holder(connection, device_token):
            others = (_T.c.learner_id == learner.id) & (_T.c.token_hash != hashed(device_token))
            connection.execute(delete(_T).where(others))
            connection.execute(update(t.members).filter_by(learner_id=learner.id).values(link_hash=None))


def _linked(connection: Connection, link_token: str) -> Learner | None:
    revoked = connection.scalar(select(_T.c.revoked).where(_T.c.token_hash == hashed(link_token)))
    return None if revoked else holder(connection, link_token)


def set_aside_in(connection: Connection, device_token: str, making_way_for: int | None = None) -> None:
    """Turns the device's own token into a link. Those on a full list can still swap places."""
    if holder(connection, device_token) is None:
        return
    listed = _listed(connection, device_token)
    if len(listed) >= MOST_LISTED and making_way_for not in listed:
        raise OverLimit(
            msg(
                "This device lists {limit} learners, which is the limit. "
                "Take someone off the list under “Not you?”, then try again.",
                limit=MOST_LISTED,
            )
        )
    device, salt = hashed(device_token), new_token()
    link = {"token_hash": hashed(_way_back(device_token, salt)), "aside_on": device, "salt": salt}
    connection.execute(update(_T).where(_T.c.token_hash == device).values(**link, revoked=False))


def _listed(connection: Connection, device_token: str) -> dict[int, str]:
    """The salt of each listed learner's link, by their id."""
    query = select(_T.c.learner_id, _T.c.salt).where(_T.c.aside_on == hashed(device_token), ~_T.c.revoked)
    return {row.learner_id: row.salt for row in connection.execute(query.order_by(_T.c.learner_id))}


def _unlist(connection: Connection, device_token: str, learner_id: int) -> None:
    listed = update(_T).where(_T.c.aside_on == hashed(device_token), _T.c.learner_id == learner_id)
    connection.execute(listed.values(aside_on=None, salt=None))


def _way_back(device_token: str, salt: str) -> str:
    """The token of a link that only the device can work out, since its own token is stored as a hash."""
    return hashed(f"{device_token}/{salt}")[:40]
