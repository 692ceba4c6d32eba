"""Which learner a device belongs to: personal links, combining two learners, and sharing a device.

A device has one learner at a time. Whoever it had before is set aside, and stays listed on it.
"""

from datetime import datetime
from typing import NamedTuple

from webapp.i18n import msg
from webapp.refusals import Refused
from webapp.store import Database, handing_back, learners, links, members, summaries
from webapp.store.learners import Learner
from webapp.store.members import Member


class Device(NamedTuple):
    """A browser that is about to store something."""

    token: str  # from its cookie
    address: str  # its network, for the limit on new learners


class EarlierLearner(NamedTuple):
    """Somebody who was set aside on a device."""

    id: int
    memberships: list[Member]
    answers: int  # this and the following tell those apart who have no name
    last_answered: datetime | None
    link_token: str


class PersonalLink(NamedTuple):
    """What a personal link leads to."""

    token: str
    learner_id: int
    memberships: list[Member]  # those that it brings
    handed_back: bool  # by a teacher, so that it brings one class's work alone


class UnknownLink(Refused):
    def __init__(self) -> None:
        message = msg("This personal link is incomplete or has been revoked, or its data has been deleted.")
        super().__init__(message, 404)


def learner_on(db: Database, device: Device) -> Learner:
    """The device's learner, who is created if it has none. Raises `OverLimit`."""
    return learners.ensure(db, device.token, device.address)


def memberships_of(db: Database, learner: Learner | None) -> list[Member]:
    """The learner's name in each of their classes, which is the only name that they have."""
    return members.of_learner(db, learner.id) if learner else []


def new_link(db: Database, device: Device) -> str:
    """The token of a new personal link for the device's learner. Raises `OverLimit`."""
    return links.new_link(db, learner_on(db, device).id)


def link_with(db: Database, token: str) -> PersonalLink | None:
    if owner := links.find(db, token):
        return PersonalLink(token, owner.id, members.of_learner(db, owner.id), handed_back=False)
    member = handing_back.find(db, token)
    return PersonalLink(token, member.learner_id, [member], handed_back=True) if member else None


def classmate_of(db: Database, link: PersonalLink, present: Learner | None) -> Member | None:
    """The device's learner as a member of a class that the link's owner is in too. They cannot combine."""
    classes = {member.class_id for member in members.of_learner(db, link.learner_id)}
    return next((member for member in memberships_of(db, present) if member.class_id in classes), None)


def open_link(db: Database, device: Device, link: PersonalLink, *, merge: bool) -> None:
    """Without `merge`, the device's present learner is set aside. Raises `Classmates` or `OverLimit`."""
    opening = handing_back.open_link if link.handed_back else links.open_link
    opening(db, link.token, device.token, device.address, merge=merge)


def earlier_learners(db: Database, device: Device, present: Learner | None) -> list[EarlierLearner]:
    """Those who are listed on the device, without its present learner."""
    return [
        EarlierLearner(
            aside.learner_id,
            members.of_learner(db, aside.learner_id),
            summaries.of_learner(db, aside.learner_id).first_tries,
            learners.last_answered(db, aside.learner_id),
            aside.link_token,
        )
        for aside in links.aside_on(db, device.token)
        if not present or aside.learner_id != present.id
    ]
