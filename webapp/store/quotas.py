"""How much one learner, browser or network address may store.

Each quota is for an hour or a day, so that nobody is locked out for good. Those of an address are wide,
since a hall shares one. First tries in a set's first run, and so exams and votes, are never counted.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from sqlalchemy import Connection

from webapp.i18n import Text, joined, msg, nmsg

from .columns import now
from .counts import count
from .credentials import hashed
from .errors import OverLimit

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@dataclass
class Quota:
    name: str
    most: int
    lasting: timedelta
    reached: Callable[[int], Text]

    def spend(self, connection: Connection, *whose: object) -> None:
        """Counts one more, in the transaction that stores it. Raises `OverLimit`, which undoes both."""
        used = count(connection, f"{self.name}/{hashed(repr(whose))}", self.lasting)
        if used.tries > self.most:
            raise OverLimit(joined((self.reached(self.most), _come_back_in(used.ends_at - now()))))


PRACTICE_ANSWERS = Quota(
    "practice",
    3000,
    DAY,
    lambda most: msg("You have reached the limit of {limit} practice and puzzle answers a day.", limit=most),
)
RETRIES_OF_A_QUESTION = Quota(
    "retries of a question",
    100,
    DAY,
    lambda most: msg(
        "You have reached the limit of {limit} retries a day for this question. "
        "Other questions are still open.",
        limit=most,
    ),
)
RETRIES_IN_SETS = Quota(
    "retries",
    2000,
    DAY,
    lambda most: msg("You have reached the limit of {limit} retries a day in lessons and sets.", limit=most),
)
FURTHER_RUNS = Quota(
    "runs",
    200,
    DAY,
    lambda most: msg(
        "You have reached the limit of {limit} restarts of a set a day. Runs that you have begun go on.",
        limit=most,
    ),
)
LINKS = Quota(
    "links",
    100,
    DAY,
    lambda most: msg(
        "You have reached the limit of {limit} new personal links a day. Your earlier links still work.",
        limit=most,
    ),
)
SHORT_LINKS = Quota(
    "short links",
    1000,
    DAY,
    lambda most: msg("Your network has reached the limit of {limit} new short links a day.", limit=most),
)
CLASSES_JOINED = Quota(
    "classes",
    50,
    DAY,
    lambda most: msg("You have reached the limit of {limit} new classes a day.", limit=most),
)
FORMS_OF_A_BROWSER = Quota(
    "forms of a browser",
    1000,
    HOUR,
    lambda most: msg("This browser has reached the limit of {limit} forms an hour.", limit=most),
)
FORMS_OF_AN_ADDRESS = Quota(
    "forms of an address",
    20_000,
    HOUR,
    lambda most: msg(
        "Your network has reached the limit of {limit} forms an hour. "
        "Another network, such as mobile data, will work.",
        limit=most,
    ),
)
ARRIVALS = Quota(
    "arrivals",
    5000,
    HOUR,
    lambda most: msg(
        "Your network has reached the limit of {limit} new learners and devices an hour. "
        "Another network, such as mobile data, will work.",
        limit=most,
    ),
)


def _come_back_in(wait: timedelta) -> Text:
    if wait > HOUR:
        return nmsg(
            "Nothing new was saved. Try again in {count} hour.",
            "Nothing new was saved. Try again in {count} hours.",
            ceil(wait / HOUR),
        )
    return nmsg(
        "Nothing new was saved. Try again in {count} minute.",
        "Nothing new was saved. Try again in {count} minutes.",
        max(1, ceil(wait.total_seconds() / 60)),
    )
