"""All the slow work between a source's bytes and its review."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from foc.documents.model import Progress, Section
from foc.documents.reading import is_pdf, read_document
from foc.files.packing import is_a_chapters_file
from foc.rules import BadInput, HouseRules
from foc.rules.words import Phrase

from .layout import as_name
from .proposal import Proposal
from .proposing import propose
from .survey import Survey, survey

LONGEST_CHAPTER = 60  # pages; a longer PDF is taken for a book of several


class Contents(Struct, frozen=True):
    pages: int
    chapters: tuple[Section, ...]


class Unread(Struct, frozen=True):
    """Words that look like a check or a loss."""

    at: int
    kind: Literal["check", "loss"]
    words: str


class Read(Struct, frozen=True):
    proposal: Proposal  # with no edits
    is_pdf: bool
    checks: tuple[tuple[int, Phrase], ...]  # the block that calls for each, and what it becomes
    unread: tuple[Unread, ...]


def read_scenario(
    data: bytes, name: str, pages: str, title: str, house: HouseRules, progress: Progress
) -> Contents | Read:
    """A long book gives its contents, unless some `pages` are chosen. `title` is what its contents call those."""
    if is_a_chapters_file(data, name):
        refusal = BadInput("shape", "This is a chapter's own file, which needs no reading.")
        raise refusal.instead("Load it under Prepare, + Chapter, with the field at the very bottom.")
    if not pages and is_pdf(data) and (contents := _contents(data, progress)):
        return contents
    document = read_document(data, name, pages=pages or None, progress=progress)
    found = survey(document, house)
    proposal = propose(document, name, found)
    if title := as_name(title):
        proposal = replace(proposal, title=title, key=title)
    checks = tuple((one.block_at(call.start), call.converted) for one in found.sections for call in one.prose.calls)
    return Read(proposal, is_pdf(data), checks, tuple(_unread(found)))


def _contents(pdf: bytes, progress: Progress) -> Contents | None:
    from foc.documents.pdf import read_contents  # PDFium takes a while to load
    from foc.documents.pdf.opening import count_pages, opened

    with opened(pdf) as document:
        count = count_pages(document)
    return Contents(count, read_contents(pdf, progress)) if count > LONGEST_CHAPTER else None


def _unread(found: Survey) -> Iterator[Unread]:
    for section in found.sections:
        for doubt in section.prose.doubts:
            yield Unread(section.block_at(doubt.start), doubt.kind, section.words(doubt.start, doubt.end))
