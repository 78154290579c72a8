"""Rectangles on a page, in points from its top left corner."""

from collections.abc import Iterable
from typing import NamedTuple

Shares = tuple[float, float, float, float]  # left, top, right and bottom, as shares of the page


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def size(self) -> float:
        return max(self.width, 0) * max(self.height, 0)

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def touches(self, other: "Area") -> bool:
        return self.left <= other.right and other.left <= self.right and self.is_level_with(other)

    def is_level_with(self, other: "Area") -> bool:
        return self.top <= other.bottom and other.top <= self.bottom

    def holds(self, other: "Area") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def within(self, other: "Area") -> "Area":
        return Area(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def shares_of(self, page: "Area") -> Shares:
        left, top, right, bottom = self.within(page)
        return left / page.width, top / page.height, right / page.width, bottom / page.height


def around(areas: Iterable[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return Area(min(lefts), min(tops), max(rights), max(bottoms))


class Matrix(NamedTuple):
    """A transformation, as PDF writes it."""

    a: float
    b: float
    c: float
    d: float
    e: float
    f: float

    def point(self, x: float, y: float) -> tuple[float, float]:
        a, b, c, d, e, f = self
        return a * x + c * y + e, b * x + d * y + f

    def area(self, left: float, bottom: float, right: float, top: float) -> Area:
        xs, ys = zip(*(self.point(x, y) for x in (left, right) for y in (bottom, top)), strict=True)
        return Area(min(xs), min(ys), max(xs), max(ys))

    def after(self, first: "Matrix") -> "Matrix":
        linear = self._replace(e=0, f=0)
        return Matrix(*linear.point(first.a, first.b), *linear.point(first.c, first.d), *self.point(first.e, first.f))
