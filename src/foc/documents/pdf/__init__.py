"""PDFs, read by where their text stands and how it is set.

    glyphs ─▶ pieces ─▶ furniture ─▶ insets ─▶ columns ─▶ lines ─▶ tables ─▶ story ─▶ headings ─▶ blocks

All of it takes time, and waits for PDFium's lock: a server calls it in a thread.
"""

from .opening import PDFIUM
from .reading import Progress, read_pdf

__all__ = ["PDFIUM", "Progress", "read_pdf"]
