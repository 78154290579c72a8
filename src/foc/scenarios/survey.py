"""All that a scenario holds, in reading order: its sections, checks, Sanity losses, NPCs and handouts."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from msgspec import Struct

from foc.coc.statblock import StatBlock
from foc.coc.text.blocks import blocks_in
from foc.content import lexicon
from foc.documents.model import Block, Document, Heading, Paragraph, Table
from foc.documents.outline import unnumbered
from foc.prose import Prose, as_printed, language_of, read_prose
from foc.rules.house import BY_THE_BOOK, HouseRules
from foc.rules.names import letters

from .titles import with_true_headings
from .wording import Wording, wording_of


class Section(Struct, frozen=True, kw_only=True):
    """A heading, and what stands under it until the next. The text before the first heading has none."""

    heading: Heading | None
    text: str  # without its stat blocks
    prose: Prose
    blocks: tuple[int, ...]  # the document's, that it is made of
    starts: tuple[int, ...]  # where each of them begins in the text

    def block_at(self, offset: int) -> int:
        return self.blocks[bisect_right(self.starts, offset) - 1]

    def words(self, start: int, end: int) -> str:
        """On one line, and without their markup."""
        return " ".join(as_printed(self.text[start:end]).replace("**", "").split())


class Survey(Struct, frozen=True, kw_only=True):
    document: Document  # with only its true headings
    wording: Wording
    title: str
    sections: tuple[Section, ...]
    npcs: tuple[StatBlock, ...]
    handouts: tuple[str, ...]


def survey(document: Document, house: HouseRules = BY_THE_BOOK) -> Survey:
    npcs = blocks_in(document)
    wording = wording_of(" ".join(block.text for block in document.blocks))
    document = with_true_headings(document, npcs, wording)
    in_stat_blocks = {at for npc in npcs for at in range(*npc.place)}
    running = [at for at, one in enumerate(document.blocks) if isinstance(one, Heading) or at not in in_stat_blocks]
    texts = {at: _marked(document.blocks[at]) for at in running}
    language = language_of("\n".join(texts.values()), lexicon())
    sections = tuple(
        Section(
            heading=heading,
            text=(text := "\n\n".join(texts[at] for at in blocks)),
            prose=read_prose(text, lexicon(), house, language=language),
            blocks=tuple(blocks),
            starts=tuple(accumulate((len(texts[at]) + 2 for at in blocks[:-1]), initial=0)),
        )
        for heading, blocks in _by_heading(document, running)
    )
    first = next((unnumbered(section.heading.text) for section in sections if section.heading), "")
    return Survey(
        document=document,
        wording=wording,
        title=document.title or first,
        sections=sections,
        npcs=tuple(npcs),
        handouts=_handouts(sections),
    )


def _by_heading(document: Document, blocks: Sequence[int]) -> Iterator[tuple[Heading | None, Sequence[int]]]:
    starts = [index for index, at in enumerate(blocks) if index == 0 or isinstance(document.blocks[at], Heading)]
    for start, stop in zip(starts, [*starts[1:], len(blocks)], strict=False):
        opening = document.blocks[blocks[start]]
        yield opening if isinstance(opening, Heading) else None, blocks[start:stop]


def _marked(block: Block) -> str:
    """With as much Markdown as the reader goes by: books set their skills in bold."""
    if isinstance(block, Heading):
        return f"# {block.text}"
    if isinstance(block, Table):
        return "\n\n".join(" | ".join(row) for row in block.rows)
    if not isinstance(block, Paragraph):
        return block.text
    return "".join(
        span.text.replace(words, f"**{words}**") if span.bold and (words := span.text.strip()) else span.text
        for span in block.spans
    ).replace("\t", " ")


def _handouts(sections: Sequence[Section]) -> tuple[str, ...]:
    """Each once, where it is first mentioned, and by its heading if it has one."""
    names: dict[str, str] = {}
    for section in sections:
        for mention in section.prose.handouts:
            words = " ".join(section.text[mention.start : mention.end].replace("*", "").split())
            if section.heading and section.heading.text.startswith(words) and mention.start <= len("# "):
                names[letters(words)] = section.heading.text
            names.setdefault(letters(words), words)
    return tuple(names.values())
