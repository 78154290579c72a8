"""The Keeper's corrections of what was read. They are lines at the end of the notes, which Markdown does not show:

    [Dreaming roll]: #1 "Will at Good (+3)"

So they travel with the notes, and are undone with them.
"""

import re

from msgspec import Struct

from foc.rules.house import HouseRules
from foc.rules.lexicon import Lexicon

from .model import Call, Loss
from .reading import language_of, read_prose

_LINE = re.compile(r'^\[(.+)\]: #(\d{1,4}) "(.*)"[ \t]*$\n?', re.MULTILINE)


class Mend(Struct, frozen=True):
    words: str
    nth: int  # which of the places that have those words, from 1
    reading: str  # none: they are neither a check nor a loss


def mends_in(notes: str) -> list[Mend]:
    return [Mend(words, int(nth), reading) for words, nth, reading in _LINE.findall(notes)]


def without_mends(notes: str) -> str:
    return _LINE.sub("", notes).rstrip()


def with_mend(notes: str, words: str, nth: int, reading: str | None) -> str:
    """With no reading, the words are read as printed again."""
    mends = [one for one in mends_in(notes) if (one.words, one.nth) != (words, nth)]
    mends += [] if reading is None else [Mend(words, nth, " ".join(reading.split()))]
    lines = "\n".join(f'[{one.words}]: #{one.nth} "{one.reading}"' for one in mends)
    return "\n\n".join(filter(None, (without_mends(notes), lines)))


def understood(reading: str, lexicon: Lexicon, house: HouseRules) -> Call | Loss | None:
    """What is typed as a mend is a check or a loss for certain, so it may be terse: `hard listen`, `1d4`."""
    titled = re.sub(r"\b[^\W\d]", lambda letter: letter[0].upper(), reading)
    spoken = language_of(reading, lexicon)
    for words in sorted(lexicon.languages, key=lambda words: words.language != spoken):
        roll, lose, sanity = (words.cues[cue][0] for cue in ("roll", "lose", "sanity"))
        for text in (f"{roll} {titled}", reading, f"{lose} {reading} {sanity}"):
            prose = read_prose(text, lexicon, house, language=words.language)
            if prose.calls or prose.losses:
                return (prose.calls or prose.losses)[0]
    return None
