"""Dates and lengths of time, in any language."""

import datetime
import re

from foc.rules.compendium import Compendium
from foc.rules.ladder import plain_signs
from foc.rules.refusal import BadInput
from foc.rules.words import MONTHS

_NUMBER_WORDS = [
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
]
_COUNTS = {word: n for n, word in enumerate(_NUMBER_WORDS, 1)} | {"a": 1}
_DAYS_IN = {"day": 1, "night": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}
_HOURS_A_DAY = 24
_DATE_FORMATS = ("%Y-%m-%d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
TIME_WORDS = (*_COUNTS, "and", *(unit + ending for unit in (*_DAYS_IN, "hour") for ending in ("", "s")))


def read_date(text: str, compendium: Compendium) -> datetime.date:
    plain = re.sub(r"(?<=\d)(st|nd|rd|th|:[ae])\b|,", "", plain_signs(text))
    for layout in _DATE_FORMATS:
        try:
            return datetime.datetime.strptime(compendium.in_english(plain, MONTHS), layout).date()
        except ValueError:
            continue
    raise BadInput("date", "“{text}” is not a date.", text=text).instead("Write 1923-01-05 or 5 January 1923.")


def read_days(text: str, compendium: Compendium) -> int:
    return sum(_days(part, text) for part in compendium.in_english(text, TIME_WORDS).split(" and "))


def read_while(text: str, compendium: Compendium) -> int:
    """Hours too. In whole days, so less than one is 0."""
    if hours := re.fullmatch(
        r"(?:([0-9]{1,4})|(?:[^\W\d]| )*?) *hours?", compendium.in_english(text, TIME_WORDS).casefold()
    ):
        return int(hours[1] or 0) // _HOURS_A_DAY
    return read_days(text, compendium)


def _days(part: str, typed: str) -> int:
    found = re.fullmatch(r"([0-9]{1,3}|[a-z]+ )? *([a-z]+?)s?", part.casefold().strip())
    amount = (found[1] or "a").strip() if found else ""
    if not found or found[2] not in _DAYS_IN or not (amount.isdigit() or amount in _COUNTS):
        raise BadInput("time", "“{text}” is not a length of time.", text=typed).instead(
            "Write 3 days, six weeks, a month or 1 year."
        )
    return (_COUNTS.get(amount) or int(amount)) * _DAYS_IN[found[2]]
