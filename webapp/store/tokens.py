"""Random secrets for cookies and links. Only their hashes are stored."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    # 192 random bits need no slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
