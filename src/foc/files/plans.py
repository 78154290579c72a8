"""Cutting the uncovered rooms out of a plan. Nothing is scaled or compressed until all else is gone."""

import io
from collections.abc import Callable, Sequence
from hashlib import sha256
from math import ceil, floor
from typing import NamedTuple

from foc.rules.boxes import SIDE, Box, Shares

_Pixels = tuple[int, int, int, int]
_CLEAR, _PAPER = (0, 0, 0, 0), "#e9dfc6"  # the second lies under a drawing that has no ground of its own


class Cut(NamedTuple):
    """It is framed to the rooms that are shown, so it does not tell where they lie in the whole."""

    webp: bytes
    digest: str
    size: tuple[int, int]
    rooms: tuple[Shares, ...]  # of this picture


def cut_out(plan: bytes, shown: Sequence[Box], covered: Sequence[Box]) -> Cut:
    """A pixel is kept only if all of it is in a room that is shown, and none of it in one that is covered."""
    from PIL import Image  # slow to load, and seldom needed

    try:
        with Image.open(io.BytesIO(plan), formats=("PNG",)) as opened:
            whole = Image.alpha_composite(Image.new("RGBA", opened.size, _PAPER), opened.convert("RGBA"))
    except OSError:  # spoilt in the campaign's file, and the game goes on in bare rooms
        whole = Image.new("RGBA", (SIDE, SIDE), _PAPER)
    rooms = [_pixels(box, whole.size, ceil, floor) for box in shown]
    kept = Image.new("RGBA", whole.size, _CLEAR)
    for room in rooms:
        kept.paste(whole.crop(room), room)
    for box in covered:
        kept.paste(_CLEAR, _pixels(box, whole.size, floor, ceil))
    lefts, tops, rights, bottoms = zip(*rooms, strict=True)
    x, y = min(lefts), min(tops)
    width, height = max(max(rights) - x, 1), max(max(bottoms) - y, 1)
    kept.crop((x, y, x + width, y + height)).save(file := io.BytesIO(), "WEBP", quality=82, method=1)
    shares = (((a - x) / width, (b - y) / height, (c - x) / width, (d - y) / height) for a, b, c, d in rooms)
    return Cut(file.getvalue(), sha256(file.getvalue()).hexdigest(), (width, height), tuple(shares))


def _pixels(box: Box, size: tuple[int, int], near: Callable[[float], int], far: Callable[[float], int]) -> _Pixels:
    width, height = size
    left, top = near(box.left * width / SIDE), near(box.top * height / SIDE)
    return left, top, max(far(box.right * width / SIDE), left), max(far(box.bottom * height / SIDE), top)
