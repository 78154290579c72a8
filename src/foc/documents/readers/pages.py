"""Text that was copied out of a PDF: its page numbers, running heads and broken words."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..outline import has_values

_PAGE_NUMBER = re.compile(
    r"(?:[-–—|\[] ?)?(?:(?:page|sida|seite|página|strona) )?(\d{1,3})(?: ?[-–—|\]]|(?: of |/)\d+)?"
)
_NUMBERED_HEAD = re.compile(r"(?:(\d{1,3})[\s|•·–—-]*)?(\D{4,90}?)(?:[\s|•·–—-]{0,9}(\d{1,3}))?")
_SHORTEST_PAGE = 6  # lines
_SOFT_HYPHENS = "\ufffe\xad\x02"


class Line(NamedTuple):
    text: str
    page: int | None = None


def paged(text: str) -> tuple[list[Line], list[Line]]:
    """The lines of the text itself, and those that only number or head its pages."""
    sheets = text.rstrip("\f\n").split("\f")
    lines = [Line(line.rstrip(), page) for page, sheet in enumerate(sheets, 1) for line in sheet.split("\n")]
    filled = [index for index, line in enumerate(lines) if line.text]
    texts = [lines[index].text.strip() for index in filled]
    edges = {at for at in range(1, len(filled)) if lines[filled[at - 1]].page != lines[filled[at]].page}
    numbers = _page_numbers(texts)
    heads = _running_heads(texts, {*numbers, *edges, *(edge - 1 for edge in edges)})
    numbers |= {at: number for at, number in heads.items() if number}
    if len(sheets) == 1:
        lines = _numbered(lines, {filled[at]: number for at, number in numbers.items()})
    apart = {filled[at] for at in (*numbers, *heads)}
    kept: list[Line] = []
    for index, line in enumerate(lines):
        at_break = apart & {index - 1, index + 1} or (index and line.page != lines[index - 1].page)
        if index not in apart and (line.text or not at_break):
            kept.append(line)
    return kept, [lines[index] for index in sorted(apart)]


def _page_numbers(texts: Sequence[str]) -> dict[int, int]:
    """Numbers alone on their lines that count upwards a page apart, or that break into running text."""
    alone = {at: int(found[1]) for at, text in enumerate(texts) if (found := _PAGE_NUMBER.fullmatch(text.lower()))}
    alone = {at: number for at, number in alone.items() if at - 2 not in alone and at + 2 not in alone}
    alone = {at: number for at, number in alone.items() if at - 1 not in alone and at + 1 not in alone}
    numbers: dict[int, int] = {}
    seen: dict[int, int] = {}
    for at, number in alone.items():
        if at - seen.get(number - 1, at) >= _SHORTEST_PAGE:
            numbers |= {seen[number - 1]: number - 1, at: number}
        elif at and any(_is_prose(text) for text in texts[max(at - 2, 0) : at]) and not has_values(texts[at - 1]):
            numbers |= {at: number} if len(texts[at - 1]) > 12 else {}
        seen[number] = at
    return numbers


def _is_prose(text: str) -> bool:
    return sum(word.islower() for word in text.split()) >= 4


def _running_heads(texts: Sequence[str], breaks: set[int]) -> dict[int, int]:
    """Lines that recur by a page's break or with its number, each with that number or 0."""
    by_words: dict[str, dict[int, int]] = {}
    for at, text in enumerate(texts):
        if len(text) < 100 and (head := _NUMBERED_HEAD.fullmatch(text)) and len(head[2].strip(" :")) > 5:
            number = int(head[1] or head[3] or 0)
            if number or breaks & {at - 1, at, at + 1}:
                by_words.setdefault(head[2].strip().casefold(), {})[at] = number
    heads: dict[int, int] = {}
    for words, found in by_words.items():
        places, numbers = list(found), [number for number in found.values() if number]
        apart = all(after - before >= _SHORTEST_PAGE for before, after in zip(places, places[1:], strict=False))  # noqa: RUF007
        # "Handout 1" and "Handout 2" count upwards too, but are few words, and stand in no sentence's way.
        by_breaks = any(breaks & {at - 1, at, at + 1} and not found[at] for at in places)
        in_the_way = any(texts[at + 1][0].islower() for at in places if at + 1 < len(texts))
        counting = numbers == sorted(set(numbers)) and not words.endswith((".", ":"))
        if apart and counting and ((len(places) > 1 and (by_breaks or in_the_way)) or _cuts(texts, places, breaks)):
            heads |= found
    return heads


def _cuts(texts: Sequence[str], places: Sequence[int], breaks: set[int]) -> bool:
    """Whether a line that occurs once is in capitals, by a page's number, in the middle of a sentence."""
    at = places[0]
    after = [text for index, text in enumerate(texts[at + 1 : at + 3], at + 1) if index not in breaks]
    return at > 0 and texts[at].isupper() and not has_values(texts[at]) and bool(after) and after[0][0].islower()


def _numbered(lines: Sequence[Line], numbers: dict[int, int]) -> list[Line]:
    """Each line on the page whose number comes next, as it does at a page's foot."""
    page = numbers[max(numbers)] + 1 if numbers else None
    numbered = []
    for index in reversed(range(len(lines))):
        page = numbers.get(index, page)
        numbered.append(Line(lines[index].text, page))
    return numbered[::-1]


def unhyphenated(lines: Sequence[Line]) -> list[Line]:
    """The lines, with each word that was broken at a line's end whole again, on the line where it ends."""
    compounds = Counter(word for line in lines for word in re.findall(r"\b\w+-\w+", line.text.casefold()))
    mended: list[Line] = []
    for line in lines:
        text = line.text
        broken = re.search(rf"(?<!\w)(\w*[^\W\d])([-{_SOFT_HYPHENS}])$", mended[-1].text) if mended else None
        if broken and (rest := re.match(r"\s*([^\W\d]+)", text)):
            is_compound = f"{broken[1]}-{rest[1]}".casefold() in compounds or rest[1].istitle()
            before = mended.pop()
            head, _, word = before.text[:-1].rpartition(" ")
            mended += [Line(head, before.page)] if head.strip() else []
            text = word + "-" * (is_compound and broken[2] == "-") + text.lstrip()
        mended.append(Line(text, line.page))
    return [Line(re.sub(f"[{_SOFT_HYPHENS}]", "", line.text), line.page) for line in mended]
