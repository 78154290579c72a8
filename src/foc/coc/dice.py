"""What dice look like in a text, in any of the known languages: `1D6`, `2W6+1`."""

import re
from collections.abc import Iterable

from .vocabulary import DIE_LETTERS

DIE = rf"\d{{0,3}}[{DIE_LETTERS}]\d{{1,3}}"
FIGURE = rf"(?<![^\W\d]){DIE}\b|\d{{1,3}}%"  # what must never be lost
AMOUNT = rf"(?:{DIE}|\d{{1,3}})(?: ?\+ ?(?:{DIE}|\d{{1,3}})|-\d(?![\d{DIE_LETTERS}])){{0,3}}"


def with_figures(texts: Iterable[str]) -> list[str]:
    """Those that hold a percentage or a die, which as notes are not understood."""
    return [text for text in texts if re.search(FIGURE, text)]
