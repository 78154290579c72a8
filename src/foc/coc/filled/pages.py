"""Which pages of a PDF are character sheets, and whose."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec import Struct

from foc.documents.model import Document
from foc.documents.pdf import read_sheets
from foc.documents.pdf.opening import page_numbers

from ..statblock import CHARACTERISTICS, StatBlock
from ..text.runs import label_at
from ..vocabulary import SECTIONS, WORD
from .labels import has_characteristics, has_skill_list, label_of, parted
from .marks import BASE, Mark, marks_of
from .sheet import read_sheet

_MOST_MARKS = 3000  # no sheet has more, and each is measured against all the others
_PROSE = 0.5  # where more of the words than this are in long lines, the page is a book's


class Filled(Struct):
    blocks: list[tuple[int, StatBlock]] = []  # each with its first page
    pages: set[int] = set()
    blank: int = 0


def filled_sheets(data: bytes, pages: str | None, document: Document, with_blocks: set[int]) -> Filled:
    """`with_blocks` are the pages on which running text has stat blocks: there, only a list of bases makes a sheet."""
    chosen = set(page_numbers(pages, document.pages))
    numbers = sorted({number + step for number in _likely(document, with_blocks) for step in (-1, 0, 1)} & chosen)
    sheets = read_sheets(data, ",".join(map(str, numbers))) if numbers else ()
    marks = {one.page: list(parted(marks_of(one))) for one in sheets if len(one.words) + len(one.fields) < _MOST_MARKS}
    filled = Filled()
    for number in (number for number in marks if has_characteristics(marks[number])):
        own = [number]
        while _is_back(marks.get(own[-1] + 1, [])):
            own.append(own[-1] + 1)
        is_sheet = any(has_skill_list(marks[one]) or any(mark.typed for mark in marks[one]) for one in own)
        if not is_sheet and (number in with_blocks or _is_prose(marks[number])):
            continue
        *others, last = _cut_apart(marks[number])
        read = [*(read_sheet([one]) for one in others), read_sheet([last, *(marks[one] for one in own[1:])])]
        if is_sheet or any(block and len(block.characteristics) > 3 for block in read):
            filled.blocks += [(number, block) for block in read if block]
            filled.pages.update(own)
        filled.blank += not any(read)
    return filled


def _likely(document: Document, with_blocks: set[int]) -> Iterator[int]:
    """A book is not read twice over: only its pages with bases, or with characteristics that gave no block."""
    texts: dict[int, str] = defaultdict(str)
    for block in (*document.blocks, *document.furniture):
        texts[block.page or 0] += f"\n{block.text}"
    for number, text in texts.items():
        labels = {found[0] for word in WORD.finditer(text) if (found := label_at(text, word.start()))}
        if len(BASE.findall(text)) > 1 or (number not in with_blocks and len(labels & set(CHARACTERISTICS)) > 2):
            yield number


def _is_prose(marks: list[Mark]) -> bool:
    lengths = [len(mark.text.split()) for mark in marks]
    return sum(length for length in lengths if length > 5) > _PROSE * sum(lengths)


def _is_back(marks: list[Mark]) -> bool:
    headings = sum(SECTIONS.get(mark.text) == "notes" for mark in marks)
    return not has_characteristics(marks) and (has_skill_list(marks) or headings > 1 or any(one.typed for one in marks))


def _cut_apart(marks: list[Mark]) -> list[list[Mark]]:
    """Sheets that share a page are copies of one form, each moved by the same step across or down."""
    labels = [mark for mark in marks if label_of(mark) in CHARACTERISTICS]
    steps = Counter(
        (round(other.area.left - one.area.left), round(other.area.top - one.area.top))
        for one in labels
        for other in labels
        if one.text == other.text and one is not other
    )
    straight = [step for step, count in steps.items() if count >= 3 and min(step) == 0 < max(step)]
    if not straight:
        return [marks]
    across, down = min(straight, key=max)
    axis, places = (
        (0 if across else 1),
        {(one.text, round(one.area.left / 4), round(one.area.top / 4)) for one in marks},
    )
    copied = (
        one
        for one in marks
        if (one.text, round((one.area.left + across) / 4), round((one.area.top + down) / 4)) in places
    )
    start = min((one.area[axis] - 2 * one.size for one in copied), default=0) + across + down
    first, rest = [one for one in marks if one.area[axis] < start], [one for one in marks if one.area[axis] >= start]
    return [*_cut_apart(first), *_cut_apart(rest)] if first and rest else [marks]
