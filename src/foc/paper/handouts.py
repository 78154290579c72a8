"""Handouts, as slips to cut apart."""

import io
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping

from foc.rules.chapters import Handout
from foc.rules.reading import fragments
from foc.rules.words import Phrase

from .pieces import paragraphs, written_in
from .press import Data, Document


def handout_slips(handouts: Iterable[Handout], pictures: Mapping[str, bytes]) -> Document:
    """They are handed to players, so the Keeper's notes on them stay in the chapter's."""
    slips = [slip for one in handouts for slip in _slips(one, pictures.get(one.picture, b""))]
    return Document("handouts", Phrase("Handouts"), {"slips": slips})


def _slips(handout: Handout, picture: bytes) -> Iterator[Data]:
    """The whole text, and of a foreign one also what a related language makes of it. All see the picture whole."""
    whole, embedded = paragraphs(handout.text), _embedded(picture)
    slip = {
        "name": handout.name,
        "picture": embedded,
        "lacking": Phrase("Its picture is missing.") if handout.picture and not embedded else "",
    }
    yield slip | {"language": written_in(handout.language), "paragraphs": whole}
    if handout.language and whole:
        yield slip | {
            "language": Phrase(
                "written in {language:term}; what a related language makes out", language=handout.language
            ),
            "paragraphs": [fragments(one, handout.name) for one in whole],
        }


def _embedded(picture: bytes) -> Data | None:
    """A template is given only text, and SVG is a text that can hold a picture."""
    if not picture:
        return None
    from PIL import Image  # slow to load, and seldom needed

    try:
        with Image.open(io.BytesIO(picture)) as opened:
            (width, height), kind = opened.size, opened.get_format_mimetype()
    except OSError:  # spoilt in the campaign's file, and the game goes on without it
        return None
    size, address = f'width="{width}" height="{height}"', f"data:{kind};base64,{b64encode(picture).decode()}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{address}"/></svg>'
    return {"svg": svg, "width": width, "height": height}
