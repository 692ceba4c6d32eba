"""Published rulings, and which of them bear on a position. That is found by playing them; none is tagged."""

from .grounds import ground_of
from .published import Published, Sources, all_published, sources_for

__all__ = ["Published", "Sources", "all_published", "ground_of", "sources_for"]
