"""Notes that play: their passages, with the checks, losses, handouts and names picked out."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby, islice, pairwise
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from foc.rules.house import BY_THE_BOOK, HouseRules
from foc.rules.lexicon import Lexicon

from .foundry import as_printed
from .mends import mends_in, places_of, understood, without_mends
from .model import Call, Doubt, Loss, Mention
from .passages import Line, Plain, Run, Shape, passages
from .reading import read_prose

Found = Call | Loss | Mention | Doubt | str | None  # a text is one of the names; nothing, a reading struck out


class Spot(Struct, frozen=True, kw_only=True):
    """Some words of the notes that mean something."""

    words: str
    nth: int  # which of the places that have these words, from 1
    found: Found
    mended: bool = False

    @property
    def key(self) -> str:
        """It stays the same while other parts of the notes are rewritten."""
        return f"{crc32(self.words.encode()):x}-{self.nth}"


class Part(Struct, frozen=True):
    runs: Line
    spot: Spot | None = None


class Passage(Struct, frozen=True):
    shape: Shape
    rows: tuple[tuple[tuple[Part, ...], ...], ...]  # of cells; all but a table have one cell at most

    @property
    def spots(self) -> list[Spot]:
        return [part.spot for row in self.rows for cell in row for part in cell if part.spot]


class Notes(Struct, frozen=True):
    passages: tuple[Passage, ...]
    text: str  # without its marks

    @property
    def spots(self) -> list[Spot]:
        return [spot for passage in self.passages for spot in passage.spots]


_KEPT = 512  # texts: a forecast goes through all the scenes of a campaign
_Place = tuple[int, int, Found, bool]


def read_notes(markdown: str, lexicon: Lexicon, house: HouseRules = BY_THE_BOOK, names: tuple[str, ...] = ()) -> Notes:
    """The `names` are picked out where they stand as written, or in capitals. The Thing is also the Thing."""
    return _with_names(markdown, lexicon, house, names)


@lru_cache(maxsize=_KEPT)
def _with_names(markdown: str, lexicon: Lexicon, house: HouseRules, names: tuple[str, ...]) -> Notes:
    plain, text, places = _read(markdown, lexicon, house)
    spots = _spots(text.plain, [*places, *_named(text.plain, names)])
    starts = iter(text.starts)
    cut = (
        Passage(shape, tuple(tuple(_parts(line, next(starts), spots) for line in row) for row in rows))
        for shape, rows in plain
    )
    return Notes(tuple(cut), text.plain)


@lru_cache(maxsize=_KEPT)
def _read(markdown: str, lexicon: Lexicon, house: HouseRules) -> tuple[list[Plain], "_Text", list[_Place]]:
    """The slow part, which is not done again when someone new comes into the scene."""
    plain = list(passages(without_mends(markdown)))
    text = _Text(plain)
    prose = read_prose(text.marked, lexicon, house)
    found: list[Call | Loss | Mention | Doubt] = [*prose.calls, *prose.losses, *prose.handouts, *prose.doubts]
    places = [*_mended(markdown, text.plain, lexicon, house)]
    places += [(text.unmarked(one.start), text.unmarked(one.end), one, False) for one in found]
    return plain, text, places


class _Text:
    """All the passages as one text, twice: plain, and with the marks that the reader goes by."""

    def __init__(self, plain: list[Plain]) -> None:
        self._plain: list[str] = []
        self._marked: list[str] = []
        self._at = self._at_marked = 0
        self.starts: list[int] = []  # of each cell
        self._pieces = [(0, 0, 0)]  # where each starts in the marked text and in the plain, and its length
        for shape, rows in plain:
            for row in rows:
                self._add("", before="# " * (shape.kind == "heading"))
                for line in row:
                    self.starts.append(self._at)
                    for run in line:
                        mark = "**" * (run.bold and not run.text.isspace())
                        self._add(run.text, mark, mark)
                    self._add("\t" * (shape.kind == "table"))
                self._add("\n\n")
        self.plain, self.marked = "".join(self._plain), "".join(self._marked)

    def _add(self, text: str, before: str = "", after: str = "") -> None:
        self._pieces.append((self._at_marked + len(before), self._at, len(text)))
        self._marked.append(before + text + after)
        self._plain.append(text)
        self._at, self._at_marked = self._at + len(text), self._at_marked + len(self._marked[-1])

    def unmarked(self, place: int) -> int:
        marked, plain, length = self._pieces[bisect_right(self._pieces, place, key=lambda piece: piece[0]) - 1]
        return plain + min(place - marked, length)


def _mended(markdown: str, text: str, lexicon: Lexicon, house: HouseRules) -> Iterator[_Place]:
    """A mend whose words have gone is passed over."""
    for mend in mends_in(markdown):
        for place in islice(places_of(mend.words, text), max(0, mend.nth - 1), mend.nth):
            yield *place.span(), understood(mend.reading, lexicon, house), True


def _named(text: str, names: tuple[str, ...]) -> Iterator[_Place]:
    spelt = {name[0].swapcase() + name[1:]: name for name in names if " " in name}
    spelt |= {spelling: name for name in names for spelling in (name.upper(), name) if spelling}
    pattern = "|".join(map(re.escape, sorted(spelt, key=len, reverse=True)))
    for place in re.finditer(rf"(?<!\w)(?:{pattern})(?!\w)", text) if spelt else ():
        yield *place.span(), spelt[place[0]], False


def _spots(text: str, places: list[_Place]) -> list[tuple[int, int, Spot]]:
    """Where two overlap, the one that is listed first has the words. None goes beyond its cell."""
    taken, spots = bytearray(len(text)), []
    ends_of = cache(lambda words: [place.end() for place in places_of(words, text)])
    for start, end, found, mended in places:
        printed = re.split(r"\t|\n\n", text[start:end], maxsplit=1)[0]
        end = start + len(printed)
        if (words := " ".join(printed.split())) and not any(taken[start:end]):
            taken[start:end] = b"\1" * len(printed)
            nth = 1 + bisect_right(ends_of(words), start)
            spots.append((start, end, Spot(words=words, nth=nth, found=found, mended=mended)))
    return sorted(spots, key=lambda spot: spot[0])


def _parts(line: Line, start: int, spots: list[tuple[int, int, Spot]]) -> tuple[Part, ...]:
    pieces: list[tuple[Spot | None, Run]] = []
    for run in line:
        end = start + len(run.text)
        first = bisect_right(spots, start, key=lambda spot: spot[1])
        within = spots[first : bisect_right(spots, end - 1, key=lambda spot: spot[0])]
        edges = sorted({start, end, *(edge for one in within for edge in one[:2] if start < edge < end)})
        for left, right in pairwise(edges):
            spot = next((spot for opens, closes, spot in within if opens <= left < closes), None)
            pieces.append((spot, replace(run, text=as_printed(run.text[left - start : right - start]))))
        start = end
    return tuple(Part(tuple(run for _, run in some), spot) for spot, some in groupby(pieces, lambda piece: piece[0]))
