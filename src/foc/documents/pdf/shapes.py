"""What is drawn on a page besides its text."""

from collections.abc import Iterable, Iterator
from ctypes import c_float, c_int, c_uint
from itertools import islice
from typing import Any, NamedTuple

from .geometry import Area, Matrix, around
from .opening import OpenPage, raw

_MOST_SHAPES = 5000  # of a page; a drawing's outline is known long before that
_PLAIN = 20  # segments: enough for a frame with round corners


class Shape(NamedTuple):
    area: Area
    image: int  # its length in bytes, which tells one image from another; 0 for what is drawn with lines
    segments: int

    @property
    def plain(self) -> bool:
        """A rule, a rectangle or little more."""
        return not self.image and self.segments <= _PLAIN


def shapes_of(page: OpenPage) -> list[Shape]:
    handle = page.handle.raw
    objects = (raw.FPDFPage_GetObject(handle, index) for index in range(raw.FPDFPage_CountObjects(handle)))
    return list(islice(_shapes(objects, page.upright, page.area), _MOST_SHAPES))


def _shapes(objects: Iterable[Any], matrix: Matrix, visible: Area) -> Iterator[Shape]:
    bounds = c_float(), c_float(), c_float(), c_float()
    for drawn in objects:
        kind = raw.FPDFPageObj_GetType(drawn)
        if kind == raw.FPDF_PAGEOBJ_TEXT or not raw.FPDFPageObj_GetBounds(drawn, *bounds):
            continue
        area = matrix.area(*(side.value for side in bounds)).within(visible)
        if area.size > 400:
            area = _clipped(area, drawn, matrix)
        if not (area.width >= 0 and area.height >= 0):  # an overflow leaves NaN, which fails every comparison
            continue
        if kind == raw.FPDF_PAGEOBJ_FORM:
            raw.FPDFPageObj_GetMatrix(drawn, own := raw.FS_MATRIX())
            parts = (raw.FPDFFormObj_GetObject(drawn, index) for index in range(raw.FPDFFormObj_CountObjects(drawn)))
            yield from _shapes(parts, matrix.after(Matrix(own.a, own.b, own.c, own.d, own.e, own.f)), area)
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            yield Shape(area, raw.FPDFImageObj_GetImageDataRaw(drawn, None, 0) or 1, 0)
        elif kind != raw.FPDF_PAGEOBJ_PATH or _shows(drawn):
            yield Shape(area, 0, raw.FPDFPath_CountSegments(drawn))


def _shows(path: Any) -> bool:
    """Word processors paint white behind their text."""
    filled, stroked = c_int(), c_int()
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    if stroked.value or not raw.FPDFPageObj_GetFillColor(path, red, green, blue, alpha):
        return True
    return bool(filled.value and alpha.value) and min(red.value, green.value, blue.value) < 253


def _clipped(area: Area, drawn: Any, matrix: Matrix) -> Area:
    """A picture is often far larger than the frame that shows a part of it."""
    clip, x, y = raw.FPDFPageObj_GetClipPath(drawn), c_float(), c_float()
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        corners = []
        for segment in range(raw.FPDFClipPath_CountPathSegments(clip, path)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, segment), x, y)
            corners.append(Area(*matrix.point(x.value, y.value) * 2))
        area = area.within(around(corners)) if corners else area
    return area


def clusters(shapes: Iterable[Shape], reach: float) -> list[tuple[Area, list[Shape]]]:
    """Shapes that lie within reach of each other, with the area that they cover together."""
    done: list[tuple[Area, list[Shape]]] = []
    growing: list[tuple[Area, list[Shape]]] = []
    for shape in sorted(shapes, key=lambda shape: shape.area.top):
        area, members, earlier, growing = shape.area, [shape], growing, []
        for cluster in earlier:
            if area.grown(reach).touches(cluster[0]):
                area = around((area, cluster[0]))
                cluster[1].extend(members)
                members = cluster[1]
            else:
                (done if cluster[0].bottom + reach < shape.area.top else growing).append(cluster)
        growing.append((area, members))
    return done + growing
