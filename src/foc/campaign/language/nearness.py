"""A typed name means whoever is in this scene, or else in the chapter in hand, before anyone farther off."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from typing import Any

from foc.rules.matching import might_mean

from ..cast import has_come_out
from ..progress import chapter_in_hand
from ..sheet_aspects import sheet_aspects
from ..sight import Sight
from ..state import T
from ..things import Aspect, Handout, Item, Person
from .naming import Ambiguous, Gone, Unknown, is_id, pick, require_no_rival
from .verbs import Reading

Candidates = Callable[[Reading], Iterable[tuple[str, Any]]]


class Distance(IntEnum):
    AT_THE_TABLE = 0
    IN_THE_CHAPTER = 1
    FAR = 2


class _Cast(Sight):
    """A sight of nothing but what waits in the cast. An aspect of theirs is found only by its id."""

    def __init__(self, sight: Sight, typed: str) -> None:
        self._share(sight)
        self.seat, self._typed = sight.seat, typed

    def all(self, kind: type[T]) -> list[T]:
        return self.waiting(kind)

    def aspects(self) -> list[Aspect]:
        bearer = self.find(Person, self._typed.removeprefix("@").partition(".")[0])
        return list(sheet_aspects(bearer)) if bearer else []


def of_the_cast(reading: Reading, typed: str = "") -> Reading:
    return replace(reading, sight=_Cast(reading.sight, typed))


def pick_nearest(
    typed: str, noun: str, candidates: Candidates, reading: Reading, prefer: Callable[[Any], bool] | None = None
) -> Any:
    """No chapter that is loaded can change what a name means at the table."""
    sight, named = reading.sight, list(candidates(reading))
    if not sight.seat.is_keeper:
        return pick(typed, noun, named, prefer)
    refusal = None
    try:
        if _is_at_the_table(sight, found := pick(typed, noun, named, prefer)):
            return found
    except (Unknown, Gone) as unknown:
        refusal = unknown
    except Ambiguous:
        pass
    cast = candidates(of_the_cast(reading, typed))
    waiting = [(name, one) for name, one in cast if is_id(typed) or might_mean(typed, name)]
    if refusal and not waiting:  # as with most words that the parser tries
        raise refusal
    named += waiting
    distance = distances(sight)
    for reach in (Distance.AT_THE_TABLE, Distance.IN_THE_CHAPTER):
        with suppress(Unknown, Gone):
            return pick(typed, noun, (pair for pair in named if distance(pair[1]) <= reach), prefer)
    return pick(typed, noun, named, prefer)


def pick_from_afar(typed: str, noun: str, candidates: Candidates, reading: Reading) -> Any:
    """For a command that fetches: `Ghoul` is the one in the cast, though `Ghoul 2` is here."""
    named, distance = [*candidates(reading), *candidates(of_the_cast(reading, typed))], distances(reading.sight)
    with suppress(Ambiguous):
        return pick(typed, noun, named)
    for reach in Distance:
        away = (
            pair for pair in named if distance(pair[1]) == reach and reading.sight.where(pair[1]) != reading.sight.focus
        )
        with suppress(Unknown):
            return pick(typed, noun, away)
    return pick(typed, noun, named)


def require_meant(typed: str, found: Any, candidates: Candidates, reading: Reading) -> None:
    """A secret's rivals are whatever is as near as it is, and anyone who has been met or is in the chapter in hand."""
    if isinstance(found, Person) or not (found.hidden or isinstance(found, Handout)):
        return
    named, distance = [*candidates(reading), *candidates(of_the_cast(reading, typed))], distances(reading.sight)

    def is_a_rival(one: Any) -> bool:
        is_known = isinstance(one, Person) and not (one.waiting and distance(one) is Distance.FAR)
        return one != found and (is_known or distance(one) <= distance(found))

    rivals = (name for name, one in named if might_mean(typed, name) and is_a_rival(one))
    require_no_rival(typed, next(name for name, one in named if one == found), rivals)


def distances(sight: Sight) -> Callable[[Any], Distance]:
    cast = chapter.cast if (chapter := chapter_in_hand(sight)) else {}

    def distance(value: Any) -> Distance:
        if _is_at_the_table(sight, value):
            return Distance.AT_THE_TABLE
        return Distance.IN_THE_CHAPTER if sight.bearer(value).id in cast else Distance.FAR

    return distance


def _is_at_the_table(sight: Sight, value: Any) -> bool:
    bearer = sight.bearer(value) if isinstance(value, Person | Item | Handout | Aspect) else None
    if not isinstance(bearer, Person | Item | Handout):
        return True
    is_the_partys = not bearer.is_npc if isinstance(bearer, Person) else has_come_out(bearer)
    return not bearer.waiting and (is_the_partys or bearer.scene is None or sight.is_onstage(bearer))
