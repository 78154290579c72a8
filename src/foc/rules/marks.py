"""The note with which a Keeper marks something as secret in its own words: `Trapdoor (hidden, Notice 2)`.

In a sure mark the word stands by itself. A loose one, such as `(hidden under the rug)`, may as well be plain words, so
it counts only in the name of something that can wait in the tray.
"""

import re
from typing import NamedTuple

_SURE = r"(?:hidden|secret|(?:keeper|gm)(?:'?s)?[ -]only|dol(?:da?|t)|göm(?:da?|t)|hemlig[at]?|hemlighet)"
_LOOSE = rf"(?:{_SURE}|concealed)"
_STRESS = r"[*_]{0,3}"  # as Markdown writes it
_PAUSE = r"(?:[,;:.!–—]|--|\s-|-\s)"
_INSIDE = r"[^()\[\]]{1,200}(?:\([^()]{0,20}\))?"
_OPENED = rf"{_STRESS}[(\[](?P<aside>{_INSIDE})"
_CLOSED = rf"[)\]]{_STRESS}"
# Where an aside may stand: last, last but one, after a dash, or first.
_AT_THE_END = (
    re.compile(rf"{_OPENED}(?:{_CLOSED}[.,;]?)?$"),
    re.compile(rf"{_OPENED}{_CLOSED}\s?[(\[](?P<more>{_INSIDE}){_CLOSED}[.,;]?$"),
    re.compile(rf"(?:--|[–—:]|\s-)\s?{_STRESS}(?P<aside>{_LOOSE}){_STRESS}\.?$", re.I),
)
_AT_THE_START = re.compile(rf"^{_OPENED}{_CLOSED}")
_AS_A_LABEL = re.compile(rf"^{_STRESS}(?P<aside>{_LOOSE}){_STRESS}:{_STRESS}", re.I)
_SURE_ALONE, _LOOSE_ALONE = (re.compile(rf"(?:^|{_PAUSE})\s?{word}(?:$|\s?{_PAUSE})", re.I) for word in (_SURE, _LOOSE))
_RUNS_ON = re.compile(rf"(?:^|{_PAUSE}\s?)(?P<word>{_LOOSE})[\s-]+(?P<next>\S)", re.I)


class Marked(NamedTuple):
    text: str
    hidden: bool = False
    notes: str = ""  # whatever else the mark said, which is the Keeper's alone


def read_mark(text: str) -> Marked:
    """The text without its sure mark. A mark stands first or last, and is never the whole text."""
    return _read(text, (*_AT_THE_END, _AT_THE_START))


def read_any_mark(name: str) -> Marked:
    """Sure or loose, for the name of something that can wait in the tray."""
    return _read(name, (*_AT_THE_END, _AT_THE_START, _AS_A_LABEL), loosely=True)


def ends_in_a_mark(prose: str) -> bool:
    """A document in the story may well open with “[SECRET]”."""
    return _read(prose, _AT_THE_END).hidden


def _read(text: str, places: tuple[re.Pattern[str], ...], *, loosely: bool = False) -> Marked:
    plain = text.strip()
    for found in filter(None, (place.search(plain) for place in places)):
        notes = _notes_in(found["aside"].strip(" *_"), loosely)
        rest = (plain[: found.start()] + plain[found.end() :]).strip()
        if notes is not None and rest:
            return Marked(rest, True, ", ".join(filter(None, (notes, found.groupdict().get("more")))))
    return Marked(text)


def _notes_in(aside: str, loosely: bool) -> str | None:
    """None if it is no mark."""
    if found := (_LOOSE_ALONE if loosely else _SURE_ALONE).search(aside):
        return ", ".join(filter(None, (aside[: found.start()].strip(), aside[found.end() :].strip())))
    if loosely and (found := _RUNS_ON.search(aside)):
        is_a_name = found["word"][0].isupper() and found["next"].isupper()  # (Secret Service)
        return None if is_a_name else aside
    return None


def with_mark(text: str, notes: str = "") -> str:
    return f"{text} (hidden, {notes})" if notes else f"{text} (hidden)"


def with_notes(*notes: str) -> str:
    return "\n".join(filter(None, notes))
