"""Lines that are set as headings, but head no section."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from foc.coc.statblock import StatBlock
from foc.documents.model import Block, Document, Heading, Paragraph, Span

from .wording import Wording

_COVER = 8  # blocks


def with_true_headings(document: Document, npcs: Sequence[StatBlock], wording: Wording) -> Document:
    """A byline and the labels within a stat block become lines in bold, and a telegram a quotation.

    Every block keeps its index.
    """
    labels = {at for npc in npcs for at in range(*npc.place)[1:]} - {npc.heading for npc in npcs}

    def blocks() -> Iterator[Block]:
        for at, block in enumerate(document.blocks):
            if isinstance(block, Heading) and (at in labels or is_byline(document.blocks, at, wording)):
                yield Paragraph(spans=(Span(block.text, bold=True),), page=block.page, box=block.box)
            elif isinstance(block, Heading) and len(re.findall(r"\bSTOPP?\b", block.text)) > 1:
                yield Paragraph(spans=(Span(block.text),), quoted=True, page=block.page, box=block.box)
            else:
                yield block

    return replace(document, blocks=tuple(blocks()))


def is_byline(blocks: Sequence[Block], at: int, wording: Wording) -> bool:
    """Its small letter tells it from a scene such as By Night, and so does a full name on the cover."""
    text = blocks[at].text
    name = re.fullmatch(rf"(?i:{wording.pattern('byline')}):? (.{{1,80}})", text)
    if not name or not name[1][0].isupper():
        return False
    first, *others = name[1].split()
    is_full_name = (
        bool(others) and (first.endswith(".") or first not in wording["articles"]) and others[-1][0].isupper()
    )
    return text[0].islower() or (0 < at < _COVER and is_full_name)
