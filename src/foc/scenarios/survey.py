"""All that a scenario holds, in reading order: its sections, checks, Sanity losses, NPCs and handouts."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from foc.coc.reading import blocks_in
from foc.coc.statblock import StatBlock
from foc.content import lexicon
from foc.documents.model import Block, Document, Heading, Paragraph, Table
from foc.documents.outline import unnumbered
from foc.prose import Prose, language_of, read_prose
from foc.rules.house import BY_THE_BOOK, HouseRules
from foc.rules.names import letters


class Section(Struct, frozen=True, kw_only=True):
    """A heading, and what stands under it until the next. The text before the first heading has none."""

    heading: Heading | None
    text: str  # without its stat blocks
    prose: Prose


class Survey(Struct, frozen=True, kw_only=True):
    title: str
    sections: tuple[Section, ...]
    npcs: tuple[StatBlock, ...]
    handouts: tuple[str, ...]


def survey(document: Document, house: HouseRules = BY_THE_BOOK) -> Survey:
    npcs = blocks_in(document)
    in_stat_blocks = {at for npc in npcs for at in range(*npc.place)}
    running = [one for at, one in enumerate(document.blocks) if isinstance(one, Heading) or at not in in_stat_blocks]
    texts = [(heading, "\n\n".join(map(_marked, blocks))) for heading, blocks in _by_heading(running)]
    language = language_of("\n".join(text for _, text in texts), lexicon())
    sections = tuple(
        Section(heading=heading, text=text, prose=read_prose(text, lexicon(), house, language=language))
        for heading, text in texts
    )
    first = next((unnumbered(heading.text) for heading, _ in texts if heading), "")
    return Survey(title=document.title or first, sections=sections, npcs=tuple(npcs), handouts=_handouts(sections))


def _by_heading(blocks: Sequence[Block]) -> Iterator[tuple[Heading | None, Sequence[Block]]]:
    starts = [at for at, block in enumerate(blocks) if at == 0 or isinstance(block, Heading)]
    for start, stop in zip(starts, [*starts[1:], len(blocks)], strict=False):
        opening = blocks[start]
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
