"""Plain text, typed or copied out of a PDF. Its headings and paragraphs are known only by their shape."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from ..model import Block, Document, Heading, Paragraph, Span
from ..outline import NUMBER, could_be_title, ends_sentence, has_values, is_figures, is_prose, unnumbered
from .pages import Line, paged, unhyphenated, with_drop_capitals

_RULE = re.compile(r"\s*([-=_*~])(?: ?\1){2,}")
_FRAMED = re.compile(r"([=*~-])\1++ *+([^=*~\s].{0,100}?) {0,9}\1{2,200}")
_BULLET = re.compile(r"( *)([-*•●▪◦‣·]|\d{1,2}[.)])\s+(?=\S)")
_RUN_TOGETHER = re.compile(r"([^a-z]{4,60}?[^\W\d_a-z]{2})(?=[A-ZÅÄÖÉ][a-zåäöéèü]+ \w)")
_NUMBERED_OTHER = re.compile(r"\.$|^\d\d \w+,|^\S+ \w+ \d{4}")  # a sentence, an age or a date
# A sentence, speech, a label with its value, a table's row, or a name with an age.
_NO_PLAIN_TITLE = re.compile(
    r"[^.]\.[\"”’»)]?$|!$|[!?][\"”’»“]$|[a-z]{4}[.!?] \w+ |^[-–—(]|^(?!\w+ #?\w{1,5}: ).*\w: |\t|  |, .*\d"
)
_LETTER = 12  # lines
_SHORT = 30  # letters in a line that is no prose
_UNWRAPPED = 250  # letters in a line that is a whole paragraph
_STAT_BLOCK = 20  # lines
_UNDERLINED, _CAPITALS, _PLAIN = 2, 3, 8  # levels, between which come those of numbered headings


def read_plain(text: str) -> Document:
    lines, furniture = paged(text)
    lines = [part for line in with_drop_capitals(lines) for part in _parted(line)]
    blocks = tuple(_Text(unhyphenated(lines), _width(lines)).blocks())
    apart = tuple(Paragraph(spans=(Span(line.text),), page=line.page) for line in furniture)
    return Document(blocks=blocks, furniture=apart, pages=max((block.page or 0 for block in blocks), default=0))


def _parted(line: Line) -> list[Line]:
    """A heading in capitals may have lost the line end after it: THE LOFTThe stair."""
    found = _RUN_TOGETHER.match(line.text)
    if found and found[1].isupper() and could_be_title(found[1]):
        return [Line(found[1], line.page), Line(line.text[found.end() :], line.page)]
    return [line]


def _width(lines: Sequence[Line]) -> int:
    """How long a full line is: one whose sentence goes on in the next."""
    full = sorted(len(line.text) for line, after in pairwise(lines) if after.text[:1].islower())
    full = [length for length in full if length > 20]
    return full[len(full) // 2] if full and full[len(full) // 2] < _UNWRAPPED else 0


class _Text:
    def __init__(self, lines: Sequence[Line], width: int) -> None:
        self.lines = lines
        self.width = width  # 0 where lines are not wrapped
        indents = sorted(_indent(line.text) for line in lines if line.text)
        self.margin = indents[len(indents) // 4] if indents else 0
        self.levels: dict[int, int] = {}
        for at in range(len(lines)):
            if level := self.level(at):
                self.levels[at] = level

    def text(self, at: int) -> str:
        return self.lines[at].text.strip() if 0 <= at < len(self.lines) else ""

    def below(self, at: int) -> list[str]:
        """The next few lines that say something."""
        return [text for text in map(self.text, range(at + 1, at + 7)) if text and not _RULE.fullmatch(text)]

    def is_full(self, at: int) -> bool:
        """Whether the next line's first word had no room on this one."""
        next_word = self.text(at + 1).partition(" ")[0]
        return bool(self.width and next_word) and len(self.lines[at].text) + len(next_word) >= self.width * 0.9

    def level(self, at: int) -> int | None:
        text, above, below = self.text(at), self.text(at - 1), self.below(at)
        if framed := _FRAMED.fullmatch(text):
            return _UNDERLINED if could_be_title(framed[2]) else None
        if not below or not could_be_title(text) or text[0].islower() or text[0] in "|[":
            return None
        if self.is_apart(at) and (rule := _RULE.fullmatch(self.text(at + 1))):
            return 1 if rule[1] == "=" else _UNDERLINED
        if (below[0][0].islower() and self.text(at + 1)) or not (self.is_apart(at) or self.ends_thought(at - 1)):
            return None
        if (number := NUMBER.match(text)) and unnumbered(text)[0].isupper():
            alike = (near for near in (above, below[0]) if near[:3].count(".") == text[:3].count("."))
            is_item = any(map(NUMBER.match, alike)) and not re.match(r"\d+\.\d", below[0]) and at - 1 not in self.levels
            is_other = is_item or self.is_full(at) or _NUMBERED_OTHER.search(text)
            return None if is_other else _CAPITALS + len(re.findall(r"\w+", number[0]))
        if _BULLET.match(text):
            return None
        if text.isupper():
            is_label = has_values(below[0][:40]) and not is_figures(below[0]) and not is_prose(below[0])
            return None if is_label or re.search(r"\d\d,|, .*\d|[.!]$", text) else _CAPITALS
        return _PLAIN if self.heads_prose(at) else None

    def is_apart(self, at: int) -> bool:
        """From the text above it."""
        above = self.text(at - 1)
        return not above or at - 1 in self.levels or bool(_RULE.fullmatch(above))

    def ends_thought(self, at: int) -> bool:
        text = self.text(at)
        return not text.endswith((":", ",")) and (ends_sentence(text) or not self.is_full(at))

    def is_among_figures(self, at: int) -> bool:
        """A stat block's short lines, such as its spells, look like headings."""
        above = takewhile(bool, (self.text(near) for near in range(at - 1, at - _STAT_BLOCK, -1)))
        block = takewhile(lambda text: has_values(text) or not is_prose(text), above)
        return any(is_figures(text) or "%" in text for text in block)

    def heads_prose(self, at: int) -> bool:
        """For a line that has nothing but its place to show for it."""
        text, below = self.text(at), self.below(at)
        if _NO_PLAIN_TITLE.search(text) or len(text.split()) > 9 or self.is_full(at) or self.signs_a_letter(at):
            return False
        is_a_clause = self.width and self.text(at + 1) and is_prose(text) and len(text.split()) > 6
        if is_a_clause or _indent(self.lines[at].text) - self.margin in range(2, 9):
            return False
        if self.is_among_figures(at):
            return len(below[0]) > 30 and all(is_prose(line) and not has_values(line) for line in below[:2])
        if text.endswith(":"):
            return not self.text(at - 1) and len(text.split()) <= 3 and is_prose(below[0])
        if not (self.is_apart(at) or ends_sentence(self.text(at - 1))):
            return False
        over_heading = could_be_title(below[0]) and len(below) > 1 and is_prose(below[1])
        is_alone = not self.text(at - 1) and not self.text(at + 1)
        over_heading = over_heading or ("," in below[0] and any(map(is_figures, below[1:2])))  # or a name with figures
        return is_prose(below[0]) or is_alone or (over_heading and (at - 1 not in self.levels))

    def signs_a_letter(self, at: int) -> bool:
        """Whether the last short line above it ends in a comma, as a greeting does."""
        above = map(self.text, range(at - 1, at - _LETTER, -1))
        return next((text for text in above if 0 < len(text) < 25 and text[-1] not in ".!?"), "").endswith(",")

    def blocks(self) -> Iterator[Block]:
        start = 0
        for at in range(len(self.lines) + 1):
            is_text = bool(self.text(at)) and at not in self.levels and not _RULE.fullmatch(self.text(at))
            if at > start and (not is_text or self.begins_paragraph(at)):
                yield self.paragraph(self.lines[start:at])
                start = at
            if at in self.levels:
                framed = _FRAMED.fullmatch(self.text(at))
                title = " ".join((framed[2] if framed else self.text(at)).split())
                yield Heading(text=title, level=self.levels[at], page=self.lines[at].page)
            if not is_text:
                start = at + 1

    def begins_paragraph(self, at: int) -> bool:
        text, above = self.text(at), self.text(at - 1)
        if _BULLET.match(text) and (text[0] not in "0123456789" or not self.is_full(at - 1) or above[-1] in ".:"):
            return True
        is_indented = _indent(self.lines[at].text) != _indent(self.lines[at - 1].text)
        if text[0].islower() or (above.endswith(":") and not is_indented):
            return False
        if self.names_figures(at) or self.follows_figures(at):
            return True
        if self.is_among_figures(at) and not (is_prose(text) and not has_values(text)):
            return False
        return ends_sentence(above) and (is_indented or not self.is_full(at - 1) or is_figures(text))

    def names_figures(self, at: int) -> bool:
        """A stat block begins a paragraph, however full the last line of the prose above it is."""
        text, above = self.text(at), self.text(at - 1)
        is_a_name = not (has_values(text) or ends_sentence(text)) and is_figures(self.text(at + 1))
        return is_a_name and ends_sentence(above) and len(above) > _SHORT

    def follows_figures(self, at: int) -> bool:
        """And so does the prose that goes on under its last value."""
        text, above = self.text(at), self.text(at - 1)
        is_running = text[0].isupper() and is_prose(text) and self.is_full(at) and not re.search(r"[:%]", text)
        is_last = has_values(above) and re.search(r"[\d%.)]$", above) and "%" not in self.text(at + 1)
        return is_running and bool(is_last) and (is_figures(above) or self.is_among_figures(at))

    def paragraph(self, lines: Sequence[Line]) -> Paragraph:
        text = "\n".join(line.text for line in lines)
        if item := _BULLET.match(text):
            bullet = f"{item[2][:-1]}." if item[2][0].isdigit() else "-"
            depth = min(max(len(item[1]) - self.margin, 0) // 3, 3)
            return Paragraph(spans=(Span(text[item.end() :]),), bullet=bullet, depth=depth, page=lines[0].page)
        is_set_in = all(_indent(line.text) >= self.margin + 2 for line in lines) and not has_values(lines[0].text)
        return Paragraph(spans=(Span(text),), quoted=is_set_in, page=lines[0].page)


def _indent(text: str) -> int:
    wide = text[:40].expandtabs(4)
    return len(wide) - len(wide.lstrip())
