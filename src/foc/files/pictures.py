"""Pictures are drawn anew, so that nothing but the pixels comes along."""

import io
import re
from typing import TYPE_CHECKING

from foc.campaign.treatments import AS_IT_IS, Tone, Treatment
from foc.rules import BadInput
from foc.rules.boxes import SIDE, Box

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PICTURE_BYTES = 12_000_000
MOST_PIXELS = 64_000_000
LONGEST_SIDE = 2400
_LONGEST_EXACT = 1920  # so that even a grainy scan stays within the limit, and can travel with its chapter
_BITS, _PHOTOMETRIC, _ORIENTATION = 0x0102, 0x0106, 0x0112
_WHITE_IS_ZERO = 0
_PHOTOGRAPHS_SHRINK = 2  # at least so many times, from PNG to JPEG
_SCAN, _END, _MARKER = b"\xff\xda", b"\xff\xd9", re.compile(rb"\xff[^\0]")  # of a JPEG
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_TONES = {  # shadows, middle tones and highlights
    Tone.SEPIA: ("#1e120a", "#9a7248", "#f6ead0"),
    Tone.SILVER: ("#0e1013", "#7f8385", "#f0eee6"),
}


def clean_picture(data: bytes, source: str, treatment: Treatment = AS_IT_IS) -> bytes:
    """A JPEG for a photograph, else a PNG: upright, of a size that suits a TV, and without metadata."""
    if treatment.exact:
        return _exactly(_upright(data, source, MOST_PIXELS)[0])
    crop = treatment.crop or Box(0, 0, SIDE, SIDE)
    picture, was_jpeg = _upright(data, source, LONGEST_SIDE * SIDE // min(crop.shared_with(crop)))
    picture = _cropped(picture, crop)
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture = _toned(picture, treatment.tone)
    if not was_jpeg:
        return _as_photograph_or_drawing(picture)
    redrawn = _saved(picture, "JPEG")
    return data if treatment == AS_IT_IS and _is_clean_already(data, redrawn) else redrawn


def proofs(data: bytes, source: str, longest: int) -> dict[Tone, bytes]:
    """A light WebP in each tone, to choose a tone and a crop by."""
    picture, _ = _upright(data, source, longest)
    return {tone: _saved(_toned(picture, tone), "WEBP", quality=75) for tone in Tone}


def _exactly(picture: "Image") -> bytes:
    """A PNG, whatever is in it. Where it is scaled, each pixel is the mean of those that it covers and no others."""
    from PIL import Image

    picture.thumbnail((_LONGEST_EXACT, _LONGEST_EXACT), Image.Resampling.BOX, reducing_gap=None)
    return _saved(picture, "PNG")


def _cropped(picture: "Image", box: Box) -> "Image":
    left, top, right, bottom = (share * side for share, side in zip(box.shares, picture.size * 2, strict=True))
    x, y = min(round(left), picture.width - 1), min(round(top), picture.height - 1)
    return picture.crop((x, y, max(round(right), x + 1), max(round(bottom), y + 1)))


def _toned(picture: "Image", tone: Tone) -> "Image":
    from PIL import ImageOps

    if tone is Tone.PLAIN:
        return picture
    dark, middle, light = _TONES[tone]
    toned = ImageOps.colorize(picture.convert("L"), dark, light, middle)
    if picture.mode == "RGBA":
        toned.putalpha(picture.getchannel("A"))
    return toned


def _upright(data: bytes, source: str, longest: int) -> tuple["Image", bool]:
    """Only the pixels, and whether they came as a JPEG."""
    from PIL import Image, ImageOps  # slow to load, and seldom needed

    if len(data) > MOST_PICTURE_BYTES:
        raise BadInput("too-large", "{file} is larger than {n:,} bytes.", file=source, n=MOST_PICTURE_BYTES)
    too_many = BadInput("too-large", "{file} has more than {n:,} pixels.", file=source, n=MOST_PIXELS)
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise too_many
            was_jpeg = opened.format in ("JPEG", "MPO")
            mode = "RGBA" if opened.has_transparency_data and not was_jpeg else "RGB"
            opened.draft(None, (longest, longest))  # a large JPEG is never unpacked at its full size
            picture = (_in_eight_bits(opened) if opened.mode[0] in "IF" else opened).convert(mode)
            orientation = opened.getexif().get(_ORIENTATION, 1)
    except Image.DecompressionBombError:
        raise too_many from None
    except BadInput:
        raise
    except Exception:  # a spoilt file makes the decoders raise almost anything
        refusal = BadInput("picture", "{file} is not a picture that can be read.", file=source)
        raise refusal.instead("Use PNG, JPEG, WebP, GIF, BMP or TIFF.") from None
    picture.thumbnail((longest, longest))
    # Turned only when it has no other tag, since Pillow fails on a spoilt one.
    bare = Image.frombytes(mode, picture.size, picture.tobytes())
    bare.getexif()[_ORIENTATION] = orientation
    ImageOps.exif_transpose(bare, in_place=True)
    return bare, was_jpeg


def _is_clean_already(jpeg: bytes, redrawn: bytes) -> bool:
    """Our own heading, then only pixels. So one that travels with a chapter keeps its hash, and does not blur."""
    heading, scan, pixels = jpeg.partition(_SCAN)
    return redrawn.startswith(heading + scan) and _MARKER.findall(pixels) == [_END] and pixels.endswith(_END)


def media_type(cleaned: bytes) -> str:
    return "image/png" if cleaned.startswith(b"\x89PNG") else "image/jpeg"


def reduced(cleaned: bytes, width: int) -> bytes:
    """A light WebP of a stored picture, no wider than `width`."""
    from PIL import Image

    with Image.open(io.BytesIO(cleaned), formats=("PNG", "JPEG")) as stored:
        picture = stored.convert() if stored.mode == "P" else stored  # the starter's; a palette would scale jaggedly
        picture.thumbnail((width, LONGEST_SIDE))
        return _saved(picture, "WEBP", quality=75)


def _as_photograph_or_drawing(picture: "Image") -> bytes:
    """Lines and lettering gain little as a JPEG, which would blur them, and nothing can be clear in one."""
    exact = _saved(picture, "PNG")
    if picture.mode == "RGBA" and picture.getchannel("A").getextrema() != (255, 255):
        return exact
    lossy = _saved(picture.convert("RGB"), "JPEG")
    return lossy if len(lossy) * _PHOTOGRAPHS_SHRINK < len(exact) else exact


def _saved(picture: "Image", kind: str, quality: int = 88) -> bytes:
    picture.save(saved := io.BytesIO(), kind, quality=quality)
    return saved.getvalue()


def _in_eight_bits(grey: "Image") -> "Image":
    """Deep greys, scaled. Pillow's own conversion clips them at 255, which leaves a scan white."""
    tags = grey.getexif() if grey.format == "TIFF" else {}
    deep = grey.convert("F")
    if grey.mode.startswith("I;16"):
        white = 2 ** tags.get(_BITS, 16) - 1
    else:  # 32 bits say nothing of their range, so it is the least usual one that about holds the picture
        white = next((white for white in (1, 255, 65535) if deep.getextrema()[1] < 2 * white), 2**31)  # type: ignore[operator]
    black, step = (255, -255 / white) if tags.get(_PHOTOMETRIC) == _WHITE_IS_ZERO else (0, 255 / white)
    shallow = deep.point(lambda value: value * step + black + 0.5).convert("L")
    if (clear := grey.info.get("transparency")) is not None:
        shallow.info.clear()
        shallow.putalpha(grey.convert("I").point([255 * (value != clear) for value in range(65536)], "L"))
    return shallow
