"""A page, or a part of it, as a picture."""

import io

import pypdfium2 as pdfium  # type: ignore[import-untyped]
from PIL.Image import Image

from foc.rules import BadInput

from .geometry import Area, Shares
from .opening import open_page, opened, raw

MOST_PIXELS = 4000  # on the longer side

_WHOLE = Area(0, 0, 1, 1)
_SMALLEST = 0.005  # of the page, each way


def render_page(data: bytes, page: int, area: Shares = _WHOLE, *, longest: int = 1600) -> Image:
    """As the publisher set it, and `longest` pixels on its longer side. `area` is as a `Picture` has it."""
    shown = Area(*area).within(_WHOLE)
    if not (shown.width >= _SMALLEST and shown.height >= _SMALLEST):
        raise BadInput("pdf-area", "That part of the page is too small to make a picture of.")
    with opened(data, forms=True) as document, open_page(document, page) as sheet:
        width, height = sheet.area.width, sheet.area.height
        scale = min(max(longest, 1), MOST_PIXELS) / max(shown.width * width, shown.height * height)
        size = max(1, round(shown.width * width * scale)), max(1, round(shown.height * height * scale))
        whole = -shown.left * width, -shown.top * height, width, height
        bitmap = pdfium.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR)
        raw.FPDFBitmap_FillRect(bitmap, 0, 0, *size, 0xFFFFFFFF)
        placed = *(round(side * scale) for side in whole), 0, raw.FPDF_ANNOT
        raw.FPDF_RenderPageBitmap(bitmap, sheet.handle, *placed)
        if document.formenv:
            raw.FPDF_FFLDraw(document.formenv, bitmap, sheet.handle, *placed)
        picture: Image = bitmap.to_pil().copy()
        bitmap.close()
    return picture


def cut_out(data: bytes, page: int, area: Shares) -> bytes:
    """That part of the page as a PNG file."""
    render_page(data, page, area).save(file := io.BytesIO(), "PNG", compress_level=3)
    return file.getvalue()
