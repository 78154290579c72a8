"""Pictures for a template. It is given only text, and SVG is a text that can hold a picture."""

import io
from base64 import b64encode

from .press import Data

_QUALITY = 72


def embedded(picture: bytes, longest: int | None = None) -> Data | None:
    """With `longest`, it is a JPEG on white with no side of more dots than that."""
    if not picture:
        return None
    from PIL import Image  # slow to load, and seldom needed

    try:
        picture = _scaled_down(picture, longest) if longest else picture
        with Image.open(io.BytesIO(picture)) as opened:
            (width, height), kind = opened.size, opened.get_format_mimetype()
    except OSError:  # spoilt in the campaign's file, and the game goes on without it
        return None
    size, address = f'width="{width}" height="{height}"', f"data:{kind};base64,{b64encode(picture).decode()}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{address}"/></svg>'
    return {"svg": svg, "width": width, "height": height}


def _scaled_down(picture: bytes, longest: int) -> bytes:
    from PIL import Image

    with Image.open(io.BytesIO(picture)) as opened:
        opened.thumbnail((longest, longest), reducing_gap=1)
        flat = Image.new("RGB", opened.size, "white")
        flat.paste(opened, mask=opened.convert("RGBA") if opened.has_transparency_data else None)
    flat.save(saved := io.BytesIO(), "JPEG", quality=_QUALITY)
    return saved.getvalue()
