"""The pages. `create_app` builds the WSGI application."""

from .app import create_app

__all__ = ["create_app"]
