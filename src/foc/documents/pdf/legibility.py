"""Fonts that do not say which letters they draw. PDFium then gives their codes, which are at times the right ones."""

import re
from collections import defaultdict
from collections.abc import Iterable

from .glyphs import Glyph, Style

Face = tuple[str, bool, bool]  # a style in any size

_NO_LETTER = re.compile("[\ue000-\uf8ff\ufffd\x7f-\x9f]")
_LEAST_TEXT = 12  # letters; fewer tell nothing
_LEAST_ALPHABET = 8  # different ones; fewer are bullets and ornaments


def face_of(style: Style) -> Face:
    return style[1:]


def garbled_faces(glyphs: Iterable[Glyph]) -> set[Face]:
    by_style: dict[Style, list[Glyph]] = defaultdict(list)
    for glyph in glyphs:
        by_style[glyph.style].append(glyph)
    return {face_of(style) for style, found in by_style.items() if _is_garbled(found[:: len(found) // 200 + 1])}


def _is_garbled(glyphs: list[Glyph]) -> bool:
    text = "".join(glyph.text for glyph in glyphs).replace(".", "")
    if len(text) < _LEAST_TEXT or len(set(text)) < _LEAST_ALPHABET:
        return False
    guessed = sum(not glyph.mapped for glyph in glyphs) > len(glyphs) / 2
    vowels, letters = len(re.findall("(?i)[aeiou]", text)), sum(map(str.isalpha, text))
    reads_well = vowels >= letters / 5 and sum(map(str.isalnum, text)) > 0.7 * len(text)
    return len(_NO_LETTER.findall(text)) > len(text) / 2 or (guessed and not reads_well)
