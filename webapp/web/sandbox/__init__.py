"""The sandbox: any position, any move. The editor and the lessons' boards are built on it."""

from .routes import blueprint

__all__ = ["blueprint"]
