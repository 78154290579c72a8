"""Letters into words, and words into pieces: stretches of a line with no wide gap in them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import median, median_low

from msgspec import Struct

from .geometry import Area
from .glyphs import RECOGNISED, Glyph, Style

DROPPED = "\x01"  # stands after a drop capital until it is known whether a space follows

# Gaps, in ems.
_SPACE = 0.14
_WIDE = 0.6  # if the line's other spaces are much narrower; a justified line stretches them all alike
_ALWAYS_WIDE = 1.6


class Word(Struct, gc=False):
    """A word, or the part of one that is in one style."""

    text: str
    left: float
    right: float
    style: Style
    before: str  # nothing, a space or a tab


class Piece(Struct, eq=False, gc=False):
    words: list[Word]
    area: Area
    baseline: float
    style: Style
    order: int  # in the file

    @property
    def text(self) -> str:
        return text_of(self.words)


def text_of(words: Iterable[Word]) -> str:
    return "".join([word.before + word.text for word in words]).strip()


def main_style(words: Iterable[Word]) -> Style:
    counts: dict[Style, int] = {}
    for word in words:
        counts[word.style] = counts.get(word.style, 0) + len(word.text)
    return max(counts, key=counts.__getitem__)


def body_style(pieces: Iterable[Piece]) -> Style:
    counts: Counter[Style] = Counter()
    for piece in pieces:
        counts[piece.style] += len(piece.words)
    return max(counts, key=counts.__getitem__, default=Style(10, "", False, False))


def even_out(pieces: Iterable[Piece], body: Style) -> None:
    """Text recognition guesses the size of each line, and is often a point out."""
    for piece in pieces:
        if piece.style.family == RECOGNISED and abs(piece.style.size - body.size) < 0.13 * body.size:
            piece.style = piece.style._replace(size=body.size)
            for word in piece.words:
                word.style = word.style._replace(size=body.size)


def pieces_of(glyphs: list[Glyph]) -> list[Piece]:
    pieces: list[Piece] = []
    for run in _runs(glyphs):
        baseline = median_low([glyph.baseline for glyph in run[:: len(run) // 8 + 1]])
        for words in _parted(_words(_with_small_capitals(run))):
            style = main_style(words)
            area = Area(words[0].left, baseline - 0.7 * style.size, words[-1].right, baseline + 0.1 * style.size)
            pieces.append(Piece(words, area, baseline, style, len(pieces)))
    return _with_drop_capitals(pieces)


def _runs(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    """Letters that follow each other along a line."""
    start = 0
    for index, (one, other) in enumerate(pairwise(glyphs), 1):
        if one.source == other.source and other.left >= one.left:
            continue
        small, large = sorted((one.style.size, other.style.size))
        if abs(one.baseline - other.baseline) > 0.5 * large or other.left < one.left - large or large > 1.8 * small:
            yield glyphs[start:index]
            start = index
    if glyphs:
        yield glyphs[start:]


def _with_small_capitals(run: list[Glyph]) -> list[Glyph]:
    """Small capitals that are only capitals in a smaller size stand for lower case."""
    if any(glyph.text.islower() for glyph in run):
        return run
    full = max(glyph.style.size for glyph in run)
    if any(
        one.text.isupper() and other.text.isupper() and not other.spaced and other.style.size < 0.9 * one.style.size
        for one, other in pairwise(run)
    ):
        for glyph in run:
            if glyph.style.size < 0.9 * full:
                glyph.text, glyph.style = glyph.text.lower(), glyph.style._replace(size=full)
    return run


def _tracking(run: list[Glyph]) -> float:
    """The room between the letters of a word, if they are spaced out."""
    if not 3 < len(run) < 80 or sum(glyph.text.isalpha() for glyph in run) < 0.7 * len(run):
        return 0
    gap = median(other.left - one.right for one, other in pairwise(run))
    return gap if 0.08 < gap / run[0].style.size < 0.9 else 0


def _words(run: list[Glyph]) -> list[Word]:
    tracking, first = _tracking(run), run[0]
    words = [word := Word(first.text, first.left, first.right, first.style, "")]
    for glyph in run[1:]:
        gap = (glyph.left - word.right - tracking) / glyph.style.size
        # A slanted letter's box reaches over the space beside it, so PDFium's word counts too.
        spaced = gap > _SPACE or (glyph.spaced and (gap > 0.1 or not tracking))
        if spaced or glyph.style != word.style:
            words.append(word := Word(glyph.text, glyph.left - tracking, glyph.right, glyph.style, " " * spaced))
        else:
            word.text += glyph.text
            word.right = glyph.right
    for word in words:
        word.text = word.text if word.text.isascii() else unicodedata.normalize("NFC", word.text)
    return words


def _parted(words: list[Word]) -> Iterator[list[Word]]:
    gaps = [(other.left - one.right) / max(one.style.size, other.style.size) for one, other in pairwise(words)]
    spaces = [gap for gap in gaps if gap > 0.1]
    wide = min(max(_WIDE, 1.9 * median_low(spaces)), _ALWAYS_WIDE) if len(spaces) > 2 else 0.8
    start = 0
    for index, gap in enumerate(gaps, 1):
        if gap > wide:
            yield words[start:index]
            start = index
    yield words[start:]


def _with_drop_capitals(pieces: list[Piece]) -> list[Piece]:
    """A large letter belongs to the first of the lines beside it, and those lines begin where it does."""
    for capital in [piece for piece in pieces if len(piece.words) < 3 and re.fullmatch(r"\W?[^\W\d]['’]?", piece.text)]:
        area, size = capital.area, capital.style.size
        beside = [
            piece
            for piece in pieces
            if size > 1.7 * piece.style.size
            and -0.3 * size < piece.area.left - area.right < 1.5 * piece.style.size
            and area.top < piece.baseline < capital.baseline + 1.5 * piece.style.size
        ]
        if not beside or capital.text.islower():
            continue
        first = min(beside, key=lambda piece: piece.baseline)
        first.words[0].before = ""
        for word in first.words:
            if word.style.size > 0.9 * first.style.size:
                break
            word.text = word.text.lower()  # small capitals lead into the text
        first.words.insert(0, Word(capital.text + DROPPED, area.left, area.right, first.words[0].style, ""))
        for piece in beside:
            piece.area = piece.area._replace(left=area.left)
        pieces.remove(capital)
    return pieces
