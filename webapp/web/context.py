"""What views need from the running app."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from flask import current_app, request

from webapp.settings import Settings
from webapp.store import Database


def database() -> Database:
    found: Database = current_app.extensions["database"]
    return found


def settings() -> Settings:
    found: Settings = current_app.extensions["settings"]
    return found


def is_htmx() -> bool:
    return "HX-Request" in request.headers


def is_embed() -> bool:
    """Whether this is a board for another site's frame, or one of its moves. These store nothing anywhere."""
    return f"{request.path}/".startswith("/embed/")


def absolute_url(path: str) -> str:
    """A link for use outside this browser."""
    return (settings().public_url or request.host_url.rstrip("/")) + path


def visitor_address() -> str:
    """Where the request comes from. With IPv6 that is the network, within which new addresses are free."""
    with suppress(ValueError):
        address = IPv6Address(request.remote_addr)
        return str(address.ipv4_mapped or IPv6Network((address, 64), strict=False))
    return str(request.remote_addr)
