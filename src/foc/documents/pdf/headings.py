"""Which passages are headings, and of what level."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from foc.documents.outline import could_be_title, ends_sentence, is_figures, unnumbered

from .bookmarks import Bookmark
from .glyphs import Style
from .lines import Line
from .story import Passage

_LONGEST = 120  # characters
_LARGER = 1.12
_PULL_QUOTE = re.compile(r"[\"“„«»‘”].*(?:[.…] ?[\"”“»«’]|[\"”“»«’] ?(?:\.|[—–].*))")  # a sentence, or with its source


class Look(NamedTuple):
    """What the headings of one level share. The greater comes higher."""

    size: float
    capitals: bool
    bold: bool
    upright: bool


def look_of(passage: Passage) -> Look:
    line = passage.lines[-1]
    return Look(round(line.style.size * 2) / 2, line.text.isupper(), line.style.bold, not line.style.italic)


def _text(passage: Passage) -> str:
    return " ".join(line.text for line in passage.lines)


def key_of(text: str) -> str:
    """Without doubled letters, of which PDFium may take one for the other's shadow."""
    return re.sub(r"(\D)\1+", r"\1", _letters(text))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def title_of(printed: str, mark: Bookmark | None) -> str:
    """A bookmark knows the spaces, letters and capitals that an ornate heading may have lost."""
    return mark.title if mark and (len(mark.title) > len(printed) or re.search(r"\b[a-z][A-Z]", printed)) else printed


def looks_like_heading(passage: Passage, body: Style, under: Line | None) -> bool:
    lines, style = passage.lines, passage.lines[0].style
    if len(lines) > 4 or len(text := _text(passage)) > _LONGEST or not re.search(r"[^\W\d]", text):
        return False
    if style.size >= _LARGER * body.size:
        slanted_line = style.italic and not style.bold and style.family == body.family and len(text.split()) > 7
        sentence = (text.endswith(".") and len(text.split()) > 6) or _PULL_QUOTE.fullmatch(text)
        return text.count("\t") < 2 and not (slanted_line or sentence or is_figures(text))
    # In the size of the text, only a short line in another face, at the head of something, and not a row of figures.
    if not under or len(lines) > 2 or style.size < 0.9 * body.size or not all(line.is_uniform for line in lines):
        return False
    if lines[0].marker and (under.marker or not lines[0].marker[0].isdigit()):
        return False
    if not could_be_title(text := unnumbered(text)) or re.search(r"\t|[.:]$", text):
        return False
    if under.style == style and under.is_uniform and not text.isupper():
        return False
    capitals = text.isupper() and not re.search(r"\d", text) and not under.text.isupper() and not ends_sentence(text)
    return (style.bold or style.family != body.family or capitals) and not text[0].islower()


def leads(heading: Passage, following: Passage) -> bool:
    """Whether it is only the other's first line, such as `Chapter One` in smaller type."""
    above, below = heading.lines[-1], following.lines[0]
    near = above.page == below.page and 0 < below.baseline - above.baseline < 3 * below.style.size
    return near and above.style.size < below.style.size and len(_text(heading).split()) <= 3


def marked(passages: list[Passage], bookmarks: list[Bookmark], body: Style) -> dict[Passage, Bookmark]:
    """The passages that bookmarks name."""
    waiting: dict[tuple[int, str], list[Bookmark]] = defaultdict(list)
    for mark in bookmarks:
        waiting[mark.page, key_of(mark.title)].append(mark)
    short = [passage for passage in passages if len(passage.lines) <= 4]
    found = {}
    for passage in sorted(short, key=lambda passage: passage.lines[0].style == body):
        if marks := waiting.get((passage.lines[0].page, key_of(_text(passage)))):
            found[passage] = marks.pop(0)
    return found


def levels_of(headings: list[Passage], named: dict[Passage, int]) -> dict[Passage, int]:
    """By their looks. Bookmarks are often flatter than the book, but they do tell apart two levels that look alike."""
    looks = {heading: look_of(heading) for heading in headings}
    alike = Counter(looks.values())
    votes: dict[Look, Counter[int]] = defaultdict(Counter)
    for heading, look in looks.items():
        # Capitals may be the heading's own spelling, so they mark a level only where several have them.
        if look.capitals and alike[look] < 2:
            looks[heading] = look = look._replace(capitals=False)
        votes[look].update([named[heading]] if heading in named else [])
    ranks = {}
    for heading, look in looks.items():
        usual = max(votes[look], key=votes[look].__getitem__, default=0)
        ranks[heading] = look, -named.get(heading, usual)
    order = {rank: level for level, rank in enumerate(sorted(set(ranks.values()), reverse=True), 1)}
    levels = {}
    above: list[int] = []
    for heading in headings:
        rank = order[ranks[heading]]
        above = [*(higher for higher in above if higher < rank), rank]
        levels[heading] = min(len(above), 6)
    return levels
