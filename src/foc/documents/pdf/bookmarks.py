"""A book's own outline."""

from itertools import islice
from typing import Any, NamedTuple

from .opening import PDFIUM, raw

_MOST_BOOKMARKS = 10_000


class Bookmark(NamedTuple):
    title: str
    level: int  # 1 is the highest
    page: int


def bookmarks_of(document: Any) -> list[Bookmark]:
    found = []
    with PDFIUM:
        for mark in islice(document.get_toc(), _MOST_BOOKMARKS):
            target = raw.FPDFBookmark_GetDest(document.raw, mark.raw)
            index = raw.FPDFDest_GetDestPageIndex(document.raw, target) if target else -1
            if 0 <= index < len(document) and (title := " ".join(mark.get_title().split())):
                found.append(Bookmark(title, mark.level + 1, index + 1))
    return found
