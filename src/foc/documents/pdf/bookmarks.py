"""A book's own outline."""

from ctypes import c_float, c_int
from itertools import islice
from typing import Any, NamedTuple

from .opening import PDFIUM, raw

_MOST_BOOKMARKS = 10_000


class Bookmark(NamedTuple):
    title: str
    level: int  # 1 is the highest
    page: int
    at_top: bool  # nothing that belongs to the one before is on its page


def bookmarks_of(document: Any) -> list[Bookmark]:
    found = []
    with PDFIUM:
        for mark in islice(document.get_toc(), _MOST_BOOKMARKS):
            target = raw.FPDFBookmark_GetDest(document.raw, mark.raw)
            index = raw.FPDFDest_GetDestPageIndex(document.raw, target) if target else -1
            if 0 <= index < len(document) and (title := " ".join(mark.get_title().split())):
                found.append(Bookmark(title, mark.level + 1, index + 1, _is_at_top(target, document, index)))
    return found


def _is_at_top(target: Any, document: Any, index: int) -> bool:
    has_x, has_y, x, y = c_int(), c_int(), c_float(), c_float()
    raw.FPDFDest_GetLocationInPage(target, has_x, has_y, c_int(), x, y, c_float())
    width, height = document.get_page_size(index)
    return not (has_x.value and x.value > 0.4 * width) and not (has_y.value and y.value < 0.85 * height)
