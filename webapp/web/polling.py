"""Replies to the parts of a page that keep themselves up to date."""

from hashlib import sha256

UNCHANGED = "", 204
RELOAD = "", 204, {"HX-Refresh": "true"}


def fingerprint(shown: object) -> str:
    """A short text that changes with what a page shows. The page sends it back as `seen`."""
    return sha256(repr(shown).encode()).hexdigest()[:12]
