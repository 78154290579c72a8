"""The Keeper's corrections of what was read. They are lines at the end of the notes, which Markdown does not show:

    [Dreaming roll]: #1 "Will at Good (+3)"

So they travel with the notes, and are undone with them. The Keeper reads and edits the notes `without_mends`.
"""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from foc.rules.house import HouseRules
from foc.rules.lexicon import Lexicon

from .model import Call, Loss
from .passages import plain_text
from .phrases import shared_start
from .reading import language_of, read_prose

_LINE = re.compile(r'^\[(.+)\]: #(\d{1,4}) "(.*)"[ \t\r]*$\n?', re.MULTILINE)
_ROUND = 200  # letters on each side, by which a place is known again


class Mend(Struct, frozen=True):
    words: str
    nth: int  # which of the places that have those words, from 1
    reading: str  # none: they are neither a check nor a loss


def mends_in(notes: str) -> list[Mend]:
    return [Mend(words, int(nth), reading) for words, nth, reading in _LINE.findall(notes)]


def without_mends(notes: str) -> str:
    bare, count = _LINE.subn("", notes)
    return bare.rstrip() if count else notes


def places_of(words: str, text: str) -> Iterator[re.Match[str]]:
    return re.finditer(r"\s+".join(map(re.escape, words.split())), text)


def with_mend(notes: str, words: str, nth: int, reading: str | None) -> str:
    """With no reading, the words are read as printed again."""
    mends = [one for one in mends_in(notes) if (one.words, one.nth) != (words, nth)]
    mends += [] if reading is None else [Mend(words, nth, " ".join(reading.split()))]
    return _written(notes, mends)


def rewritten(old: str, new: str) -> str:
    """The new notes, with each mend of the old whose words are still there, wherever those have moved."""
    if not (mends := mends_in(old)) or mends_in(new):
        return new
    before, after = plain_text(without_mends(old)), plain_text(new)
    moved = {(one.words, one.nth): one for mend in mends for one in _moved(mend, before, after)}
    return _written(new, moved.values())


def _moved(mend: Mend, before: str, after: str) -> Iterator[Mend]:
    """To the place that has most of the same text round it."""
    old, new = ([_surroundings(place) for place in places_of(mend.words, text)] for text in (before, after))
    if not (new and 0 < mend.nth <= len(old)):
        return
    own = old[mend.nth - 1]
    best = max(range(len(new)), key=lambda at: (_likeness(own, new[at]), at == mend.nth - 1))
    if _likeness(own, new[best]) == max(_likeness(other, new[best]) for other in old):  # or its own was struck out
        yield replace(mend, nth=best + 1)


def _surroundings(place: re.Match[str]) -> tuple[str, str]:
    start, end = place.span()
    return place.string[max(0, start - _ROUND) : start][::-1], place.string[end : end + _ROUND]


def _likeness(one: tuple[str, str], other: tuple[str, str]) -> int:
    return sum(map(shared_start, one, other))


def _written(notes: str, mends: Iterable[Mend]) -> str:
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
