"""A file of text or markup: which kind it is, and the pictures that are written into it."""

import json
import re
import unicodedata
from base64 import b64decode
from html import escape

from foc.files.disk import as_text
from foc.rules import BadInput

from ..model import Document
from .html import Pictures, read_html
from .markdown import read_markdown
from .plain import read_plain

MOST_MARKUP = 5_000_000  # bytes of text and tags, without pictures
MARKDOWN, HTML = ("md", "markdown"), ("html", "htm", "xhtml")

_EMBEDDED = re.compile(rb"data:image/[\w+.-]{1,40};base64,([A-Za-z0-9+/]*)=*")
_HTML = re.compile(r"\s*<(?:!doctype|\?xml|!--|html|head|body|meta|h[1-6]|p|div|section|article|table|ul)\b", re.I)
_MARKDOWN = re.compile(r"^(?:#{1,6} \S|\{\{\w|> |```)|\*\*\w[^*\n]{0,200}\*\*|\|:?-{3}|-{3}:? ?\||\A---\n\w+:", re.M)


def read_text(data: bytes, name: str, pictures: Pictures = lambda name: b"") -> Document:
    embedded: dict[str, bytes] = {}

    def set_aside(found: re.Match[bytes]) -> bytes:
        embedded[name := f"embedded:{len(embedded)}"] = found[1]
        return name.encode()

    def picture(name: str) -> bytes:
        coded = embedded.get(name, b"")
        return b64decode(coded + b"==") if coded and len(coded) % 4 != 1 else pictures(name)

    text = decoded(_EMBEDDED.sub(set_aside, data))
    suffix = name.lower().rpartition(".")[2]
    typed = text.replace("\xa0", " ")  # which only in HTML is a way to make a gap
    if suffix in MARKDOWN:
        return read_markdown(typed, picture)
    if suffix in HTML or is_html(data):
        return read_html(text, picture)
    if re.match(r'\s*\{\s*"', text):
        return read_html(_journal(text), picture)
    return read_markdown(typed, picture) if _MARKDOWN.search(typed) else read_plain(typed)


def is_html(data: bytes) -> bool:
    return bool(_HTML.match(data[:1000].decode("ascii", "ignore").replace("\0", "")))


def decoded(data: bytes) -> str:
    """With plain line ends and composed letters."""
    check_size(len(data))
    text = as_text(data).lstrip("\ufeff").rstrip("\x1a").replace("\0", "") if data else ""
    return unicodedata.normalize("NFC", re.sub(r"\r{1,2}\n|\r|\u2028", "\n", text))


def check_size(size: int, most: int = MOST_MARKUP) -> None:
    if size > most:
        refusal = BadInput("too-large", "At most {n:,} bytes of text are read at once.", n=most)
        raise refusal.instead("Bring it in one chapter at a time.")


def _journal(text: str) -> str:
    """Foundry's export of a journal, as HTML. Before version 10 it had one text, and no pages."""
    try:
        journal = json.loads(text)
        pages = sorted(journal.get("pages", []), key=lambda page: page.get("sort", 0))
        parts = [f"<p class=title>{escape(journal['name'])}</p>", "" if pages else journal["content"]]
        for page in pages:
            parts += [f"<h1>{escape(page['name'])}</h1>", (page.get("text") or {}).get("content") or ""]
        return "".join(parts)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise BadInput("format", "This looks like JSON, but is not a Foundry journal.") from None
