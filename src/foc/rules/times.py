"""Dates, hours, lengths of time and the occasions of events, as people write them in any language."""

import datetime
import re
from fractions import Fraction

from .clock import DAY, HOUR, MIDNIGHT, WEEK, hour_at, minute_of
from .compendium import Compendium
from .ladder import plain_signs
from .refusal import BadInput
from .timetable import ON_A_TRACK, When
from .words import MONTHS, translatable

_NUMBER_WORDS = [
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
]
_COUNTS = {word: n for n, word in enumerate(_NUMBER_WORDS, 1)} | {"a": 1, "thirty": 30, "forty": 40, "fifty": 50}
_VAGUE = {"some": 3, "several": 3}
_IDIOMS = {
    "a few": "some",
    "a couple of": "two",
    "half an?|a half": "0.5",
    "(a )?quarter of an?": "0.25",
    "an": "a",
}
_UNITS = {"minute": 1, "hour": HOUR, "day": DAY, "night": DAY, "week": WEEK}
_UNITS |= {"fortnight": 2 * WEEK, "month": 30 * DAY, "year": 365 * DAY}
_SHORT_UNITS = {"min": 1, "h": HOUR, "hr": HOUR}
_HOURS = {"dawn": "06:00", "morning": "08:00", "noon": "12:00", "dusk": "18:00", "evening": "19:00"}
_HOURS |= {"night": "22:00", "midnight": MIDNIGHT}
_OTHER_NAMES = {"sunrise": "dawn", "midday": "noon", "sunset": "dusk", "tonight": "night"}
_DATE_FORMATS = ("%Y-%m-%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_LONGEST = 999 * _UNITS["year"]
TIME_WORDS = (
    *_COUNTS,
    *_VAGUE,
    *("and", "after", "every", "until"),
    *(unit + ending for unit in _UNITS for ending in ("", "s")),
    *(name for name in _HOURS if name not in _UNITS),
)

_SPAN = re.compile(
    rf"(?P<amount>[0-9]{{1,4}}(?:\.[0-9]{{1,2}})?|(?:(?:{'|'.join(_COUNTS | _VAGUE)})[ -]){{1,2}})? ?"
    rf"(?P<unit>{'|'.join(_UNITS | _SHORT_UNITS)})s?(?![a-z]),? ?(?:and (?=.))?"
)
_CLOCK = re.compile(r"(?P<hour>[0-9]{1,2})(?:[:.h]?(?P<minute>[0-5][0-9]))? ?(?:(?P<half>[ap])\.?m\.?|o['’]clock)?")
_ON_A_TRACK = (
    *ON_A_TRACK,
    translatable("when {track} is empty"),
    translatable("when {track} fills"),
    translatable("when {track} runs out"),
)
_FROM_THE_START = r"(?: (?:after|into|from) (?:the )?(?:chapter|scene|start|beginning)(?: begins| starts)?)"


def _plain(text: str, compendium: Compendium) -> str:
    return " ".join(compendium.in_english(plain_signs(text), TIME_WORDS).casefold().split())


def read_date(text: str, compendium: Compendium) -> datetime.date:
    if day := _date(text, compendium):
        return day
    raise BadInput("date", "“{text}” is not a date.", text=text).instead("Write 1923-01-05 or 5 January 1923.")


def _date(text: str, compendium: Compendium) -> datetime.date | None:
    plain = compendium.in_english(re.sub(r"(?<=\d)(st|nd|rd|th|:[ae])\b|,", "", plain_signs(text)), MONTHS)
    for layout in _DATE_FORMATS:
        try:
            return datetime.datetime.strptime(plain, layout).date()
        except ValueError:
            continue
    return None


def read_hour(text: str, compendium: Compendium) -> str:
    if hour := _hour(_plain(text, compendium)):
        return hour
    raise BadInput("time", "“{text}” is not a time of day.", text=text).instead("Write 21:30, 9.30 pm or midnight.")


def _hour(plain: str) -> str:
    plain = re.sub(r"^(at|kl\.?|klockan) ", "", plain)
    if name := _HOURS.get(_OTHER_NAMES.get(plain, plain)):
        return name
    first, _, rest = plain.partition(" ")
    if not (found := _CLOCK.fullmatch(f"{_COUNTS[first]} {rest}" if first in _NUMBER_WORDS and rest else plain)):
        return ""
    hour = int(found["hour"])
    if found["half"]:
        if not 1 <= hour <= 12:
            return ""
        hour = hour % 12 + 12 * (found["half"] == "p")
    minute = hour * HOUR + int(found["minute"] or 0)
    return hour_at(minute) if minute <= DAY else ""


def read_span(text: str, compendium: Compendium) -> int:
    if (minutes := _span(_plain(text, compendium))) is not None:
        return minutes
    raise BadInput("time", "“{text}” is not a length of time.", text=text).instead(
        "Write 20 minutes, 2 hours, 3 days, six weeks or a month."
    )


def _span(plain: str) -> int | None:
    for idiom, meaning in _IDIOMS.items():
        plain = re.sub(rf"\b(?:{idiom})\b", meaning, plain)
    total, at = Fraction(0), 0
    while found := _SPAN.match(plain, at):
        words = (found["amount"] or "a").replace("-", " ").split()
        amount = sum(Fraction((_COUNTS | _VAGUE).get(word, word)) for word in words)
        total, at = total + amount * (_UNITS | _SHORT_UNITS)[found["unit"]], found.end()
    return round(total) if 0 < at == len(plain) and total <= _LONGEST else None


def read_days(text: str, compendium: Compendium) -> int:
    minutes = _span(_plain(text, compendium))
    if minutes is None or minutes % DAY:
        raise BadInput("time", "“{text}” is not a number of days.", text=text).instead(
            "Write 3 days, six weeks, a month or 1 year."
        )
    return minutes // DAY


def read_until(text: str, compendium: Compendium) -> str | None:
    """The hour in `until dawn`. None if the words do not begin so."""
    word, _, rest = text.partition(" ")
    return read_hour(rest, compendium) if _plain(word, compendium) in ("until", "till", "to") else None


def read_when(text: str, compendium: Compendium) -> When:
    if when := _on_a_track(" ".join(text.split()), compendium):
        return when
    words = _plain(text, compendium).split()
    for cut in range(len(words), -1, -1):  # an hour may stand last
        first, last = " ".join(words[:cut]).removeprefix("on ").rstrip(","), " ".join(words[cut:])
        hour = _hour(last)
        if (hour or not last) and (when := _occasion(first, hour, compendium)):
            return when
    raise BadInput("when", "“{text}” does not say when.", text=text).instead(
        "Write 5 January 1923, 21:30, day 3 at dawn, after 2 hours, every night, or The ritual is full."
    )


def _on_a_track(text: str, compendium: Compendium) -> When | None:
    """As it is worded in any language, with or without the words before the track's name."""
    for wording in (spelt for template in _ON_A_TRACK for spelt in compendium.spellings(template)):
        before, _, after = (re.escape(words) for words in wording.partition("{track}"))
        ending = after.replace(re.escape("{n}"), "(?P<level>[0-9]{1,3})")
        if found := re.fullmatch(f"(?:{before})?(?P<track>.+){ending}", text, re.I):
            level = found.groupdict().get("level")
            return When(track=found["track"], level=int(level) if level else None)
    return None


def _occasion(plain: str, hour: str, compendium: Compendium) -> When | None:
    if not plain:
        return When(time=hour) if hour else None
    if plain == "tomorrow":
        return When(day=2, time=hour)
    if found := re.fullmatch(r"(day|night) ([1-9][0-9]{0,2}|[a-z]+)", plain):
        day = int(found[2]) if found[2].isdigit() else _COUNTS.get(found[2], 0)
        if day and found[1] == "night":  # its small hours are the next day's
            hour = hour or _HOURS["night"]
            day += minute_of(hour) < DAY // 2
        return When(day=day, time=hour) if day else None
    if found := re.fullmatch(r"(?:every|each) (.+)", plain):
        if named := found[1].isalpha() and _hour(found[1]):
            return When(every=DAY, time=hour or named)
        every = _span(found[1])
        return When(every=every, time=hour) if every and not (hour and every % DAY) else None
    if date := _date(plain, compendium):
        return When(date=date.isoformat(), time=hour)
    after = _span(re.sub(rf"^(?:after|in) |(?: later| in|{_FROM_THE_START})$", "", plain))
    return When(after=after) if after and not hour else None
