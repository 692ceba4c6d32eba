"""Published rulings, and the ground on which each was decided. That is found by playing them."""

from .grounds import ground_of
from .published import Published, all_published

__all__ = ["Published", "all_published", "ground_of"]
