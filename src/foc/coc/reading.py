"""Whatever a Keeper pastes or drops, as stat blocks."""

import json
import re
from collections.abc import Iterator

from msgspec.structs import replace

from foc.documents.model import Document, Paragraph, Progress, Span
from foc.documents.reading import is_typed, read_document
from foc.files.disk import MOST_BYTES, decode
from foc.rules import BadInput
from foc.rules.words import Phrase, translatable

from .exports import exported_blocks
from .statblock import Edition, StatBlock
from .text.blocks import blocks_in

_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*["}]|\s*\[\s*[\]"\[\d][^A-Za-z]*\]\s*$')
# A code fence or a comment around an export. Line breaks stay, so that an error's line is the file's.
_WRAPPING = re.compile(r"^(?:```\w*|//.*|#.*)", re.MULTILINE)
_VISIBLE = re.compile(r"\S")


class NoBlock(BadInput):
    """The source was read, and holds nobody."""


def read_stat_blocks(
    source: bytes | str,
    *,
    edition: Edition | None = None,
    pages: str | None = None,
    progress: Progress | None = None,
) -> list[StatBlock]:
    """Every stat block in a text, a document or an export. Raises `BadInput` for what cannot be read at all.

    `pages` (`3,12-15`) are a PDF's. `progress` is called with the parts that are done and their number.
    """
    try:
        return required_blocks(source, edition=edition, pages=pages, progress=progress)
    except NoBlock:
        return []


def required_blocks(
    source: bytes | str, *, edition: Edition | None = None, pages: str | None = None, progress: Progress | None = None
) -> list[StatBlock]:
    """As `read_stat_blocks`, but where there is none, `NoBlock` says why."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if pages is not None or not is_typed(data):
        document = read_document(data, pages=pages, progress=progress)
        blocks = _with_sheets(data, pages, document) if document.pages else blocks_in(document)
    elif len(data) > MOST_BYTES:
        raise BadInput("too-large", "The text is larger than {n:,} bytes.", n=MOST_BYTES).instead(
            "Give the part that holds the stat blocks."
        )
    else:
        text = data.decode("utf-8-sig") if isinstance(source, str) else decode(data)
        bare = _WRAPPING.sub("", text.strip())
        blocks = _exported(bare) if _JSON.match(bare) else blocks_in(_typed(text))
    if not blocks:
        raise NoBlock("no-block", "No stat block was found.").instead(
            "A block is known by its characteristics, such as STR 60 CON 50 SIZ 65: see that they are included."
        )
    return [in_edition(block, edition) for block in blocks]


def _with_sheets(data: bytes, pages: str | None, document: Document) -> list[StatBlock]:
    """A PDF's character sheets are read by position, and its other pages as text."""
    from .filled.pages import filled_sheets  # PDFium takes a while to load

    def by_page(document: Document) -> list[tuple[int, StatBlock]]:
        return [(document.blocks[block.place[0]].page or 0, block) for block in blocks_in(document)]

    found = by_page(document)
    sheets = filled_sheets(data, pages, document, {page for page, _ in found})
    if sheets.pages:
        others = tuple(block for block in document.blocks if block.page not in sheets.pages)
        found = sorted(by_page(replace(document, blocks=others)) + sheets.blocks, key=lambda pair: pair[0])
    if sheets.blank and not found:
        raise NoBlock("no-block", "This character sheet is blank: no characteristic is filled in.").instead(
            "Fill it in and save it first. Handwriting and pictures of text are not read."
        )
    return [block for _, block in found]


def _typed(text: str) -> Document:
    """Pasted text stays as it is: its gaps and line breaks are a table's, more often than Markdown's."""
    return Document(blocks=(Paragraph(spans=(Span(text),)),))


def in_edition(block: StatBlock, edition: Edition | None) -> StatBlock:
    """The block in the edition that someone chose, if they did."""
    return replace(block, edition=edition, edition_cues=(Phrase("it was chosen"),)) if edition else block


def _exported(text: str) -> list[StatBlock]:
    try:
        first, *others = _json_values(text.rstrip("\x1a"))
    except json.JSONDecodeError as error:
        template = translatable("This looks like JSON, but is broken at line {line}, column {column}: {why}.")
        raise BadInput("json", template, line=error.lineno, column=error.colno, why=error.msg) from None
    except (ValueError, RecursionError):
        raise BadInput("json", "This JSON is nested too deeply, or holds too long a number.") from None
    if isinstance(first, dict) and isinstance(first.get("pages"), list):  # a Foundry journal
        return blocks_in(read_document(text.encode()))
    return exported_blocks([first, *others] if others else first)


def _json_values(text: str) -> Iterator[object]:
    """A pack has one on each line."""
    decoder, end = json.JSONDecoder(strict=False), 0
    while start := _VISIBLE.search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        yield value
