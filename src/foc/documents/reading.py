"""From a file's bytes to a document, whatever its format."""

import re
import unicodedata
from collections.abc import Callable

from msgspec.structs import replace

from foc.files.disk import as_text
from foc.rules import BadInput

from .limits import MOST_BYTES, check_markup, too_large
from .model import Document, Picture
from .outline import in_order, without_contents
from .readers.html import Pictures, read_html
from .readers.markdown import read_markdown
from .readers.plain import read_plain

Progress = Callable[[int, int], None]  # parts done, and parts in all; it may raise, to cancel

_HTML = re.compile(r"\s*<(?:!doctype|\?xml|!--|html|head|body|meta|h[1-6]|p|div|section|article|table|ul)\b", re.I)
_MARKDOWN = re.compile(r"^(?:#{1,6} \S|\{\{\w|> |```)|\*\*\w[^*\n]{0,200}\*\*|\|:?-{3}|-{3}:? ?\||\A---\n\w+:", re.M)


def read_document(
    data: bytes, name: str = "", *, pages: str | None = None, progress: Progress | None = None
) -> Document:
    """Read a scenario or some stat blocks. Only a PDF has `pages` to choose among."""
    if len(data) > MOST_BYTES:
        raise too_large(MOST_BYTES)
    return _finished(_read_text(_decoded(data), name))


def _decoded(data: bytes) -> str:
    text = as_text(data).lstrip("\ufeff").rstrip("\x1a")
    return unicodedata.normalize("NFC", re.sub(r"\r{1,2}\n|\r|\u2028", "\n", text))


def _read_text(text: str, name: str, pictures: Pictures = lambda name: b"") -> Document:
    suffix = name.lower().rpartition(".")[2]
    is_markdown = suffix in ("md", "markdown")
    if not is_markdown and (suffix in ("html", "htm", "xhtml") or _HTML.match(text)):
        return read_html(text, pictures)
    check_markup(len(text))
    return read_markdown(text, pictures) if is_markdown or _MARKDOWN.search(text) else read_plain(text)


def _finished(document: Document) -> Document:
    if not any(re.search(r"\w", block.text) for block in document.blocks if not isinstance(block, Picture)):
        raise BadInput("empty", "There is no text in it.")
    blocks, contents = without_contents(document.blocks)
    return replace(document, blocks=tuple(in_order(blocks)), furniture=(*document.furniture, *contents))
