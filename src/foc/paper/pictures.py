"""Pictures for a template. It is given only text, and SVG is a text that can hold a picture."""

import io
from base64 import b64encode
from collections.abc import Callable

from foc.campaign.cameos import cameo
from foc.rules import Character

from .press import Data

_QUALITY = 72
_HIGH_UP = (0.5, 0.2)  # where a face is looked for, as on a screen

Portrait = Callable[[Character], bytes]


def no_portrait(character: Character) -> bytes:
    return b""


def face(name: str, picture: bytes = b"", *, mob: bool = False, side: int = 400) -> Data:
    """For `face` in templates/pieces.typ: a square of the portrait, or else the name's cameo."""
    square = embedded(picture, side, square=True)
    return {"svg": square["svg"] if square else cameo(name, "mob" if mob else "person"), "drawn": not square}


def embedded(picture: bytes, longest: int | None = None, *, square: bool = False) -> Data | None:
    """With `longest`, it is a JPEG on white with no side of more dots than that."""
    if not picture:
        return None
    from PIL import Image  # slow to load, and seldom needed

    try:
        picture = _scaled_down(picture, longest, square) if longest else picture
        with Image.open(io.BytesIO(picture)) as opened:
            (width, height), kind = opened.size, opened.get_format_mimetype()
    except OSError:  # spoilt in the campaign's file, and the game goes on without it
        return None
    size, address = f'width="{width}" height="{height}"', f"data:{kind};base64,{b64encode(picture).decode()}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{address}"/></svg>'
    return {"svg": svg, "width": width, "height": height}


def _scaled_down(picture: bytes, longest: int, square: bool) -> bytes:
    from PIL import Image, ImageOps

    with Image.open(io.BytesIO(picture)) as stored:
        opened = stored.convert() if stored.mode == "P" else stored  # a palette would scale jaggedly
        opened.thumbnail((longest * max(opened.size) // min(opened.size) if square else longest,) * 2, reducing_gap=1)
        flat = Image.new("RGB", opened.size, "white")
        flat.paste(opened, mask=opened.convert("RGBA") if opened.has_transparency_data else None)
    if square:
        flat = ImageOps.fit(flat, (min(flat.size),) * 2, centering=_HIGH_UP)
    flat.save(saved := io.BytesIO(), "JPEG", quality=_QUALITY)
    return saved.getvalue()
