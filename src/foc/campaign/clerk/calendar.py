"""Setting the clock, and telling moments and lengths of time."""

from foc.rules.clock import DAY, HOUR, WEEK, Clock, in_units
from foc.rules.refusal import BadInput

from ..events import Part, event
from ..table import Table, part

DATE = event("time.date", "It is now {date:date}.")
NEW_DAY = event("time.date-and-hour", "It is now {date:date}, {hour}.")
NEW_HOUR = event("time.hour", "The time is {hour}.")
_UNITS = {
    WEEK: event("time.weeks", "{n:week|weeks}"),
    DAY: event("time.days", "{n:day|days}"),
    HOUR: event("time.n-hours", "{n:hour|hours}"),
    1: event("time.minutes", "{n:minute|minutes}"),
}
_SPAN = event("time.span", "{parts:and}")
_DAY = event("moment.day", "{day:date}")
_HOUR = event("moment.hour", "{hour}")
_DAY_AND_HOUR = event("moment.day-and-hour", "{day:date}, {hour}")
_NOW = event("moment.now", "now")
_AHEAD = event("moment.ahead", "in {time}")
_AGO = event("moment.ago", "{time} ago")


def set_clock(table: Table, clock: Clock) -> None:
    was = table.game
    table.change(was, date=clock.date, time=clock.time, elapsed=clock.elapsed)
    if clock.date != was.date:
        tell_the_time(table)
    elif clock.time != was.time:
        table.say(NEW_HOUR, hour=clock.time)


def tell_the_time(table: Table) -> None:
    date, hour = table.game.date, table.game.time
    if date and hour:
        table.say(NEW_DAY, date=date, hour=hour)
    elif date:
        table.say(DATE, date=date)
    elif hour:
        table.say(NEW_HOUR, hour=hour)


def span(minutes: int) -> Part:
    return part(_SPAN, parts=[part(_UNITS[unit], n=n) for unit, n in (in_units(minutes) or {DAY: 0}).items()])


def reading_of(clock: Clock) -> Part:
    code = _DAY_AND_HOUR if clock.date and clock.time else _DAY if clock.date else _HOUR
    return part(code, **{name: fact for name, fact in (("day", clock.date), ("hour", clock.time)) if fact})


def moment_on(clock: Clock, moment: int) -> Part:
    """Its date and hour, if the clock can tell them; and else how far off it is."""
    away = moment - clock.elapsed
    if (clock.date and (clock.time or not away % DAY)) or (clock.time and abs(away) < DAY):
        try:
            return reading_of(clock.at(moment))
        except BadInput:  # beyond the calendar
            pass
    return part(_AHEAD if away > 0 else _AGO, time=span(abs(away))) if away else part(_NOW)
