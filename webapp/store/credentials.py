"""Passwords, and the random tokens of cookies and links. Only their hashes are stored."""

import hashlib
import secrets
import threading
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from webapp.i18n import msg
from webapp.refusals import Refused

MIN_PASSWORD = 8

_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_one_at_a_time = threading.Lock()  # or a burst of logins would take 19 MB each


class WeakPassword(Refused):
    """Shorter than `MIN_PASSWORD`."""


def hash_password(password: str) -> str:
    if len(password) < MIN_PASSWORD:
        raise WeakPassword(
            msg("This password is too short. Use at least {limit} characters.", limit=MIN_PASSWORD)
        )
    with _one_at_a_time:
        return _hasher.hash(password.encode(errors="replace"))


def matches(password_hash: str | None, password: str) -> bool:
    """Whether the password is right. Without a hash it takes as long, which hides what names exist."""
    stored = password_hash or _decoy()
    try:
        with _one_at_a_time:
            return _hasher.verify(stored, password.encode(errors="replace"))
    except (VerificationError, InvalidHashError):
        return False


@cache
def _decoy() -> str:
    return hash_password(secrets.token_hex())


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    # 192 random bits need no slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
