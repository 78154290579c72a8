"""A document as a scenario: where its sections and boxes end, and what their headings say they are."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby

from foc.coc.vocabulary import WORD
from foc.documents.markdown import is_quoted
from foc.documents.model import Block, Document, Heading, Paragraph, Picture
from foc.documents.outline import unnumbered
from foc.rules.marks import read_mark
from foc.rules.names import clipped, letters

from .wording import Wording

_TOPICS = ("cast", "handouts", "closing", "plot", "opening")  # of headings, the most telling first
_KEY_WORDS = 8


class Layout:
    def __init__(self, document: Document, wording: Wording) -> None:
        self.blocks = document.blocks
        self.texts = [block.text for block in self.blocks]
        self.wording = wording
        self.boxes: dict[int, range] = {}
        for box, group in groupby(range(len(self.blocks)), key=lambda at: self.blocks[at].box):
            run = list(group)
            self.boxes |= dict.fromkeys(run if box is not None else (), range(run[0], run[-1] + 1))
        self.sections: dict[int, range] = {}  # by its heading, which it begins with
        self.above: list[tuple[int, ...]] = []  # for each block, the headings that it lies under
        self._outline()
        self.topics = {at: self._topic(self.texts[at]) for at in self.sections}

    def _outline(self) -> None:
        levels: dict[int, int] = {}
        for at, block in enumerate(self.blocks):
            level = block.level if isinstance(block, Heading) else 99
            for start in list(levels):
                box = self.boxes.get(start)
                # A heading in a box ends with it, and ends nothing outside it.
                if (box and at not in box) or (level <= levels[start] and box == self.boxes.get(at)):
                    self.sections[start] = range(start, at)
                    del levels[start]
            self.above.append(tuple(levels))
            if isinstance(block, Heading):
                levels[at] = level
        self.sections |= {start: range(start, len(self.blocks)) for start in levels}
        self.sections = dict(sorted(self.sections.items()))

    def _topic(self, title: str) -> str | None:
        """A listed phrase must be half of the title, or of its part on one side of a colon or a dash.

        Whom a section is for does not count: Background for our Keeper.
        """
        parts = [part for part in re.split(r"[:(]| [-–—] ", unnumbered(title)) if WORD.search(part)]
        for topic in _TOPICS:
            for part in parts:
                said = self._said(topic, part)
                if said and 2 * (said + self._said("advice", part)) >= self._words(part):
                    return topic
        return None

    def _said(self, purpose: str, text: str) -> int:
        return sum(self._words(text[start:end]) for _, start, end in self.wording[purpose].within(text))

    def _words(self, text: str) -> int:
        return sum(len(word) > 1 and word not in self.wording["articles"] for word in WORD.findall(text))

    @cached_property
    def common_words(self) -> set[str]:
        """Those that the text has in lower case, and so are no names."""
        return {word for text in self.texts for word in WORD.findall(text) if word.islower()}

    def is_under(self, at: int, topic: str) -> bool:
        return any(self.topics[heading] == topic for heading in self.above[at])

    def subsections(self, heading: int | None) -> list[int]:
        """Those just below a heading, or at the top. A box is no section."""
        span = range(len(self.blocks)) if heading is None else self.sections[heading]
        headings = (at for at in span if at in self.sections and at not in self.boxes)
        return [at for at in headings if (self.above[at] or (None,))[-1] == heading]

    def is_set_apart(self, at: int) -> bool:
        block = self.blocks[at]
        return at in self.boxes or is_quoted(block) or isinstance(block, Picture) or is_italic(block)

    def keys(self) -> tuple[str, ...]:
        """A block is known by its first words; where those recur, by its heading's too."""
        own = [_key(block) for block in self.blocks]
        counts = Counter(own)
        return tuple(
            distinct(
                f"{own[above[-1]]}/{key}" if counts[key] > 1 and above else key
                for key, above in zip(own, self.above, strict=True)
            )
        )


def is_italic(block: Block) -> bool:
    return isinstance(block, Paragraph) and all(span.italic for span in block.spans if WORD.search(span.text))


def slug(text: str) -> str:
    words = filter(None, map(letters, text[:200].split()))
    return "-".join(list(words)[:_KEY_WORDS])[:70]


def distinct(keys: Iterable[str]) -> Iterator[str]:
    counts = Counter[str]()
    for key in keys:
        counts[key] += 1
        yield key if counts[key] == 1 else f"{key}~{counts[key]}"


def as_name(text: str) -> str:
    """Without what a chapter would take for the mark of a secret."""
    text = " ".join(text.split()).rstrip(": ")
    return clipped(read_mark(text).text or text)


def _key(block: Block) -> str:
    return f"section:{slug(unnumbered(block.text))}" if isinstance(block, Heading) else f"text:{slug(block.text)}"
