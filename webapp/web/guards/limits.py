"""Rate limits on guessing. Only wrong guesses count.

A hall shares one address, so the limits by address are wide. The narrow ones are by browser and by
account, which stops one joker long before they have used up everyone's share.
"""

import time
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from flask import Flask, current_app, session
from flask_wtf.csrf import generate_csrf
from limits import RateLimitItem, parse_many
from limits.errors import StorageError
from limits.storage import MemoryStorage, storage_from_string
from limits.strategies import FixedWindowRateLimiter

from webapp.i18n import nmsg
from webapp.refusals import Refused
from webapp.store.counts import GuessCounts
from webapp.store.credentials import hashed
from webapp.web.context import visitor_address

T = TypeVar("T")

_PER_ADDRESS = parse_many("1000 per 10 minutes; 5000 per day")
_PER_BROWSER = parse_many("20 per 5 minutes")
_PER_ACCOUNT = parse_many("10 per 10 minutes; 100 per day")


class Counters(NamedTuple):
    of_this_worker: FixedWindowRateLimiter
    shared: FixedWindowRateLimiter


class Budget(NamedTuple):
    limits: Sequence[RateLimitItem]
    key: str


class TooManyGuesses(Refused):
    def __init__(self, seconds: float) -> None:
        message = nmsg(
            "Too many wrong tries. Try again in {count} minute.",
            "Too many wrong tries. Try again in {count} minutes.",
            max(1, ceil(seconds / 60)),
        )
        super().__init__(message, 429)


def init_app(app: Flask) -> None:
    url = app.extensions["settings"].limiter_url
    shared = (
        storage_from_string(url, wrap_exceptions=True, socket_timeout=1, socket_connect_timeout=1)
        if url
        else GuessCounts(app.extensions["database"])
    )
    app.extensions["counters"] = Counters(*map(FixedWindowRateLimiter, (MemoryStorage(), shared)))


def guess(kind: str, look_up: Callable[[], T | None]) -> T | None:
    """What `look_up` finds for a code or link that the visitor gave; None counts as a wrong guess.

    Each `kind` of secret is counted apart. Raises `TooManyGuesses` without looking.
    """
    return _within([_address(kind), Budget(_PER_BROWSER, f"{kind}/browser/{_browser()}")], look_up)


def guess_password(account: str, check: Callable[[], T | None], *, known_browser: bool) -> T | None:
    """Like `guess`. A browser that has signed in to the account before cannot be locked out by others."""
    if known_browser:
        return _within([Budget(_PER_ACCOUNT, f"password/{account}/{_browser()}")], check)
    return _within([_address("password"), Budget(_PER_ACCOUNT, f"password/{account}")], check)


def _address(kind: str) -> Budget:
    return Budget(_PER_ADDRESS, f"{kind}/address/{visitor_address()}")


def _browser() -> str:
    generate_csrf()
    return str(session["csrf_token"])


def _within(budgets: Sequence[Budget], look_up: Callable[[], T | None]) -> T | None:
    counts = [(limit, hashed(budget.key)) for budget in budgets for limit in budget.limits]
    _refuse_unless(counts, FixedWindowRateLimiter.test)
    found = look_up()
    if found is None:
        # Guesses that were under way together may all have passed the first check.
        _refuse_unless(counts, FixedWindowRateLimiter.hit)
    return found


def _refuse_unless(
    counts: Sequence[tuple[RateLimitItem, str]],
    allows: Callable[[FixedWindowRateLimiter, RateLimitItem, str], bool],
) -> None:
    """This worker always counts too, so there are limits in whatever way the shared count fails."""
    free_at = []
    for counter in current_app.extensions["counters"]:
        try:
            free_at += [
                counter.get_window_stats(*each).reset_time for each in counts if not allows(counter, *each)
            ]
        except StorageError as error:
            current_app.logger.warning(
                "Wrong guesses are counted by this worker alone: %s", error.storage_error
            )
    if free_at:
        raise TooManyGuesses(max(free_at) - time.time())
