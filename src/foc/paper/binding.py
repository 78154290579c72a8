"""Several printed documents as one."""

import io
from collections.abc import Sequence
from contextlib import closing

import pypdfium2  # type: ignore[import-untyped]

from foc.documents.pdf import PDFIUM

from .press import Printed
from .seal import sealed


def bound(parts: Sequence[Printed]) -> tuple[Printed, int]:
    """One PDF, and the number of its pages. A single part stays as it was printed."""
    with PDFIUM, closing(pypdfium2.PdfDocument.new()) as whole:
        for part in parts:
            with closing(pypdfium2.PdfDocument(part.pdf)) as printed:
                whole.import_pages(printed)
        pages = len(whole)
        if len(parts) == 1:
            return parts[0], pages
        whole.save(saved := io.BytesIO())
    missing = "".join(dict.fromkeys("".join(part.missing for part in parts)))
    return Printed(sealed(saved.getvalue()), missing), pages
