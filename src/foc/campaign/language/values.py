"""Arguments that are plain values: text, numbers, ranks, dice, dates, lengths of time and fixed choices."""

import datetime
import re
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Annotated, Any

from foc.rules.conversion import read_sanity_value
from foc.rules.dice import Dice, showing
from foc.rules.ladder import LADDER, plain_signs, read_rank
from foc.rules.names import fold, length_refusal
from foc.rules.refusal import BadInput, Refusal, enforce
from foc.rules.times import read_date, read_days, read_hour, read_span, read_until, read_when
from foc.rules.timetable import When
from foc.rules.tracks import SLOTS, Severity, Track

from ..timetable import clock_of
from .naming import Unknown, pick_listed
from .verbs import Kind, Reading, Span

MAX_NUMBER = 999


def _text(text: str) -> str:
    if not text.strip():
        raise BadInput("empty", "Some words are needed here.")
    return text.strip()


def read_name(text: str) -> str:
    enforce(length_refusal(text))
    return " ".join(_text(text).split())


def read_number(text: str, least: int = -MAX_NUMBER, most: int = MAX_NUMBER) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", plain := plain_signs(text).strip()):
        raise BadInput("number", "“{text}” is not a whole number.", text=text)
    if not least <= int(plain) <= most:
        raise BadInput("number", "{text} is not between {least} and {most}.", text=text, least=least, most=most)
    return int(plain)


def rank_from(text: str) -> int:
    if (rank := read_rank(text)) is None:
        raise BadInput("rank", "“{text}” is not a rank.", text=text).instead("Write 3, +3, Good or Good (+3).")
    return rank


def ranks_in_english(text: str, reading: Reading) -> str:
    return reading.compendium.in_english(text, LADDER.values())


def horror_from(text: str) -> int:
    if (rank := read_sanity_value(text)) is None:
        raise BadInput("sanity-value", "A loss of 0 needs no test.")
    return rank


def _faces(text: str, reading: Reading) -> Dice:
    if re.search(r"[^\W\d]", text) and len(text.split()) > 1:
        raise BadInput("dice", "“{text}” is not a throw of the dice.", text=text)
    return showing(text)


def _while(text: str, reading: Reading) -> int:
    if (hour := read_until(text, reading.compendium)) is None:
        return read_span(text, reading.compendium)
    if not reading.sight.game.time:
        raise Refusal("no-time", "The story has no time of day yet.").typed("Set one with “time”.")
    return clock_of(reading.sight).until_next(hour)


def choice(noun: str, options: Mapping[str, Any] | Iterable[str], *, exact: bool = False) -> Kind:
    """`exact` is for a choice next to free text, where a beginning would be found by chance."""
    named = dict(options) if isinstance(options, Mapping) else {str(option): option for option in options}

    def read(text: str, reading: Reading) -> Any:
        if exact and not any(fold(text) in map(fold, reading.compendium.spellings(name)) for name in named):
            raise Unknown(noun, text, list(named), of_listed=True)
        return pick_listed(text, noun, named.items(), reading.compendium)

    return Kind(read, lambda _: named, hint="|".join(named) if len(named) <= 4 else "")


SWITCH = {"on": True, "off": False, "yes": True, "no": False, "true": True, "false": False}

Text = Annotated[str, Kind(lambda text, _: _text(text), span=Span.TEXT, hint="TEXT")]
Name = Annotated[str, Kind(lambda text, _: read_name(text), span=Span.TEXT)]
Words = Annotated[str, Kind(lambda text, _: read_name(text), span=Span.TEXT, hint="TEXT")]
# For something that the Keeper sets out, and that can wait in the tray instead.
SetOutName = Annotated[str, Kind(lambda text, _: read_name(text), span=Span.TEXT, can_wait=True)]
SetOutWords = Annotated[str, Kind(lambda text, _: read_name(text), span=Span.TEXT, hint="TEXT", can_wait=True)]
_wording = partial(Kind, lambda text, _: text.strip() and read_name(text), span=Span.TEXT, may_be_empty=True)
Wording = Annotated[str, _wording(hint="TEXT")]
ZoneWords = Annotated[str, _wording(hint="ZONE")]
WhoWords = Annotated[str, _wording(hint="WHO")]
File = Annotated[str, Kind(lambda text, _: _text(text), span=Span.TEXT, hint="FILE")]
FileOrNone = Annotated[str, Kind(lambda text, _: text.strip(), span=Span.TEXT, hint="FILE")]
Anything = Annotated[str, Kind(lambda text, _: text.strip(), span=Span.TEXT)]
Number = Annotated[int, Kind(lambda text, _: read_number(text), hint="±N")]
Amount = Annotated[int, Kind(lambda text, _: read_number(text, least=0), hint="N")]
Positive = Annotated[int, Kind(lambda text, _: read_number(text, least=1), hint="N")]
EntryNumber = Annotated[int, Kind(lambda text, _: _entry_number(text), hint="ENTRY")]
RankValue = Annotated[
    int, Kind(lambda text, r: rank_from(ranks_in_english(text, r)), lambda _: LADDER.values(), hint="RANK")
]
SanityValue = Annotated[
    int, Kind(lambda text, r: horror_from(ranks_in_english(text, r)), lambda _: LADDER.values(), hint="VALUE")
]
Faces = Annotated[Dice, Kind(_faces, hint="FACES")]
Date = Annotated[datetime.date, Kind(lambda text, r: read_date(text, r.compendium), hint="DATE")]
Days = Annotated[int, Kind(lambda text, r: read_days(text, r.compendium), hint="TIME")]
While = Annotated[int, Kind(_while, hint="TIME")]  # minutes
Hour = Annotated[str, Kind(lambda text, r: read_hour(text, r.compendium), hint="HOUR")]
Occasion = Annotated[When, Kind(lambda text, r: read_when(text, r.compendium), span=Span.TEXT, hint="WHEN")]
Switch = Annotated[
    bool,
    Kind(
        lambda text, r: pick_listed(text, "setting", SWITCH.items(), r.compendium),
        lambda _: ("on", "off"),
        hint="on|off",
    ),
]
TrackName = Annotated[Track, choice("track", Track)]
SeverityName = Annotated[Severity, choice("severity", Severity)]
SlotName = Annotated[Severity, choice("severity", SLOTS)]


def _entry_number(text: str) -> int:
    if not re.fullmatch(r"#?[0-9]{1,12}", text):
        raise BadInput("number", "“{text}” is not an entry's number.", text=text)
    return int(text.lstrip("#"))
