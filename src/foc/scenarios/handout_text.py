"""A handout's blocks as Markdown: with its own tables and emphasis, and without the book's way of setting it apart."""

import re
from collections.abc import Sequence
from sys import maxsize

from msgspec.structs import replace

from foc.documents.markdown import as_markdown
from foc.documents.model import Block, Heading, Paragraph, Span

from .wording import Wording

_LABEL = re.compile(r"(?:\s?(?P<bracket>[(\[])|\n|(?<=[.!?]) )(?P<label>[^:.!?()\[\]\n]{2,30}):")
_ASIDE = re.compile(r"(?:[^()\[\]]|\([^()]*\))*+[)\]]")


def as_handout(blocks: Sequence[Block], has_label: bool) -> str:
    """The label is the first line of the first block."""
    if has_label and isinstance(blocks[0], Paragraph):
        blocks = [_without_first_line(blocks[0]), *blocks[1:]]
    spans = [span for block in blocks if isinstance(block, Paragraph) for span in block.spans if span.text.strip()]
    all_bold, all_italic = all(span.bold for span in spans), all(span.italic for span in spans)
    top = min((block.level for block in blocks if isinstance(block, Heading)), default=0)

    def own(block: Block) -> Block:
        if isinstance(block, Paragraph):
            looks = (Span(one.text, one.bold and not all_bold, one.italic and not all_italic) for one in block.spans)
            block = replace(block, spans=tuple(looks), quoted=False)
        elif isinstance(block, Heading):
            block = replace(block, level=1 if block.level == top else 3)
        return replace(block, box=None)

    return as_markdown(map(own, blocks)).replace("  \n", "\n")


def _without_first_line(paragraph: Paragraph) -> Paragraph:
    return replace(paragraph, spans=paragraph.spans_in([(len(paragraph.lines[0]) + 1, maxsize)]))


def without_asides(block: Block, wording: Wording) -> Block:
    """What is labelled as the Keeper's: in brackets, or from a later line or sentence to the paragraph's end."""
    if not isinstance(block, Paragraph):
        return block
    text, kept, done = "\n".join(block.lines), list[tuple[int, int]](), 0
    for found in _LABEL.finditer(text):
        if found.start() >= done and wording["advice"].occur_in(found["label"]):
            kept.append((done, found.start()))
            closing = _ASIDE.match(text, found.end()) if found["bracket"] else None
            done = closing.end() if closing else len(text)
    return replace(block, spans=block.spans_in([*kept, (done, len(text))]))
