"""A long list, a page at a time."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from .queries import number_in

T = TypeVar("T")


class Paged(Struct, Generic[T], frozen=True):
    shown: list[T]
    later: int | None  # the numbers of the pages on either side
    earlier: int | None


def paged(latest_first: Sequence[T], size: int, number: str = "") -> Paged[T]:
    """`number` is from an address, and counts from 1. One past the end gives the last page."""
    last = max(1, -(-len(latest_first) // size))
    at = min(number_in(number) or 1, last)
    shown = list(latest_first[(at - 1) * size : at * size])
    return Paged(shown, later=at - 1 or None, earlier=at + 1 if at < last else None)
