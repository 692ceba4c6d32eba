"""The pages. `create_app` builds the WSGI application.

The areas have the routes, and `app` lists them. All else here is what they share.
"""

from .app import create_app

__all__ = ["create_app"]
