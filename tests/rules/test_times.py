import pytest

from foc.content import compendium, translator
from foc.rules import Refusal
from foc.rules.times import read_hour, read_span, read_when
from foc.rules.timetable import When, when_phrase

HOURS = {
    "21:30": ["21:30", "21.30", "2130", "9.30 pm", "9:30PM", "9.30 p.m.", "at 21h30"],
    "09:00": ["9", "9 am", "09:00", "nine o'clock", "9 o’clock"],
    "00:15": ["12.15 am", "0:15"],
    "12:00": ["noon", "12 pm", "Midday"],
    "24:00": ["midnight", "24:00"],
}
SPANS = {
    15: ["15 minutes", "15 min", "a quarter of an hour", "fifteen minutes"],
    45: ["forty-five minutes"],
    30: ["half an hour"],
    60: ["an hour", "1h", "en timme"],
    90: ["1.5 hours", "1 hour 30 minutes", "an hour and thirty minutes"],
    180: ["a few hours", "some hours", "3 timmar"],
    2880: ["a couple of days", "48 hours", "two nights"],
    60480: ["six weeks"],
}
OCCASIONS = [
    ("7 January 1923", When(date="1923-01-07")),
    ("on January 7th, 1923, at 9 pm", When(date="1923-01-07", time="21:00")),
    ("1923-01-07 21:30", When(date="1923-01-07", time="21:30")),
    ("2.11", When(time="02:11")),
    ("midnight", When(time="24:00")),
    ("Day 3", When(day=3)),
    ("on day three at dawn", When(day=3, time="06:00")),
    ("tomorrow morning", When(day=2, time="08:00")),
    ("night 2", When(day=2, time="22:00")),
    ("night 2 at 3 am", When(day=3, time="03:00")),
    ("in 20 minutes", When(after=20)),
    ("2 days and 3 hours after the chapter begins", When(after=3060)),
    ("every night", When(every=1440, time="22:00")),
    ("each night at midnight", When(every=1440, time="24:00")),
    ("every 2 hours", When(every=120)),
    ("every week at noon", When(every=10080, time="12:00")),
    ("when En ritual at dawn is full", When(track="En ritual at dawn")),
    ("Oil reaches 0", When(track="Oil", level=0)),
]


def each(table):
    return [(typed, value) for value, forms in table.items() for typed in forms]


@pytest.mark.parametrize(("typed", "hour"), each(HOURS))
def test_an_hour(typed, hour):
    assert read_hour(typed, compendium()) == hour


@pytest.mark.parametrize(("typed", "minutes"), each(SPANS))
def test_a_length_of_time(typed, minutes):
    assert read_span(typed, compendium()) == minutes


@pytest.mark.parametrize(("typed", "when"), OCCASIONS)
def test_an_occasion_is_read_and_reads_back(typed, when):
    assert read_when(typed, compendium()) == when
    assert read_when(when_phrase(when).say(), compendium()) == when


@pytest.mark.parametrize("when", [when for _, when in OCCASIONS])
def test_an_occasion_reads_back_from_swedish(when):
    assert read_when(when_phrase(when).say(translator("sv")), compendium()) == when


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        *((read_hour, typed) for typed in ("25:00", "24:01", "9:60", "13 pm", "0 am", "soon", "9:5", "")),
        *((read_span, typed) for typed in ("2", "-2 hours", "2 hourz", "2 hours and", "9999 years", "")),
        *((read_when, typed) for typed in ("day 0", "every 0 days", "every 2 hours at noon", "30 February 1923", "")),
    ],
)
def test_what_is_no_time_is_refused_by_its_words(read, typed):
    with pytest.raises(Refusal, match=f"“{typed}”"):
        read(typed, compendium())
