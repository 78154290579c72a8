"""Word files. mammoth makes HTML of them, and is told to keep the sizes and indents that it would leave out."""

import io
from typing import Any

import mammoth  # type: ignore[import-untyped]

from foc.files.packing import Archive
from foc.rules import BadInput

from ..model import Document
from .html import read_html
from .text import check_size

MOST_XML = 20_000_000

_SIZES = range(6, 73)  # points
_INDENT = 480  # twentieths of a point
_STYLES = "\n".join(
    [
        "u => u",
        "p[style-name='Title'] => p.title:fresh",
        "p[style-name^='toc '] => nav > p:fresh",
        *(f"p[style-name='{name}'] => blockquote > p:fresh" for name in ("Quote", "Intense Quote", "Block Text")),
        *(f"r[style-name='size {size}'] => span.size-{size}" for size in _SIZES),
    ]
)
_STYLE_SHEET = "".join(f".size-{size}{{font-size:{size}pt}}" for size in _SIZES)


def read_word(data: bytes, archive: Archive) -> Document:
    check_size(sum(size for path, size in archive.sizes.items() if path.parent.name != "media"), MOST_XML)
    pictures: dict[str, bytes] = {}

    def keep(image: Any) -> dict[str, str]:
        with image.open() as file:
            pictures[name := f"picture-{len(pictures)}"] = file.read()
        return {"src": name}

    try:
        html = mammoth.convert_to_html(
            io.BytesIO(data),
            style_map=_STYLES,
            include_embedded_style_map=False,
            external_file_access=False,
            convert_image=mammoth.images.img_element(keep),
            transform_document=mammoth.transforms.paragraph(_styled),
        ).value
    except Exception:  # a spoilt file makes it raise almost anything
        raise BadInput("word", "This Word file is damaged, and cannot be opened.") from None
    html = html.replace("\t", "&emsp; ")
    return read_html(f"<style>{_STYLE_SHEET}</style>{html}", lambda name: pictures.get(name, b""))


def _styled(paragraph: Any) -> Any:
    paragraph = mammoth.transforms.run(_sized)(paragraph)
    start = (paragraph.indent.start or "") if paragraph.indent else ""
    is_indented = start.isdecimal() and int(start) >= _INDENT and not paragraph.numbering
    return paragraph.copy(style_name="Quote") if is_indented and paragraph.style_name in (None, "Normal") else paragraph


def _sized(run: Any) -> Any:
    return run.copy(style_name=f"size {round(run.font_size)}") if run.font_size and not run.style_name else run
