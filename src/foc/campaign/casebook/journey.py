"""The places of one seat's stays, in order, as the stations of a railway line."""

import datetime
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from foc.rules.names import fold
from foc.rules.words import MONTHS, Phrase, Translate, in_words

from ..chapters import scenes_of
from ..progress import chapter_in_hand, is_played, upcoming
from ..things import Id, KeptChapter
from ..views.shapes import Shape
from .knowledge import Knowledge
from .shapes import Link, Stay


class Station(Shape, frozen=True, kw_only=True):
    """One or more stays running in one place. A scene that has no place is no station."""

    place: Link
    name: str  # the place's, less its stretch
    stretch: str = ""  # what its name shares with a neighbour's: “The night train”, of “The night train, on the Karst”
    scenes: tuple[str, ...] = ()
    date: str = ""  # of the arrival
    day: str = ""  # that date in words, less what it shares with the station before, as in a timetable
    time: str = ""  # none if the clock has not moved since
    only: tuple[Link, ...] = ()  # who went, if the party had split
    again: bool = False  # they had been there before
    here: bool = False  # where they were last
    to_come: bool = False  # the Keeper's: prepared, and not yet played


def journey(known: Knowledge) -> list[Station]:
    stations = list(_travelled(known))
    if stations:
        stations[-1] = replace(stations[-1], here=True)
    if known.seat.is_keeper:
        stations += _to_come(known)
    return _in_stretches(stations)


def _travelled(known: Knowledge) -> Iterator[Station]:
    calls = ((stay.place, only, stay) for stay, only in _with_splits(known) if stay.place)
    seen: set[Id] = set()
    date = time = ""
    for place, together in groupby(calls, key=lambda call: call[0]):
        _, splits, stays = zip(*together, strict=True)
        yield Station(
            place=place,
            name=place.name,
            scenes=tuple(dict.fromkeys(stay.name for stay in stays if stay.name)),
            date=stays[0].date,
            day=_day(stays[0].date, date, known.translate),
            time=stays[0].time if stays[0].time != time else "",
            only=tuple(dict.fromkeys(who for split in splits for who in split)) if all(splits) else (),
            again=place.id in seen,
        )
        seen.add(place.id)
        date, time = stays[0].date, stays[0].time


def _day(date: str, before: str, translate: Translate) -> str:
    if date in ("", before):
        return ""
    day = datetime.date.fromisoformat(date)
    if before and datetime.date.fromisoformat(before).year == day.year:
        return Phrase("{day} {month:term}", day=day.day, month=MONTHS[day.month - 1]).say(translate)
    return in_words(date, translate)


def _with_splits(known: Knowledge) -> Iterator[tuple[Stay, tuple[Link, ...]]]:
    """A stay is apart if it lacks someone who is about both before and after it. To come late is no split."""
    for session, evening in groupby(map(known.stay, known.memory.arrivals), key=lambda stay: stay.session):
        stays = list(evening)
        parties = [{who.id for who in stay.party} for stay in stays]
        is_tonight = session == known.state.game.session
        still = {card.id for card in known.view.investigators if is_tonight and not (card.absent or card.dead)}
        for n, stay in enumerate(stays):
            about = set[Id]().union(*parties[:n]) & still.union(*parties[n:])
            yield stay, stay.party if about - parties[n] else ()


def _to_come(known: Knowledge) -> Iterator[Station]:
    """What is left of the chapter in hand, and then the chapters that play has not reached."""
    state, in_hand = known.state, chapter_in_hand(known.state)
    scenes = upcoming(state)
    for chapter in state.all(KeptChapter):
        written = scenes_of(state, chapter)
        if chapter != in_hand and not any(is_played(state, scene) for scene in written):
            scenes += written
    for place, there in groupby((one for one in scenes if one.place), key=lambda one: known.place(one.place)):
        if place:
            yield Station(place=place, name=place.name, scenes=tuple(one.name for one in there), to_come=True)


def _in_stretches(stations: Sequence[Station]) -> list[Station]:
    """Neighbours may share how they begin or, as “The opera, Vienna” and “A café, Vienna” do, how they end."""
    found = list(stations)
    for cut in (_at_first_comma, _at_last_comma):
        cuts = [("", one.name) if one.stretch else cut(one.name) for one in found]
        for shared, run in groupby(range(len(found)), key=[fold(stretch) for stretch, _ in cuts].__getitem__):
            first, *others = run
            for n in (first, *others) if shared and others else ():
                found[n] = replace(found[n], stretch=cuts[first][0], name=cuts[n][1])
    return found


def _at_first_comma(name: str) -> tuple[str, str]:
    stretch, _, rest = name.partition(", ")
    return (stretch, rest) if rest else ("", name)


def _at_last_comma(name: str) -> tuple[str, str]:
    rest, _, stretch = name.rpartition(", ")
    return (stretch, rest) if rest else ("", name)
