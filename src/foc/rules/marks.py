"""The note with which a Keeper marks something as secret in its own words: `Trapdoor (hidden, Notice 2)`."""

import re
from typing import NamedTuple

_WORD = (
    r"(?:hidden|secret|concealed|(?:keeper|gm)(?:'?s)?[ -]only"
    r"|dol(?:da?|t)|göm(?:da?|t)|hemlig[at]?|hemlighet)"
)
_ASIDE = r"[(\[](?P<aside>[^()\[\]]{1,200}(?:\([^()]{0,20}\))?)"
_AT_THE_END = re.compile(rf"{_ASIDE}(?:[)\]][.,;]?)?$|(?:--|[–—:]|\s-)\s?(?P<word>{_WORD})\.?$", re.I)
_AT_THE_START = re.compile(rf"{_ASIDE}[)\]]")
_OPENS = re.compile(rf"{_WORD}(?:$|\s*[,;:–—-]\s*|(?P<runs_on>\s+))", re.I)
_CLOSES = re.compile(rf"[,;]\s*{_WORD}$", re.I)


class Marked(NamedTuple):
    text: str
    hidden: bool = False
    notes: str = ""  # whatever else the mark said, which is the Keeper's alone


def read_mark(text: str) -> Marked:
    """The text without its mark. A mark stands first or last, and is never the whole text."""
    plain = text.strip()
    for found in filter(None, (_AT_THE_END.search(plain), _AT_THE_START.match(plain))):
        notes = "" if found["aside"] is None else _notes_in(found["aside"].strip())
        rest = (plain[: found.start()] + plain[found.end() :]).strip()
        if notes is not None and rest:
            return Marked(rest, True, notes)
    return Marked(text)


def _notes_in(aside: str) -> str | None:
    """None if it is no mark."""
    if found := _OPENS.match(aside):
        rest = aside[found.end() :]
        if not found["runs_on"]:
            return rest
        is_a_name = aside[0].isupper() and rest[0].isupper()  # (Secret Service)
        return None if is_a_name else aside
    found = _CLOSES.search(aside)
    return aside[: found.start()] if found else None


def with_mark(text: str, notes: str = "") -> str:
    return f"{text} (hidden, {notes})" if notes else f"{text} (hidden)"


def with_notes(*notes: str) -> str:
    return "\n".join(filter(None, notes))
