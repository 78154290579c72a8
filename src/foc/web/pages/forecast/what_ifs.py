"""The forecast's what-ifs. They live in the page's address, so trying one stores nothing."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from urllib.parse import urlencode
from zlib import crc32

from foc.campaign.chapters import as_chapter
from foc.campaign.state import State
from foc.campaign.things import KeptChapter
from foc.odds import Adjust, Move, Pause, Skip, WhatIf
from foc.odds.course import Course, Dread, Leg, course_of, parts_of
from foc.odds.prospects import chapter_called, progress
from foc.rules import BadInput
from foc.rules.chapters import Rest

MOST = 400
_WORD = re.compile(r"(move|skip|by|rest):([0-9.]+):?(.*)")


@dataclass(frozen=True, kw_only=True)
class Supposed:
    """What the Keeper has asked of the forecast. Each of the public methods gives the address of one change more."""

    chapter: KeptChapter
    edition: str  # a checksum of the chapter: what-ifs name things by number, so they lapse when it changes
    what_ifs: tuple[WhatIf, ...] = ()
    all_apply: bool = False
    whole: bool = False

    @property
    def address(self) -> str:
        words = ",".join(map(_spelt, self.what_ifs))
        query = {"chapter": self.chapter.id, "if": words, "of": self.edition if words else ""}
        query |= {"all": "1" * self.all_apply, "whole": "1" * self.whole}
        return f"?{urlencode({key: value for key, value in query.items() if value}, safe=':,')}"

    def but(self, **changes: bool) -> str:
        return replace(self, **changes).address  # type: ignore[arg-type]

    def afresh(self) -> str:
        return replace(self, what_ifs=(), all_apply=False).address

    def moving(self, *moves: Move) -> str:
        return self._with(*self.what_ifs, *moves)

    def skipping(self, part: Leg | Dread) -> str:
        """Or bringing it back."""
        skip = Skip(part.id)
        return self._with(*self._without(Skip, part), *([] if skip in self.what_ifs else [skip]))

    def adjusting(self, dread: Dread, by: int) -> str:
        by += sum(one.by for one in self.what_ifs if isinstance(one, Adjust) and one.what == dread.id)
        return self._with(*self._without(Adjust, dread), *([Adjust(dread.id, by)] if by else []))

    def resting(self, part: Leg | Dread, rest: str, written: str) -> str:
        return self._with(*self._without(Pause, part), *([] if rest == written else [Pause(part.id, Rest(rest))]))

    def _without(self, kind: type[WhatIf], part: Leg | Dread) -> Iterator[WhatIf]:
        return (one for one in self.what_ifs if not (isinstance(one, kind) and one.what == part.id))

    def _with(self, *what_ifs: WhatIf) -> str:
        return replace(self, what_ifs=what_ifs).address


def supposed(state: State, query: Mapping[str, str]) -> Supposed:
    """A chapter that has gone gives way to the one in hand. Raises BadInput for none, or for a garbled what-if."""
    chapter = state.find(KeptChapter, query.get("chapter")) or chapter_called(state)
    edition = f"{crc32(repr(course_of(as_chapter(state, chapter))).encode()):x}"
    words = query.get("if", "").split(",") if query.get("of") == edition else []
    if len(words) > MOST:
        raise BadInput("what-if", "The forecast takes {n} what-ifs at most.", n=MOST)
    return Supposed(
        chapter=chapter,
        edition=edition,
        what_ifs=tuple(_read(word) for word in words if word),
        all_apply=bool(query.get("all")),
        whole=bool(query.get("whole")),
    )


def _spelt(what_if: WhatIf) -> str:
    match what_if:
        case Move():
            return f"move:{what_if.what}:{what_if.to}"
        case Adjust():
            return f"by:{what_if.what}:{what_if.by}"
        case Pause():
            return f"rest:{what_if.what}:{what_if.rest}"
    return f"skip:{what_if.what}"


def _read(word: str) -> WhatIf:
    match found.groups() if (found := _WORD.fullmatch(word)) else ():
        case "move", what, to:
            return Move(what, to)
        case "skip", what, "":
            return Skip(what)
        case "by", what, by if re.fullmatch(r"-?[0-9]{1,2}", by):
            return Adjust(what, int(by))
        case "rest", what, rest if rest in tuple(Rest):
            return Pause(what, Rest(rest))
    raise BadInput("what-if", "“{text}” is no what-if.", text=word)


@dataclass(frozen=True, kw_only=True)
class Stop:
    """A scene or a horror in the list that the Keeper plays with."""

    part: Leg | Dread
    written: Leg | Dread
    skipped: bool
    earlier: str  # addresses; empty at either end
    later: str
    stops: tuple["Stop", ...] = ()


def itinerary(state: State, asked: Supposed) -> list[Stop]:
    """What lies ahead, in the order supposed. What is skipped stays in the list, so that it can be brought back."""
    chapter = as_chapter(state, asked.chapter)
    so_far = [] if asked.whole else progress(state, asked.chapter)
    written = {part.id: part for part in parts_of(Course(chapter).legs)}
    course = Course(chapter, [*so_far, *asked.what_ifs])
    legs, skipped = course.listed(), course.skipped

    def stop(part: Leg | Dread, earlier: list[Move], later: list[Move], stops: tuple[Stop, ...] = ()) -> Stop:
        up, down = (asked.moving(*moves) if moves else "" for moves in (earlier, later))
        return Stop(
            part=part, written=written[part.id], skipped=part.id in skipped, earlier=up, later=down, stops=stops
        )

    def scene(leg: Leg, before: Leg | None, after: Leg | None) -> Stop:
        # Past the end of its scene, a horror goes last in the one before, or first in the one after.
        stops = []
        for place, dread in enumerate(leg.dreads):
            up = [leg.dreads[place - 1] if place else before]
            down = leg.dreads[place + 1 : place + 2] or [after, *(after.dreads[:1] if after else ())]
            earlier, later = ([Move(dread.id, to.id) for to in way if to] for way in (up, down))
            stops.append(stop(dread, earlier, later))
        earlier, later = ([Move(leg.id, to.id)] if to else [] for to in (before, after))
        return stop(leg, earlier, later, tuple(stops))

    return list(map(scene, legs, (None, *legs), (*legs[1:], None)))
