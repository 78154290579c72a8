"""PDFs, read by where their text stands and how it is set.

    glyphs ─▶ pieces ─▶ furniture ─▶ insets ─▶ columns ─▶ lines ─▶ tables ─▶ story ─▶ headings ─▶ blocks

All of it takes time, and waits for PDFium's lock: a server calls it in a thread.
"""

from .contents import read_contents
from .opening import PDFIUM
from .reading import read_pdf
from .rendering import cut_out, render_page
from .sheets import Field, PlacedWord, Sheet, read_sheets

__all__ = [
    "PDFIUM",
    "Field",
    "PlacedWord",
    "Sheet",
    "cut_out",
    "read_contents",
    "read_pdf",
    "read_sheets",
    "render_page",
]
