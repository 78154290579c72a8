"""The story's clock. All lengths of time are in minutes."""

import datetime

from msgspec import Struct

from .refusal import BadInput
from .words import Phrase

HOUR = 60
DAY = 24 * HOUR
WEEK = 7 * DAY
MIDNIGHT = "24:00"  # the one that ends a day
A_SLIP = 3 * HOUR  # an hour that is no longer ago than this is a correction, and not tomorrow's


class Clock(Struct, frozen=True):
    """The date and the hour may each be unset. The count of minutes runs regardless, and a moment is a value of it."""

    date: str = ""
    time: str = ""
    elapsed: int = 0

    def later(self, minutes: int) -> "Clock":
        """With no hour set, only whole days turn the calendar."""
        days, minute = divmod(minute_of(self.time) + minutes, DAY)
        return Clock(self.date and days_on(self.date, days), self.time and hour_at(minute), self.elapsed + minutes)

    def at(self, moment: int) -> "Clock":
        return self.later(moment - self.elapsed)

    def until(self, date: str, time: str) -> int:
        """Negative if that is past. A date or an hour that the clock lacks makes no difference."""
        days = (datetime.date.fromisoformat(date) - datetime.date.fromisoformat(self.date)).days if self.date else 0
        return days * DAY + (minute_of(time) - minute_of(self.time) if self.time else 0)

    def until_next(self, time: str) -> int:
        """More than nothing, and at most a day."""
        return (minute_of(time) - minute_of(self.time)) % DAY or DAY

    def turn_to(self, time: str) -> int:
        """How far the hands move when they are set."""
        ahead = self.until_next(time)
        return ahead - DAY if DAY - ahead <= A_SLIP else ahead


def minute_of(time: str) -> int:
    """Of the day. No hour is the day's beginning."""
    hours, _, minutes = (time or "0:0").partition(":")
    return int(hours) * HOUR + int(minutes)


def hour_at(minute: int) -> str:
    return f"{minute // HOUR:02d}:{minute % HOUR:02d}"


def days_on(date: str, days: int) -> str:
    try:
        return (datetime.date.fromisoformat(date) + datetime.timedelta(days=days)).isoformat()
    except OverflowError:
        raise BadInput("date", "That is past the end of the calendar.") from None


def in_units(minutes: int) -> dict[int, int]:
    """How many of each unit, the longest first: 14 days are 2 weeks, and 15 are 15 days."""
    days, rest = divmod(minutes, DAY)
    counts = {DAY: days} if days % 7 else {WEEK: days // 7}
    return {unit: n for unit, n in (counts | {HOUR: rest // HOUR, 1: rest % HOUR}).items() if n}


def span_phrase(minutes: int) -> Phrase:
    def counted(unit: int, n: int) -> Phrase:
        return {
            WEEK: Phrase("{n:week|weeks}", n=n),
            DAY: Phrase("{n:day|days}", n=n),
            HOUR: Phrase("{n:hour|hours}", n=n),
            1: Phrase("{n:minute|minutes}", n=n),
        }[unit]

    return Phrase("{parts:and}", parts=[counted(unit, n) for unit, n in (in_units(minutes) or {1: 0}).items()])
