"""What a sheet's printed phrases ask for."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from ..statblock import CHARACTERISTICS
from ..text.runs import label_at
from ..vocabulary import COLUMNS, LABELS, SECTIONS, words
from .marks import BASE, Mark

_PERSONAL = ("name", "occupation", "age", "personal")
_LOW = 25  # half of all bases are no higher, while the values that a stat block brackets are
_WHOLE_LIST = 10


def label_of(mark: Mark) -> str | None:
    """`STR`, `Strength (STR)` and `INT Idea` are characteristics; `Move Rate` is a derived value."""
    found = None if mark.typed else label_at(mark.text, 0)
    rest = mark.text[found[1] :] if found else ""
    return found[0] if found and (not re.search(r"\w", rest) or rest in LABELS or is_caption(rest)) else None


def personal(mark: Mark) -> str | None:
    text = re.sub(r"['’]s\b", "", mark.text)
    return None if mark.typed or label_of(mark) else next((one for one in _PERSONAL if text in words(one)), None)


def has_base(mark: Mark) -> bool:
    found = None if mark.typed else BASE.search(mark.text)
    return bool(found and found.start() and not mark.text[found.end() :].strip(": ") and not label_of(mark))


def is_caption(text: str) -> bool:
    """`Reg Half Fifth`, over the boxes."""
    return all(COLUMNS.get(word) in ("value", "spare") for word in re.split(r"[ /]+", text.strip()))


def is_printed(mark: Mark) -> bool:
    """Whether it is known as a part of the sheet itself."""
    known = label_of(mark) or personal(mark) or has_base(mark) or mark.text in SECTIONS or is_caption(mark.text)
    return bool(known) and not mark.typed


def parted(marks: list[Mark]) -> Iterator[Mark]:
    """`Name Ada Finch` is a label and its value, with only a space between."""
    for mark in marks:
        found = (
            None if mark.typed or is_printed(mark) else words("name").at(mark.text) or words("occupation").at(mark.text)
        )
        if found and re.match(r" [^\Wa-z]", mark.text[found[1] :]):
            yield from (mark.part(0, found[1]), mark.part(found[1], len(mark.text)))
        else:
            yield mark


def with_handwriting(pages: list[list[Mark]]) -> list[list[Mark]]:
    """Where a flat sheet's figures are in a font that no label has, all that is in that font was filled in."""
    marks = [mark for page in pages for mark in page]
    fonts = Counter(mark.font for mark in marks if mark.is_figure)
    hand = {font for font, _ in fonts.most_common(1)} - {mark.font for mark in marks if is_printed(mark)}
    return [[replace(mark, typed=True) if mark.font in hand else mark for mark in page] for page in pages]


def has_characteristics(marks: list[Mark]) -> bool:
    return len({label_of(mark) for mark in marks} & set(CHARACTERISTICS)) >= 3


def has_skill_list(marks: list[Mark]) -> bool:
    """Skills with their bases, and either more of them than any stat block lists, or values that stand alone."""
    based = [mark for mark in marks if has_base(mark)]
    bases = [int(found[1]) for mark in based if (found := BASE.search(mark.text)) and found[1]]
    if len(bases) >= _WHOLE_LIST:
        return median(bases) <= _LOW
    figures = [mark for mark in marks if mark.number is not None]
    in_sentences = any(re.search(r"\d[%)]*[,;]", mark.text) for mark in marks if not mark.typed)
    return (
        len(bases) >= 2
        and not in_sentences
        and any(figure.is_level_with(label) for label in based for figure in figures)
    )
