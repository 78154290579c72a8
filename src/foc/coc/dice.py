"""What dice look like in a text, in any of the known languages: `1D6`, `2W6+1`."""

from .vocabulary import DIE_LETTERS

DIE = rf"\d{{0,3}}[{DIE_LETTERS}]\d{{1,3}}"
AMOUNT = rf"(?:{DIE}|\d{{1,3}})(?: ?\+ ?(?:{DIE}|\d{{1,3}})|-\d(?![\d{DIE_LETTERS}])){{0,3}}"
