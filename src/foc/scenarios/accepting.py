"""A proposal on its way into a file or a campaign, with its pictures."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from foc.campaign.chapters import for_another_table, scenes_of
from foc.campaign.state import State
from foc.campaign.things import KeptChapter
from foc.documents.model import Picture
from foc.files.pictures import clean_picture
from foc.rules import BadInput, HouseRules
from foc.rules.chapters import Chapter, Source
from foc.rules.house import BY_THE_BOOK
from foc.rules.names import fold

from .chapter import as_chapter
from .edits import edits_from_json, replayed
from .merging import merged, with_checksums
from .proposal import Proposal


def source_of(data: bytes, name: str, pages: str | None = None) -> Source:
    return Source(file=name, hash=hashlib.sha256(data).hexdigest(), pages=pages or "")


def chapter_read_from(state: State, hash: str, pages: str) -> KeptChapter | None:
    read = (
        one for one in state.all(KeptChapter) if one.source and (one.source.hash, one.source.pages) == (hash, pages)
    )
    return next(read, None)


def earlier_reading(state: State, proposal: Proposal, source: Source) -> KeptChapter | None:
    """The campaign's chapter of these very pages, or else of another edition."""
    read = ((one, [scene.key for scene in scenes_of(state, one)]) for one in state.all(KeptChapter) if one.source)
    editions = (one for one, keys in read if is_an_edition(proposal, one.key or one.title, keys))
    return chapter_read_from(state, source.hash, source.pages) or next(editions, None)


def is_an_edition(proposal: Proposal, key: str, scenes: Sequence[str]) -> bool:
    """Of the chapter that has these keys. Two books may each have a Chapter One, and little else in common."""
    read = [scene for scene in scenes if ":" in scene]  # and not written by hand
    return fold(key) == fold(proposal.key) and 3 * len(set(read) & set(proposal.keys)) >= len(read)


def with_earlier_edits(proposal: Proposal, earlier: KeptChapter | None) -> Proposal:
    return replayed(proposal, edits_from_json(earlier.source.edits)) if earlier and earlier.source else proposal


def accepted(
    proposal: Proposal, data: bytes, source: Source, house: HouseRules = BY_THE_BOOK
) -> tuple[Chapter, dict[str, bytes]]:
    """The chapter, and its pictures by their files' names. `data` is what the proposal was read from."""
    pictures = dict(_pictures(proposal, data))
    names = {at: _file_name(picture) for at, picture in pictures.items()}
    return with_checksums(as_chapter(proposal, source, names, house)), {names[at]: pictures[at] for at in pictures}


def for_campaign(chapter: Chapter, proposal: Proposal, state: State, earlier: KeptChapter | None) -> Chapter:
    """As `chapter load` should have it: with what the Keeper has done to the `earlier`, and in no other's place."""
    if earlier:
        return merged(chapter, for_another_table(state, earlier), proposal.keys)
    taken = {fold(one.key or one.title) for one in state.all(KeptChapter)}
    keys = (f"{chapter.identity} {number}" for number in count(2))
    is_taken = fold(chapter.identity) in taken
    return replace(chapter, key=next(key for key in keys if fold(key) not in taken)) if is_taken else chapter


def _pictures(proposal: Proposal, source: bytes) -> Iterator[tuple[int, bytes]]:
    """One that cannot be read, such as a drawing in a Word file, leaves its handout for the Keeper to fill."""
    shown = {piece.picture for piece in proposal.pieces if not piece.dropped}
    for at, block in enumerate(proposal.document.blocks):
        if at in shown and isinstance(block, Picture):
            with suppress(BadInput):
                yield at, clean_picture(block.data or _cut_out(block, source), "")


def _cut_out(picture: Picture, pdf: bytes) -> bytes:
    from foc.documents.pdf import cut_out  # PDFium takes a while to load

    return cut_out(pdf, picture.page, picture.area) if picture.page and picture.area else b""


def _file_name(picture: bytes) -> str:
    kind = "png" if picture.startswith(b"\x89PNG") else "jpg"
    return f"picture-{hashlib.sha256(picture).hexdigest()[:12]}.{kind}"
