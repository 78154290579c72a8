"""The journey, a station to a paragraph."""

from collections.abc import Iterator

from foc.campaign.casebook.journey import Station
from foc.rules.words import Phrase

from .book import Paragraph, Span, dotted, joined


def line_of(stations: list[Station]) -> Iterator[Paragraph]:
    for one in stations:
        arrival = Phrase("to come") if one.to_come else dotted(one.day, one.time)
        only = Phrase("only {names:and}", names=[who.name for who in one.only]) if one.only else ""
        remarks = joined(Span(words, quiet=True) for words in (only, *one.scenes))
        spans = [Span(one.place.name, one.place.id), *[Span("\n")] * bool(remarks), *remarks]
        yield Paragraph(spans, "prospect" if one.to_come else "station", arrival)
