"""One page of a long list."""

from collections.abc import Sequence
from math import ceil
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Page(NamedTuple, Generic[T]):
    items: Sequence[T]
    number: int  # from 1
    pages: int


def page_of(items: Sequence[T], wanted: int, size: int) -> Page[T]:
    """The wanted page, or the nearest that there is."""
    pages = max(ceil(len(items) / size), 1)
    number = min(max(wanted, 1), pages)
    return Page(items[(number - 1) * size : number * size], number, pages)
