"""The date and the hour"""

from typing import Annotated

from msgspec.structs import replace

from foc.rules.clock import DAY, HOUR, Clock, hour_at, minute_of
from foc.rules.times import read_hour, read_span

from ..clerk.calendar import set_clock, span, tell_the_time
from ..clerk.scenes import scene_is_running
from ..clerk.timekeeping import count_from_now, just_opened
from ..events import event
from ..language.values import Date, Hour, Name
from ..language.verbs import Kind, Reading, verb
from ..table import Table
from ..timetable import clock_of
from .clocks import go_to
from .downtime import spend_time

SET_BACK = event("time.set-back", "The clock is set back by {time}. What has healed or run out stays so.")
MOVED_ON = event("time.moved-on", "{time} later.")
NO_HOUR = event("time.no-hour", "The time of day is no longer kept.")


def _turn(text: str, reading: Reading) -> str | int:
    """An hour, no hour, or minutes from now."""
    if text.startswith("+"):
        return read_span(text[1:], reading.compendium)
    return "" if text.casefold() == "off" else read_hour(text, reading.compendium)


Turn = Annotated[str | int, Kind(_turn, lambda _: ("midnight", "dawn", "noon", "dusk"), hint="HOUR|+TIME|off")]


@verb("date", reach="table", examples=["date 5 January 1923", "date 1 November 1923 at 11 pm"])
def date(table: Table, day: Date, hour: Hour | None = None) -> None:
    """Set the date in the story, and perhaps the hour.

    Insanity runs out as it moves on; therapy and study are counted only by “pass”. An earlier date undoes nothing.
    In a chapter's opening scene, before any time has gone by, the new date is that chapter's day 1.
    """
    clock, opening = clock_of(table), just_opened(table)
    hour = hour or clock.time
    midnight = Clock(day.isoformat(), hour and "00:00")
    _move(table, replace(midnight.later(minute_of(hour)), elapsed=clock.elapsed + clock.until(midnight.date, hour)))
    for chapter in opening if clock.date and table.game.date > clock.date else ():
        count_from_now(table, chapter)


@verb(
    "time",
    "hour",
    "clock",
    reach="table",
    examples=["time 21:30", "time 9.30 pm", "time midnight", "time +20 minutes", "time off"],
)
def time(table: Table, to: Turn) -> None:
    """Set the time of day, or move it on, while the scene goes on. To rest or to end the scene, use “pass”.

    The clock goes forward to that hour, over midnight if need be. An hour up to three hours ago sets it back.
    """
    clock = clock_of(table)
    if isinstance(to, int):
        table.say(MOVED_ON, time=span(to))
        _move(table, clock.later(to))
    elif not to:
        table.change(table.game, time="")
        table.say(NO_HOUR)
    elif clock.time:
        _move(table, clock.later(clock.turn_to(to)))
    else:
        _move(table, replace(clock, time=hour_at(minute_of(to) % DAY)))


def _move(table: Table, clock: Clock) -> None:
    minutes, told = clock.elapsed - table.game.elapsed, len(table.events)
    if minutes < 0:
        table.whisper(SET_BACK, time=span(-minutes))
    rests = minutes >= DAY or (minutes >= HOUR and not (table.is_split or scene_is_running(table)))
    for person in table.living() if minutes > 0 else ():
        spend_time(table, person, minutes, [], [], rests=rests)
    set_clock(table, clock)
    if len(table.events) == told:
        tell_the_time(table)


@verb("place", examples=["place Vienna"])
def place(table: Table, name: Name) -> None:
    """Say where the party is."""
    go_to(table, name)
