"""A part of a page or a picture, as an address, a line and a chapter's file have it: `100,250,900,600`."""

import re

from msgspec import Struct
from msgspec.structs import astuple

from .refusal import BadInput

SIDE = 1000  # of the picture, each way
_LEAST = 10

Shares = tuple[float, float, float, float]


class Box(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """In thousandths of the picture as it is shown, from its upper left corner."""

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

    def shared_with(self, other: "Box") -> tuple[int, int]:
        """The width and the height that lie in both. A gap between them counts as less than none."""
        return (
            min(self.right, other.right) - max(self.left, other.left),
            min(self.bottom, other.bottom) - max(self.top, other.top),
        )

    def overlaps(self, other: "Box") -> bool:
        return min(self.shared_with(other)) > 0

    def __str__(self) -> str:
        return ",".join(map(str, astuple(self)))


def box_in(text: str) -> Box | None:
    """None unless it lies on the picture, and is large enough to make a picture of."""
    if not re.fullmatch(r"[0-9]{1,4}(,[0-9]{1,4}){3}", text):
        return None
    box = Box(*map(int, text.split(",")))
    return box if min(box.shared_with(box)) >= _LEAST and max(box.right, box.bottom) <= SIDE else None


def read_box(text: str) -> Box:
    if box := box_in(",".join(text.replace(",", " ").split())):
        return box
    raise BadInput("box", "“{text}” is not a box on the picture.", text=text).instead(
        "Give its left, top, right and bottom, from 0 to 1000 and at least 10 apart: 100,250,400,600."
    )
