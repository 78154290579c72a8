"""From a document to a proposed chapter."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from foc.documents.model import Block, Document, Paragraph
from foc.rules.names import letters

from .cast import cast_of
from .handouts import Mention, handouts_of
from .layout import Layout, as_name, distinct, is_italic, slug
from .parts import parts_of, title_heading
from .proposal import AnyPiece, Loss, Member, Proposal
from .survey import Section, Survey, survey
from .tomes import lore_of
from .wording import Wording

_IN_QUOTES = re.compile(r"[\"“„«»”][^\"“”„«»]+[\"”“»«]\.?")
_SENTENCE_END = re.compile(r"(?<=[.!?])[\"”’»)*]{0,3}\s(?=\W{0,3}[A-ZÀ-Ý])|\n\n")
_LEAST_ALOUD = 10  # words


def propose(document: Document, name: str = "", found: Survey | None = None) -> Proposal:
    """`name` titles a document that has no title. `found` is its survey, if that has been made."""
    found = found or survey(document)
    document = replace(found.document, blocks=tuple(_marked_aloud(found.document, found.wording)))
    layout = Layout(document, found.wording)
    keys = layout.keys()
    losses = [loss for section in found.sections for loss in _losses(section, keys)]
    played = {one.block_at(roll.start) for one in found.sections for roll in (*one.prose.calls, *one.prose.losses)}
    for_reading = [(one.block_at(loss.start), loss.value) for one in found.sections for loss in one.prose.tomes]
    lore, cast, entries = lore_of(layout, cast_of(layout, found.npcs, played), for_reading, played)
    papers = handouts_of(layout, list(_mentions(found)), {at for member in cast for at in member.blocks})
    pieces: tuple[AnyPiece, ...] = (*(_once_seen(layout, member, losses) for member in cast), *papers, *lore)
    taken = {at for piece in pieces for at in piece.blocks}
    title = as_name(next(filter(None, _titles(layout, document, name))))
    return Proposal(
        document=document,
        keys=keys,
        title=title,
        key=title,
        parts=tuple(parts_of(layout, keys, taken | entries, played)),
        pieces=pieces,
        losses=tuple(losses),
        horror_name=layout.wording.names["horror"],
    )


def _mentions(found: Survey) -> Iterator[Mention]:
    for section in found.sections:
        for one in section.prose.handouts:
            words = section.words(one.start, one.end)
            yield Mention(section.block_at(one.start), words, slug(words.partition(":")[2]) or slug(one.number))


def _losses(section: Section, keys: tuple[str, ...]) -> Iterator[Loss]:
    """Each is known by its heading and its dice, which a new edition is less likely to change than its sentence."""
    heading = keys[section.blocks[0]].partition(":")[2] if section.heading else ""
    losses = section.prose.losses
    for loss, key in zip(losses, distinct(f"loss:{heading}:{loss.loss}" for loss in losses), strict=True):
        die = re.search(r"\d([^\W\d])\d", section.text[loss.start : loss.end])
        yield Loss(
            key=key,
            at=section.block_at(loss.start),
            printed=loss.loss.replace("D", die[1].upper()) if die else loss.loss,
            value=loss.value,
            sentence=section.words(*_sentence(section.text, loss.start, loss.end)),
            sight=loss.sight,
        )


def _titles(layout: Layout, document: Document, name: str) -> Iterator[str]:
    """The likeliest first. Some pages of a book are not called what the whole book is."""
    heading = title_heading(layout)
    first = "".join(layout.texts[at] for at in layout.subsections(None)[:1] if not layout.topics[at])
    printed = "" if heading is None else layout.texts[heading]
    yield document.title if printed and letters(printed) == letters(document.title) else printed  # with its commas
    yield first if (document.blocks[0].page or 1) > 2 else document.title.strip()
    yield from (re.sub(r"\.\w{1,8}$", "", re.split(r"[/\\]", name.rstrip("/\\"))[-1]).strip(), first, "…")


def _marked_aloud(document: Document, wording: Wording) -> Iterator[Block]:
    """A paragraph is to be read aloud if it is all in italics or quotation marks, or if the one before says so."""
    before = ""
    for block in document.blocks:
        is_cued = before.endswith(":") and wording["aloud"].occur_in(before[-100:])
        before = text = block.text
        is_set_off = block.box is None and (is_italic(block) or _IN_QUOTES.fullmatch(text))
        is_aloud = is_cued or (is_set_off and len(text.split()) >= _LEAST_ALOUD)
        yield replace(block, quoted=True) if is_aloud and isinstance(block, Paragraph) and not block.bullet else block


def _once_seen(layout: Layout, member: Member, losses: Iterable[Loss]) -> Member:
    """A creature is only rumoured before the section that has its name and its loss. The forecast counts it there."""
    for loss in losses:
        if member.costs(loss) and loss.at not in member.blocks:
            start = max(layout.above[loss.at], default=0)
            if any(start <= at <= loss.at for at in member.mentions):
                return replace(member, mentions=tuple(at for at in member.mentions if at >= start or at == member.at))
    return member


def _sentence(text: str, start: int, end: int) -> tuple[int, int]:
    """With the one before it, where a loss stands almost alone."""
    near = max(start - 400, 0)
    starts = [near, *(found.end() for found in _SENTENCE_END.finditer(text, near, start))]
    stop = _SENTENCE_END.search(text, end, end + 400)
    first = starts[-2] if len(starts) > 1 and start - starts[-1] < 25 and text[starts[-1] - 2] != "\n" else starts[-1]
    return first, stop.end() if stop else end + 400
