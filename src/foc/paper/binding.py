"""Several printed documents as one."""

import io
from collections.abc import Sequence

import pypdfium2  # type: ignore[import-untyped]

from .press import Printed
from .seal import sealed


def bound(parts: Sequence[Printed]) -> tuple[Printed, int]:
    """One PDF, and the number of its pages. A single part stays as it was printed."""
    whole = pypdfium2.PdfDocument.new()
    for part in parts:
        whole.import_pages(pypdfium2.PdfDocument(part.pdf))
    if len(parts) == 1:
        return parts[0], len(whole)
    whole.save(saved := io.BytesIO())
    missing = "".join(dict.fromkeys("".join(part.missing for part in parts)))
    return Printed(sealed(saved.getvalue()), missing), len(whole)
