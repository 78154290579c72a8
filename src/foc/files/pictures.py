"""Pictures for handouts. They are drawn anew, so that nothing but the pixels comes along."""

import io

from foc.rules import BadInput

MOST_PICTURE_BYTES = 12_000_000
MOST_PIXELS = 64_000_000
LONGEST_SIDE = 2400
_ORIENTATION = 0x0112
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")


def clean_picture(data: bytes, source: str) -> bytes:
    """A JPEG for a JPEG, else a PNG: upright, of a size that suits a TV, and without metadata."""
    from PIL import Image, ImageOps  # slow to load, and seldom needed

    if len(data) > MOST_PICTURE_BYTES:
        raise BadInput("too-large", "{file} is larger than {n:,} bytes.", file=source, n=MOST_PICTURE_BYTES)
    too_many = BadInput("too-large", "{file} has more than {n:,} pixels.", file=source, n=MOST_PIXELS)
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as opened:
            if opened.width * opened.height > MOST_PIXELS:
                raise too_many
            photograph = opened.format in ("JPEG", "MPO")
            mode = "RGBA" if opened.has_transparency_data and not photograph else "RGB"
            opened.draft(None, (LONGEST_SIDE, LONGEST_SIDE))  # a large JPEG is never unpacked at its full size
            picture = opened.convert(mode)
            orientation = opened.getexif().get(_ORIENTATION, 1)
    except Image.DecompressionBombError:
        raise too_many from None
    except BadInput:
        raise
    except Exception:  # a spoilt file makes the decoders raise almost anything
        refusal = BadInput("picture", "{file} is not a picture that can be read.", file=source)
        raise refusal.instead("Use PNG, JPEG, WebP, GIF, BMP or TIFF.") from None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    # Turned only when it has no other tag, since Pillow fails on a spoilt one.
    bare, cleaned = Image.frombytes(mode, picture.size, picture.tobytes()), io.BytesIO()
    bare.getexif()[_ORIENTATION] = orientation
    ImageOps.exif_transpose(bare, in_place=True)
    bare.save(cleaned, "JPEG" if photograph else "PNG", quality=88)
    return cleaned.getvalue()
