"""What dice look like in a text, in any of the known languages: `1D6`, `2W6+1`."""

from .vocabulary import DIE_LETTERS

DIE = rf"\d{{0,3}}[{DIE_LETTERS}]\d{{1,3}}"
FIGURE = rf"(?<![^\W\d]){DIE}\b|\d{{1,3}}%"  # what must never be lost
AMOUNT = rf"(?:{DIE}|\d{{1,3}})(?: ?\+ ?(?:{DIE}|\d{{1,3}})|-\d(?![\d{DIE_LETTERS}])){{0,3}}"
