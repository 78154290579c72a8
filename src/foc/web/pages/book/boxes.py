"""A part of a page, as an address has it: `100,250,900,600`."""

import re
from typing import NamedTuple

SIDE = 1000  # of the page, each way
_LEAST = 10

Shares = tuple[float, float, float, float]


class Box(NamedTuple):
    """In thousandths of the page as it is shown, from its upper left corner."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, shares: Shares) -> "Box":
        return cls(*(min(max(round(share * SIDE), 0), SIDE) for share in shares))

    @property
    def shares(self) -> Shares:
        return self.left / SIDE, self.top / SIDE, self.right / SIDE, self.bottom / SIDE

    def __str__(self) -> str:
        return ",".join(map(str, self))


def box_in(text: str) -> Box | None:
    """None unless it lies on the page, and is large enough to make a picture of."""
    if not re.fullmatch(r"[0-9]{1,4}(,[0-9]{1,4}){3}", text):
        return None
    box = Box(*map(int, text.split(",")))
    return box if min(box.right - box.left, box.bottom - box.top) >= _LEAST and max(box) <= SIDE else None
