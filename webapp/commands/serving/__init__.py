"""Runs a WSGI app on granian: the port, the processes and the threads."""

from .listening import CannotListen, free_address
from .server import DEFAULT_WORKERS, run

__all__ = ["DEFAULT_WORKERS", "CannotListen", "free_address", "run"]
