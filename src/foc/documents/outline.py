"""What every reader knows of headings: their shape, their numbers and their order."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from .model import Block, Heading, Paragraph

NUMBER = re.compile(r"(?:\d{1,2}(?:\.\d{1,2}){0,3}[.):]?|[IVX]{1,5}[.):])\s+(?:[-–—]\s+)?(?=[^\W\d]|[\"“«„'‘¿¡])")

_FIGURE = re.compile(r"\b[^\W\d_]{1,4}[\s:|]{0,9}\d{1,3}\b")
_VALUE = re.compile(r"\d\s?%|\b\d{1,2}[dtwk]\d|\w\s?:\s+[-+]?\d{1,3}\b|\b\d+/\d+\b", re.IGNORECASE)
_LEADER = re.compile(r"(?:(?:\. ?){3}|…{2}|\t)\s?\d{1,3}$")
_SENTENCE_END = re.compile(r"[.!?…:][\"'”’»)\]]*$")
_LEAST_CONTENTS = 3


def could_be_title(text: str) -> bool:
    """Whether these words are few enough, and neither a sentence nor figures."""
    words = text.split()
    if not 0 < len(words) <= 14 or len(text) > 100 or not re.search(r"[^\W\d_]{2}", text):
        return False
    is_sentence = text.endswith((",", ";")) or (re.search(r"\w{4}\.[\"”’»)]?$", text) and len(words) > 3)
    return not (is_sentence or _VALUE.search(text) or is_figures(text) or _LEADER.search(text))


def is_figures(text: str) -> bool:
    """Whether this begins as a stat block does: with short labels and their numbers, or with a row of such labels."""
    words = text[:80].split()
    labels = len(words) >= 5 and all(word.isupper() and len(word) <= 3 for word in words[:5])
    return labels or len(_FIGURE.findall(text[:80])) >= 3 or bool(re.fullmatch(r"[A-ZÄÖÅŁ]{2,3}:?\s+\d{1,3}", text))


def has_values(text: str) -> bool:
    return is_figures(text) or bool(_VALUE.search(text))


def is_prose(text: str) -> bool:
    words = text.split()
    return len(words) >= 4 and sum(word[0].islower() for word in words) >= 2 and not has_values(text[:20])


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-6:]))


def unnumbered(title: str) -> str:
    number = NUMBER.match(title)
    return title[number.end() :] if number else title


def in_order(blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks, with each heading one level below the nearest higher one before it."""
    above: list[int] = []
    for block in blocks:
        if not isinstance(block, Heading):
            yield block
        elif block.box is not None:  # a box ends none of the sections around it
            yield replace(block, level=len(above) + 1)
        else:
            above = [*(level for level in above if level < block.level), block.level]
            yield replace(block, level=len(above))


def without_contents(blocks: Sequence[Block]) -> tuple[list[Block], list[Paragraph]]:
    """The blocks apart from any list of contents, which is a run of lines that name headings still to come."""
    last = {_bare(block.text): index for index, block in enumerate(blocks) if isinstance(block, Heading)}
    kept: list[Block] = []
    contents: list[Paragraph] = []
    run: list[Paragraph] = []
    for index, block in enumerate([*blocks, None]):
        if isinstance(block, Paragraph) and all(last.get(_bare(line), -1) > index for line in block.lines):
            run.append(block)
            continue
        is_contents = sum(len(entry.lines) for entry in run) >= _LEAST_CONTENTS and index <= len(run) + 30
        (contents if is_contents else kept).extend(run)
        run = []
        kept += [block] if block else []
    return kept, contents


def _bare(title: str) -> str:
    return re.sub(r"[\W\d_]", "", title.casefold())
