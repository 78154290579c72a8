"""The chapter as a list to play with: each scene and horror, with the what-ifs that can be tried on it."""

from msgspec import Struct

from foc.campaign.chapters import as_chapter
from foc.campaign.state import State
from foc.odds import Move
from foc.odds.course import Course, Dread, Leg
from foc.odds.prospects import progress
from foc.rules import Rank
from foc.rules.chapters import Rest

from .what_ifs import Query, Question


class Placing(Struct, frozen=True, kw_only=True):
    is_skipped: bool
    skip: Query
    earlier: Query | None
    later: Query | None


class HorrorStop(Struct, frozen=True, kw_only=True):
    dread: Dread
    written_value: Rank | None
    placing: Placing
    lower: Query | None
    higher: Query | None
    rest: Query


class SceneStop(Struct, frozen=True, kw_only=True):
    leg: Leg
    placing: Placing
    rests: dict[Rest, Query]
    horrors: list[HorrorStop]


def itinerary(state: State, asked: Question) -> list[SceneStop]:
    """What lies ahead, in the order asked for. What is skipped stays in the list, so that it can be brought back."""
    chapter = as_chapter(state, asked.chapter)
    written = {leg.id: leg for leg in Course(chapter).legs}
    values = {dread.id: dread.value for leg in written.values() for dread in leg.dreads}
    course = Course(chapter, [*([] if asked.whole else progress(state, asked.chapter)), *asked.what_ifs])

    def placing(part: Leg | Dread, up: list[Leg | Dread | None], down: list[Leg | Dread | None]) -> Placing:
        earlier, later = ([Move(part.id, to.id) for to in way if to] for way in (up, down))
        return Placing(
            is_skipped=part.id in course.skipped,
            skip=asked.with_skip(part),
            earlier=asked.with_moves(*earlier) if earlier else None,
            later=asked.with_moves(*later) if later else None,
        )

    def horror(dread: Dread, up: list[Leg | Dread | None], down: list[Leg | Dread | None]) -> HorrorStop:
        return HorrorStop(
            dread=dread,
            written_value=values[dread.id],
            placing=placing(dread, up, down),
            lower=None if dread.value is None else asked.with_value(dread, -1),
            higher=None if dread.value is None else asked.with_value(dread, 1),
            rest=asked.with_rest(dread, Rest.FULL if dread.rest is Rest.NONE else Rest.NONE, Rest.NONE),
        )

    def scene(leg: Leg, before: Leg | None, after: Leg | None) -> SceneStop:
        # Past the end of its scene, a horror goes last in the one before, or first in the one after.
        onward: list[Leg | Dread | None] = [after, *after.dreads[:1]] if after else []
        return SceneStop(
            leg=leg,
            placing=placing(leg, [before], [after]),
            rests={rest: asked.with_rest(leg, rest, written[leg.id].rest) for rest in Rest},
            horrors=[
                horror(dread, [leg.dreads[at - 1] if at else before], [*leg.dreads[at + 1 : at + 2]] or onward)
                for at, dread in enumerate(leg.dreads)
            ],
        )

    legs = course.listed()
    return list(map(scene, legs, (None, *legs), (*legs[1:], None)))
