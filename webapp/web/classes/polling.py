"""Parts of a page that keep themselves up to date."""

from hashlib import sha256

from flask import request


def fingerprint(shown: object) -> str:
    """Goes into a poll's address as `seen`."""
    return sha256(repr(shown).encode()).hexdigest()[:12]


def is_unchanged(shown: object) -> bool:
    return request.args.get("seen") == fingerprint(shown)
