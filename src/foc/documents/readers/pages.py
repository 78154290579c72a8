"""Text that was copied out of a PDF: its page numbers, running heads and broken words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from ..outline import could_be_title, has_values, is_prose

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
    alone = _lone_numbers(texts)
    numbers = _page_numbers(texts, alone)
    breaks = {*edges, *(at - 1 for at in (*edges, *numbers)), *(at + 1 for at in numbers)}
    heads = _running_heads(texts, alone, breaks | {0, len(texts) - 1} if edges else breaks)
    heads |= set(_lone_heads(texts, numbers))
    numbers |= {at: number for at in heads if (number := _number_of(texts[at]))}
    numbers |= {near: alone[near] for at in heads for near in (at - 1, at + 1) if near in alone}
    if len(sheets) == 1:
        lines = _numbered(lines, {filled[at]: number for at, number in numbers.items()})
    apart = {filled[at] for at in (*numbers, *heads)}
    kept: list[Line] = []
    for index, line in enumerate(lines):
        at_break = apart & {index - 1, index + 1} or (index and line.page != lines[index - 1].page)
        if index not in apart and (line.text or not at_break):
            kept.append(line)
    return kept, [lines[index] for index in sorted(apart)]


def _lone_numbers(texts: Sequence[str]) -> dict[int, int]:
    """Those that have a line to themselves, and are no part of a column of figures."""
    alone = {at: int(found[1]) for at, text in enumerate(texts) if (found := _PAGE_NUMBER.fullmatch(text.lower()))}
    return {at: number for at, number in alone.items() if not any(at + step in alone for step in (-2, -1, 1, 2))}


def _page_numbers(texts: Sequence[str], alone: dict[int, int]) -> dict[int, int]:
    """Those that count upwards a page apart, or that follow running text."""
    numbers: dict[int, int] = {}
    seen: dict[int, int] = {}
    for at, number in alone.items():
        above = texts[at - 1] if at else ""
        if above.endswith(":") or (len(above) < 16 and above[-1:].isalpha()):  # the label of a figure
            continue
        if at - seen.get(number - 1, at) >= _SHORTEST_PAGE:
            numbers |= {seen[number - 1]: number - 1, at: number}
        elif is_prose(above) and not has_values(above):
            numbers[at] = number
        seen[number] = at
    return numbers


def _running_heads(texts: Sequence[str], alone: dict[int, int], breaks: set[int]) -> set[int]:
    """Lines that recur by a page's break or with its number, or that break into a sentence there."""
    by_words: dict[str, list[int]] = {}
    for at, text in enumerate(texts):
        if (
            len(text) < 100
            and not (is_prose(text) and text.count(" ") > 6)
            and (head := _NUMBERED_HEAD.fullmatch(text))
            and len(head[2].strip(" :")) > 5
        ):
            by_number = at - 1 in alone or at + 1 in alone
            if (head[1] or head[3] or by_number or at in breaks) and not head[2].endswith((".", ":")):
                by_words.setdefault(head[2].strip().casefold(), []).append(at)
    heads: set[int] = set()
    for words, places in by_words.items():
        numbers = [
            number for at in places if (number := _number_of(texts[at]) or alone.get(at - 1) or alone.get(at + 1))
        ]
        if numbers != sorted(set(numbers)) or any(after - at < _SHORTEST_PAGE for at, after in pairwise(places)):
            continue
        cutting = [at for at in places if _cuts_a_sentence(texts, at, alone)]
        # "Handout 1" and "Handout 2" count upwards too, but end in their numbers, and are in no sentence's way.
        is_sure = cutting or any(
            not texts[at][-1].isdigit() and (at in breaks or words.count(" ") > 1) for at in places
        )
        if (is_sure and len(places) > 1) or any(texts[at].isupper() and not has_values(texts[at]) for at in cutting):
            heads.update(places)
    return heads


def _lone_heads(texts: Sequence[str], numbers: Iterable[int]) -> Iterator[int]:
    """Running heads that come only once in the text, but where no heading could."""
    for at in numbers:
        above = texts[at - 1] if at else ""
        below = list(takewhile(lambda near: could_be_title(texts[near]), range(at + 1, min(at + 3, len(texts)))))
        if above.isupper() and could_be_title(above):  # no page ends on a heading
            yield at - 1
        if is_prose(above) and above[-1].isalpha():  # and none stands in the middle of a sentence
            yield from takewhile(lambda near: texts[near].isupper(), below)
        yield from (near for near in below[:1] if texts[near].casefold() == texts[0].casefold())  # the title again


def _number_of(text: str) -> int:
    head = _NUMBERED_HEAD.fullmatch(text)
    return int(head[1] or head[3] or 0) if head else 0


def _cuts_a_sentence(texts: Sequence[str], at: int, alone: dict[int, int]) -> bool:
    before, after = at - 1 - (at - 1 in alone), at + 1 + (at + 1 in alone)
    if before < 0 or after >= len(texts) or texts[at][0].islower():
        return False
    cuts_a_word = texts[before][-1] in f"-{_SOFT_HYPHENS}" and texts[after][0].islower()
    return cuts_a_word or (is_prose(texts[before]) and texts[before][-1] not in ".!?:" and is_prose(texts[after]))


def _numbered(lines: Sequence[Line], numbers: dict[int, int]) -> list[Line]:
    """Each line on the page whose number comes next, as it does at a page's foot."""
    page = numbers[max(numbers)] + 1 if numbers else None
    numbered = []
    for index in reversed(range(len(lines))):
        page = numbers.get(index, page)
        numbered.append(Line(lines[index].text, page))
    return numbered[::-1]


def with_drop_capitals(lines: Sequence[Line]) -> list[Line]:
    """A large first letter is copied as a line of its own."""
    words = Counter(word for line in lines for word in line.text.split())
    joined: list[Line] = []
    for line in lines:
        if joined and len(letter := joined[-1].text) == 1 and letter.isupper() and line.text[:1].islower():
            is_a_word = letter in "AI" and words[line.text.split()[0]] > 1
            joined[-1] = Line(letter + " " * is_a_word + line.text, line.page)
        else:
            joined.append(line)
    return joined


def unhyphenated(lines: Sequence[Line]) -> list[Line]:
    """The lines, with each word that was broken at a line's end whole again, on the line where it ends."""
    compounds = {word for line in lines for word in re.findall(r"\b\w+-\w+", line.text.casefold())}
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
