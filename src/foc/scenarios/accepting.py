"""A proposal on its way into a file or a campaign, with its pictures."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress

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
from .proposal import Proposal


def with_earlier_edits(proposal: Proposal, state: State) -> Proposal:
    """As the Keeper reviewed it, if the campaign has the chapter already."""
    for kept in state.all(KeptChapter):
        if kept.source and fold(kept.key or kept.title) == fold(proposal.key):
            return replayed(proposal, edits_from_json(kept.source.edits))
    return proposal


def accepted(
    proposal: Proposal, data: bytes, name: str, pages: str | None = None, house: HouseRules = BY_THE_BOOK
) -> tuple[Chapter, dict[str, bytes]]:
    """The chapter, and its pictures by their files' names. `data` is what the proposal was read from."""
    source = Source(file=name, hash=hashlib.sha256(data).hexdigest(), pages=pages or "")
    pictures = dict(_pictures(proposal, data))
    names = {at: _file_name(picture) for at, picture in pictures.items()}
    return as_chapter(proposal, source, names, house), {names[at]: pictures[at] for at in pictures}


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
