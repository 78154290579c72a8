"""How much of a foreign text an investigator makes out."""

import re
from enum import StrEnum
from functools import lru_cache
from hashlib import blake2b

from .specialities import Training

GAP = "…"
_ONE_WORD_IN = 3


class Grasp(StrEnum):
    WHOLE = "whole"
    FRAGMENTS = "fragments"
    NONE = "none"


def grasp_of(trained: Training) -> Grasp:
    """Those who have the language read it all, and those with a related one fragments."""
    if trained is Training.UNTRAINED:
        return Grasp.NONE
    return Grasp.FRAGMENTS if trained is Training.RELATED else Grasp.WHOLE


@lru_cache(maxsize=16_384)  # every view of a reader asks again for their whole journal
def fragments(paragraph: str, key: str) -> str:
    """About a third of the words, always the same ones for the same `key`. A gap does not tell how much it hides.

    A word is known or not wherever it stands, as it would be, so mending a text shows no more of the rest.
    """

    def is_known(word: str) -> bool:
        plain = re.sub(r"\W", "", word.casefold())
        return int.from_bytes(blake2b(f"{key} {plain}".encode(), digest_size=4).digest()) % _ONE_WORD_IN == 0

    words = " ".join(word if is_known(word) else GAP for word in paragraph.split())
    return re.sub(rf"{GAP}( {GAP})+", GAP, words)
