"""Sanity losses in text: `1/1D6`, `1W4 / 2W8`, `1D8 SAN`."""

import re

from ..dice import AMOUNT, DIE
from ..vocabulary import LABELS, SECTIONS, words

SLASHED = re.compile(rf"(?<![\w/+])(?!(?<=\()\d+/\d+\)(?<!\([01]/\d\))){AMOUNT} ?/ ?{AMOUNT}(?![\w/%])")
_SINGLE = re.compile(rf"(?<![\w/+]){AMOUNT}(?![\w/%])")


def labelled_loss(text: str) -> str | None:
    """The loss in a line that is headed as one."""
    if slashed := SLASHED.search(text):
        return slashed[0]
    amounts = [found for found in _SINGLE.finditer(text) if found.start() == 0 or re.search(DIE, found[0])]
    return amounts[0][0] if amounts else None


def has_several(text: str) -> bool:
    return len(SLASHED.findall(text) or _SINGLE.findall(text)) > 1


def heading_loss(text: str) -> re.Match[str] | None:
    """The loss in a block's heading: `Tin Verger (0/1D3 SAN to see)`."""
    found = SLASHED.search(text)
    if found and (re.search(DIE, found[0]) or _speaks_of_sanity(text)):
        return found
    dice = (found for found in _SINGLE.finditer(text) if re.search(DIE, found[0]))
    return next(dice, None) if _speaks_of_sanity(text) else None


def unlabelled_loss(text: str, language: str) -> str | None:
    """The loss in a sentence about seeing the creature, or in a terse line such as `SAN 1/1D6`."""
    found = heading_loss(text) if len(text) < 300 and _speaks_of_sanity(text) else None
    about_it = (
        len(text.split()) <= 5 or LABELS.get(text.partition(":")[0]) == "SAN" or words("see", language).occur_in(text)
    )
    return found[0] if found and (about_it or words("losing", language).at(text)) else None


def _speaks_of_sanity(text: str) -> bool:
    labelled = any(label == "SAN" and end - start > 1 for label, start, end in LABELS.within(text))
    return labelled or any(section == "loss" for section, _, _ in SECTIONS.within(text))
