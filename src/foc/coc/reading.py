"""Whatever a Keeper pastes or drops, as stat blocks."""

import json
import re
from typing import TYPE_CHECKING

from msgspec.structs import replace

from foc.documents.model import Document, Paragraph, Span
from foc.files.disk import MOST_BYTES, decode
from foc.rules import BadInput
from foc.rules.words import Phrase, translatable

from .exports import exported_blocks
from .statblock import Edition, StatBlock
from .text.blocks import find_blocks

if TYPE_CHECKING:
    from .pdf import Progress

MOST_PDF_BYTES = 300_000_000

_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*["}]|\s*\[\s*[\]"\[\d][^A-Za-z]*\]\s*$')
# A code fence or a comment around an export. Line breaks stay, so that an error's line is the file's.
_WRAPPING = re.compile(r"^(?:```\w*|//.*|#.*)", re.MULTILINE)
_OTHER_FORMATS = {
    b"PK\x03\x04": translatable("a Word, OpenDocument or ZIP file"),
    b"\xd0\xcf\x11\xe0": translatable("an Office file"),
    b"{\\rtf": translatable("an RTF file"),
    b"\x89PNG": translatable("a picture"),
    b"\xff\xd8\xff": translatable("a picture"),
}


def read_stat_blocks(
    source: bytes | str,
    *,
    edition: Edition | None = None,
    pages: str | None = None,
    progress: "Progress | None" = None,
) -> list[StatBlock]:
    """Every stat block in a text, a PDF or an export. Raises `BadInput` for what cannot be read at all.

    `pages` (`3,12-15`) and `progress` (called with the pages done and their number) are for PDFs.
    """
    if isinstance(source, bytes) and is_pdf(source):
        blocks = blocks_in(_typed(_pdf_text(source, pages, progress)))
    elif pages is not None:
        raise BadInput("pages", "Pages can be chosen only in a PDF, and this is not one.")
    else:
        text = _text(source)
        bare = _WRAPPING.sub("", text.strip())
        blocks = _exported(bare) if _JSON.match(bare) else blocks_in(_typed(text))
    return [in_edition(block, edition) for block in blocks]


def blocks_in(document: Document) -> list[StatBlock]:
    """Every stat block of a document, in reading order. The members of a group share one `place`."""
    return find_blocks(document)


def _typed(text: str) -> Document:
    return Document(blocks=(Paragraph(spans=(Span(text),)),))


def in_edition(block: StatBlock, edition: Edition | None) -> StatBlock:
    """The block in the edition that someone chose, if they did."""
    return replace(block, edition=edition, edition_cues=(Phrase("it was chosen"),)) if edition else block


def no_block() -> BadInput:
    """What to tell someone whose source held no stat block."""
    return BadInput("no-block", "No stat block was found.").instead(
        "A block is known by its characteristics, such as STR 60 CON 50 SIZ 65: see that they are included."
    )


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]


def _pdf_text(data: bytes, pages: str | None, progress: "Progress | None") -> str:
    from .pdf import pdf_text  # PDFium takes a while to load

    if len(data) > MOST_PDF_BYTES:
        raise BadInput("too-large", "The PDF is larger than {n:,} bytes.", n=MOST_PDF_BYTES)
    return pdf_text(data, pages, progress)


def _text(source: bytes | str) -> str:
    data = source.encode(errors="replace") if isinstance(source, str) else source
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise BadInput("format", "This is {kind:term}, which is not read.", kind=kind).instead(
                "Copy its text, or save it as plain text or as a PDF."
            )
    if len(data) > MOST_BYTES:
        raise BadInput("too-large", "The text is larger than {n:,} bytes.", n=MOST_BYTES).instead(
            "Give the part that holds the stat blocks."
        )
    return data.decode("utf-8-sig") if isinstance(source, str) else decode(data)


def _exported(text: str) -> list[StatBlock]:
    try:
        data = json.loads(text.rstrip("\x1a"), strict=False)
    except json.JSONDecodeError as error:
        template = translatable("This looks like JSON, but is broken at line {line}, column {column}: {why}.")
        raise BadInput("json", template, line=error.lineno, column=error.colno, why=error.msg) from None
    except (ValueError, RecursionError):
        raise BadInput("json", "This JSON is nested too deeply, or holds too long a number.") from None
    return exported_blocks(data)
