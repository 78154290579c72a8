"""Mending what scanning and copying do to a line: misread figures, and gaps that were lost or added."""

import re

from ..vocabulary import DIE_LETTERS, LABELS, SECTIONS

_LOOK_ALIKES = str.maketrans("OolI", "0011")
_LETTERS = str.maketrans("015l", "OISI")

_SCANNED_NUMBER = re.compile(rf"(?<![\w.])(?=[OolI]{{0,2}}\d)[\dOolI]{{2,3}}(?!\w)|\b[lI](?=[{DIE_LETTERS}]\d)")
_SCANNED_SIDES = re.compile(r"(?<=\dD)[lI1][O0]{1,2}\b")
_SCANNED_LABEL = re.compile(r"\b(?=[A-Z]{0,2}[015l])[A-Z015l]{3}\b")
_SPLIT_DIE = re.compile(r"\b(\d) (?=D(?:[3468]|10|12|20|100)\b)|(?<=\dD) (?=\d)")
_LETTER_SPACED = re.compile(r"(?:\w ){3,30}\w")
_SMALL_CAPITALS = re.compile(r"^(?:[A-Z] [A-Z]{2,20}\b ?){1,8}(?=[:,]|$)")
_FLATTENED = re.compile(r"\b((?:[A-ZÉ]{2,3}(?::?\s|/)){4,12})((?:\d{1,3}\b[\s/]?){4,12})")
_GLUED = re.compile(r"[^\W\d_]{2}\)?(?:\d{1,7}%?(?=[A-ZÅÄÖÉ][^\W\d_])|\d\d\b)")
_WITH_FRACTIONS = {f"{value}{value // 2}{value // 5}": f"{value} {value // 2} {value // 5}" for value in range(200)}


def mended(text: str) -> str:
    text = text.replace(" ", "") if _LETTER_SPACED.fullmatch(text) and text in SECTIONS else text
    text = _SMALL_CAPITALS.sub(_with_initials, text)
    if not re.search(r"\d", text):
        return text
    text = _unglued(text) if len(_GLUED.findall(text)) > 2 else text
    text = _SCANNED_LABEL.sub(_label, text)
    text = _SCANNED_NUMBER.sub(lambda number: number[0].translate(_LOOK_ALIKES), text)
    text = _SPLIT_DIE.sub(lambda split: split[1] or "", text)
    text = _FLATTENED.sub(_paired, text)
    return _SCANNED_SIDES.sub(lambda sides: sides[0].translate(_LOOK_ALIKES), text)


def _unglued(text: str) -> str:
    """`STR40208CON603012`: a table that was copied without its gaps."""
    text = re.sub(r"(?<=[a-zäöé\d%])(?=[A-ZÅÄÖÉ][^\W\d_])|(?<=[^\W\d_]{2})(?=\d)|(?<=\))(?=\d)", " ", text)
    return re.sub(r"\b\d{4,7}\b", lambda digits: _WITH_FRACTIONS.get(digits[0], digits[0]), text)


def _with_initials(heading: re.Match[str]) -> str:
    """`S ANITY L OSS`: small capitals, copied apart from their initials. But `A THING` is two words."""
    joined = re.sub(r"\b([A-Z]) ", r"\1", heading[0])
    return joined if " " in joined.strip() or joined in SECTIONS else heading[0]


def _paired(table: re.Match[str]) -> str:
    """`STR CON SIZ DEX 50 60 70 80`: a table that has lost its line break."""
    labels, values = re.findall(r"\w+", table[1]), re.findall(r"\d+", table[2])
    if len(labels) != len(values) or not LABELS.spellings.issuperset(labels):
        return table[0]
    return "".join(f"{label} {value} " for label, value in zip(labels, values, strict=True))


def _label(scanned: re.Match[str]) -> str:
    mended = scanned[0].translate(_LETTERS)
    return mended if mended in LABELS.spellings and sum(map(str.isupper, scanned[0])) == 2 else scanned[0]
