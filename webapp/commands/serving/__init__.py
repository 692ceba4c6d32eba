"""Runs a WSGI app on granian: the port, the processes and the threads."""

from .listening import CannotListen, free_address
from .server import run

__all__ = ["CannotListen", "free_address", "run"]
