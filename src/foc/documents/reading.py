"""From a file's bytes to a document, whatever its format."""

import re
from pathlib import Path, PurePosixPath

from msgspec.structs import replace

from foc.files.disk import AnyPath, read_bytes
from foc.files.packing import Archive, is_zip
from foc.rules import BadInput
from foc.rules.words import translatable

from .model import Document, Picture, Progress
from .outline import in_order, without_contents
from .readers.notes import packed, read_notes
from .readers.text import is_html, read_text

MOST_BYTES = 300_000_000

_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": translatable("an old or a locked Word file"),
    rb"\{\\rtf": translatable("an RTF file"),
    rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis": translatable("an OpenDocument file"),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP": translatable("a picture"),
}


def read_source(path: AnyPath) -> bytes:
    """A file's bytes, or a folder's as a zip."""
    return packed(Path(path)) if Path(path).is_dir() else read_bytes(path, MOST_BYTES)


def read_document(
    data: bytes, name: str = "", *, pages: str | None = None, progress: Progress | None = None
) -> Document:
    """Read a scenario or some stat blocks. Only a PDF has `pages` to choose among."""
    if len(data) > MOST_BYTES:
        raise BadInput("too-large", "The file is larger than {n:,} bytes.", n=MOST_BYTES)
    document = _by_format(data, name, pages, progress or (lambda done, total: None))
    if not any(re.search(r"\w", block.text) for block in document.blocks if not isinstance(block, Picture)):
        raise BadInput("empty", "There is no text in it.")
    blocks, contents = without_contents(document.blocks)
    return replace(document, blocks=tuple(in_order(blocks)), furniture=(*document.furniture, *contents))


def is_typed(data: bytes) -> bool:
    """Whether it could have been typed or pasted: plain text, Markdown or JSON."""
    return not (is_pdf(data) or is_zip(data) or is_html(data) or _other_format(data))


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024] and not is_zip(data)


def _other_format(data: bytes) -> str | None:
    return next((kind for signature, kind in _OTHER_FORMATS.items() if re.match(signature, data, re.DOTALL)), None)


def _not_read(kind: str) -> BadInput:
    refusal = BadInput("format", "This is {kind:term}, which is not read.", kind=kind)
    return refusal.instead("Save its text as a PDF, a .docx file or plain text.")


def _by_format(data: bytes, name: str, pages: str | None, progress: Progress) -> Document:
    if is_pdf(data):
        from .pdf import read_pdf  # PDFium takes a while to load

        return read_pdf(data, pages, progress)
    if pages is not None:
        raise BadInput("pages", "Pages can be chosen only in a PDF, and this is not one.")
    if kind := _other_format(data):
        raise _not_read(kind)
    progress(0, 1)
    if not is_zip(data):
        return read_text(data, name)
    archive = Archive(data, "")
    if PurePosixPath("[Content_Types].xml") not in archive.sizes:
        return read_notes(archive, name, progress)
    if not any(path.parts[0] == "word" for path in archive.sizes):
        raise _not_read(translatable("an Office file"))
    from .readers.word import read_word  # mammoth too

    return read_word(data, archive)
