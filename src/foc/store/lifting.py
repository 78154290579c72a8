"""Pictures are nearly all of an export's bytes, so they are lifted out one by one before the rest is read."""

import re
from base64 import b64decode
from collections.abc import Callable
from pathlib import Path

from foc.rules.refusal import BadInput

MOST_LEFT = 300_000_000  # bytes; ten years of play come to about 45,000,000
_PIECE = 4_000_000
# A PNG or a JPEG under its hash. No text can pass for one, since a quote inside a text has a backslash before it.
_PICTURE = re.compile(rb'"([0-9a-f]{64})"(\s*:\s*)"((?:iVBOR|/9j/)[A-Za-z0-9+/]*+={0,2})"')


def without_pictures(export: Path, keep: Callable[[dict[str, bytes]], None]) -> bytes:
    """The same JSON, on the same lines, in which each picture that was given to `keep` is empty."""

    def lift(picture: re.Match[bytes]) -> bytes:
        digest, colon, coded = picture.groups()
        if len(coded) % 4:  # left for the reader of JSON, which says where it is wrong
            return picture[0]
        keep({digest.decode(): b64decode(coded)})
        return b'"%s"%s""' % (digest, colon)

    left, unfinished = bytearray(), bytearray()
    with export.open("rb") as file:
        while piece := file.read(_PIECE):
            end = piece.rfind(b",") + 1  # no picture has a comma in it
            if end:
                left += _PICTURE.sub(lift, bytes(unfinished) + piece[:end])
                unfinished.clear()
            unfinished += piece[end:]
            if len(left) + len(unfinished) > MOST_LEFT:
                raise BadInput(
                    "too-large", "Apart from any pictures, {file} is larger than {n:,} bytes.", file=export, n=MOST_LEFT
                )
    return bytes(left + _PICTURE.sub(lift, bytes(unfinished)))
