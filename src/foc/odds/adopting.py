"""What-ifs that the Keeper wants to keep, as the commands that write them into the chapter."""

from collections.abc import Iterator, Sequence

from foc.campaign.chapters import as_chapter
from foc.campaign.state import State
from foc.campaign.things import KeptChapter
from foc.rules.chapters import Rest

from .course import Course, Leg, Move, Source, WhatIf
from .prospects import progress, prop_of, scenes_and_legs


def lines_to_keep(state: State, chapter: KeptChapter, what_ifs: Sequence[WhatIf], *, whole: bool = False) -> list[str]:
    """The commands that write into the chapter what it can hold of these: values, order and the scenes' rests."""
    course = list(scenes_and_legs(state, chapter))
    ids = {leg.id: scene.id for scene, leg in course}
    ids |= {dread.id: prop_of(state, scene, dread).id for scene, leg in course for dread in leg.dreads}
    was = {leg.id: leg for _, leg in course}
    values = {dread.id: dread.value for leg in was.values() for dread in leg.dreads}
    written, so_far = as_chapter(state, chapter), [] if whole else progress(state, chapter)
    shown, wanted = Course(written, so_far).legs, Course(written, [*so_far, *what_ifs]).legs
    dreads = [dread for leg in wanted for dread in leg.dreads]
    moves = [move for leg in wanted for move in _sorting(_horrors(was[leg.id]), _horrors(leg), leg.id)]
    if (order := [leg.id for leg in wanted]) != [leg.id for leg in shown]:
        moves += _sorting(list(was), order, "")
    return [  # moves come last, since a horror's id changes with its scene
        *(f"plan edit @{ids[one.id]} --value {one.value}" for one in dreads if one.value != values[one.id]),
        *(f"plan edit @{ids[leg.id]} --rest {leg.rest}" for leg in wanted if leg.rest is not was[leg.id].rest),
        *(f"plan move @{ids[move.what]} to @{ids[move.to]}" for move in moves),
    ]


def can_keep_all(state: State, chapter: KeptChapter, what_ifs: Sequence[WhatIf], *, whole: bool = False) -> bool:
    """A chapter has no skips and no rests within a scene, and its creatures and tomes follow the scene's horrors."""
    course = Course(as_chapter(state, chapter), [*([] if whole else progress(state, chapter)), *what_ifs])
    return all(_can_be_written(leg, course.skipped) for leg in course.listed())


def _can_be_written(leg: Leg, skipped: set[str]) -> bool:
    others = [dread for dread in leg.dreads if dread.source is not Source.HORROR]
    own = sorted(
        (one for one in others if one.id.startswith(f"{leg.id}.")),
        key=lambda one: (one.source is Source.TOME, len(one.id), one.id),
    )
    return (
        skipped.isdisjoint([leg.id, *(dread.id for dread in leg.dreads)])
        and all(dread.rest is Rest.NONE for dread in leg.dreads)
        and list(leg.dreads[len(leg.dreads) - len(others) :]) == own
    )


def _horrors(leg: Leg) -> list[str]:
    return [dread.id for dread in leg.dreads if dread.source is Source.HORROR]


def _sorting(now: list[str], wanted: list[str], end: str) -> Iterator[Move]:
    """Each moves once at most, and to the place of one that has not moved, or to the `end`."""
    waiting = [id for id in now if id in wanted]
    for id in wanted:
        if waiting[:1] != [id]:
            yield Move(id, waiting[0] if waiting else end)
        if id in waiting:
            waiting.remove(id)
