"""What is printed or typed on a sheet, as figures and phrases with their places."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from foc.documents.pdf import Sheet
from foc.documents.pdf.geometry import Area, Shares, around

from ..dice import DIE
from ..text.runs import label_at
from ..vocabulary import LABELS, SECTIONS, SKILLS, WORD

# What everyone has, after a skill's name: `(20%)`, `(half DEX)`, `(EDU x5)`.
BASE = re.compile(
    r"\s*[(\[](?:\s*(\d{1,2})\s*%?\s*|[^()\[\]]{0,12}?(?:DEX|DES|[EÉ]DU|GE|BI|ZR|WYK|SMI|UTB)[^()]{0,9})[)\]]"
)
_FIGURE = re.compile(rf"\d{{1,3}} ?%?|[-+−–]\d|[-+−–]?{DIE}\S*")
_FRACTIONS = re.compile(r"(?:\d{1,3}%?[ /]*)?\(?\d{1,3}%? ?[/ ] ?\d{1,3}%?\)?")
_UNRULED = re.compile(r"(?:(?!\.\.)[^_…·☐□❏❑■☑☒✓✔○◯●\ue000-\uf8ff])+")  # between the lines and boxes to write in
_TICKS = ("yes", "on", "x")
_TRACK = 5  # this many numbers that count up along a line are printed, to be circled


@dataclass(frozen=True, slots=True, eq=False)
class Mark:
    text: str
    area: Area
    size: float
    font: str = ""
    typed: bool = False  # it is known to have been filled in, as a form's field is

    @property
    def middle(self) -> float:
        return (self.area.top + self.area.bottom) / 2

    @property
    def is_figure(self) -> bool:
        return bool(_FIGURE.fullmatch(self.text))

    @property
    def number(self) -> int | None:
        digits = self.text.rstrip("% ")
        return int(digits) if self.is_figure and digits.isdecimal() else None

    def is_level_with(self, other: "Mark") -> bool:
        return abs(self.middle - other.middle) < 0.6 * max(self.size, other.size)

    def part(self, start: int, end: int) -> "Mark":
        """Its letters are taken to be equally wide."""
        left, width = self.area.left, self.area.width / len(self.text)
        area = self.area._replace(left=left + start * width, right=left + end * width)
        return replace(self, text=self.text[start:end].strip(), area=area)

    def joined(self, other: "Mark") -> "Mark":
        return replace(self, text=f"{self.text} {other.text}", area=around((self.area, other.area)))


def marks_of(sheet: Sheet) -> list[Mark]:
    def placed(shares: Shares) -> Area:
        left, top, right, bottom = shares
        return Area(left * sheet.width, top * sheet.height, right * sheet.width, bottom * sheet.height)

    words = (Mark(word.text, placed(word.area), word.size, word.font) for word in sheet.words if word.text)
    parts = (word.part(*found.span()) for word in words for found in _UNRULED.finditer(word.text))
    printed = _unwrapped(_phrases(_without_tracks(one for part in parts for one in _apart(part))))
    fields = ((" ".join(field.value.split()), placed(field.area)) for field in sheet.fields)
    typed = (Mark(text, area, min(area.height, 12), typed=True) for text, area in fields if text.lower() not in _TICKS)
    return [*printed, *(one for field in typed for one in _apart(field))]


def in_reading_order(marks: Iterable[Mark]) -> list[Mark]:
    return [mark for line in lines_of(marks) for mark in line]


def lines_of(marks: Iterable[Mark]) -> list[list[Mark]]:
    lines: list[list[Mark]] = []
    for mark in sorted(marks, key=lambda mark: mark.middle):
        if lines and mark.is_level_with(lines[-1][0]):
            lines[-1].append(mark)
        else:
            lines.append([mark])
    return [sorted(line, key=lambda mark: mark.area.left) for line in lines]


def _apart(mark: Mark) -> Iterator[Mark]:
    """`50/25/10` is three figures."""
    if not mark.is_figure and _FRACTIONS.fullmatch(mark.text):
        yield from (mark.part(*found.span()) for found in re.finditer(r"\d+", mark.text))
    elif mark.text.startswith(".") and not re.match(r"\.\d\d\D|\.\d{3}|\.(?:22|32|38|44|45)$", mark.text):
        yield from _apart(mark.part(1, len(mark.text)))  # the last dot of a leader, and no calibre
    elif re.search(r"[\w+]|%\)", mark.text) or mark.text in ("/", "&"):
        yield mark


def _without_tracks(words: Iterable[Mark]) -> Iterator[Mark]:
    counted = groupby(enumerate(words), lambda pair: None if pair[1].number is None else pair[1].number - pair[0])
    for offset, pairs in counted:
        run = [word for _, word in pairs]
        if offset is None or len(run) < _TRACK:
            yield from run


def _phrases(words: Iterable[Mark]) -> list[Mark]:
    phrases: list[Mark] = []
    for word in words:
        if phrases and _goes_on(phrases[-1], word):
            phrases[-1] = phrases[-1].joined(word)
        else:
            phrases.append(word)
    return [phrase for phrase in phrases if re.search(r"\w", phrase.text)]


def _goes_on(phrase: Mark, word: Mark) -> bool:
    gap = word.area.left - phrase.area.right
    if not (phrase.is_level_with(word) and -0.5 * word.size < gap < 0.6 * max(word.size, phrase.size)):
        return False
    if phrase.text.count("(") > phrase.text.count(")"):
        return True
    if phrase.is_figure or phrase.text.endswith(":") or BASE.search(phrase.text):
        return False
    if word.is_figure:  # in a sentence, it stays there
        return len(WORD.findall(phrase.text)) > 4
    are_labels = phrase.text in LABELS and label_at(word.text, 0) and f"{phrase.text} {word.text}" not in LABELS
    return not are_labels and (word.text.startswith("(") or abs(phrase.size - word.size) < 0.2 * word.size)


def _unwrapped(phrases: list[Mark]) -> list[Mark]:
    """A label may take two lines: `Operate Heavy` over `Machinery (01%)`."""
    whole: list[Mark] = []
    for phrase in phrases:
        above = whole[-1] if whole else None
        if above and _wraps(above, phrase):
            whole[-1] = above.joined(phrase)
        else:
            whole.append(phrase)
    return whole


def _wraps(above: Mark, below: Mark) -> bool:
    is_under = below.area.left < above.area.right and above.area.left < below.area.right
    if not (is_under and 0 < below.middle - above.middle < 1.5 * above.size) or above.is_figure or below.is_figure:
        return False
    rest = BASE.sub("", below.text)
    name = f"{above.text} {rest}"
    return not BASE.search(above.text) and (not rest or name in SKILLS or name in LABELS or name in SECTIONS)
