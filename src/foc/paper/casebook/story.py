"""The chronicle: each game session as it is retold, from the first to the last."""

from collections.abc import Iterator

from foc.campaign.casebook.book import Casebook
from foc.campaign.casebook.shapes import Line, Recap, Stay
from foc.rules.words import Phrase

from ..pieces import Words
from .book import Article, Block, Paragraph, Span, dotted, headed, joined, said, signed_with, to


def session_key(n: int) -> str:
    return f"session.{n}"


def session_title(n: int) -> Phrase:
    return Phrase("Game session {n}", n=n) if n else Phrase("Before the first game session")


def day(date: str) -> Words:
    return Phrase("{day:date}", day=date) if date else ""


def evening(session: int) -> Span | None:
    """A link into the chronicle."""
    return Span(Phrase("Session {n}", n=session), session_key(session)) if session else None


def when(session: int, date: str = "") -> list[Span]:
    return joined([evening(session), Span(day(date))])


def stay_line(stay: Stay, *, with_place: bool = True) -> Paragraph:
    where = joined([Span(stay.name), to(stay.place) if with_place else None], ", ")
    return signed_with(where, [evening(stay.session), Span(day(stay.date))])


def chronicle(casebook: Casebook) -> list[Article]:
    recaps = (casebook.recap(n) for n in casebook.sessions)
    return [
        Article(
            key=session_key(recap.session),
            kind="session",
            title=session_title(recap.session),
            subtitle=dotted(_span_of_days(recap), Phrase("you were not there") if recap.away else ""),
            blocks=blocks,
        )
        for recap in recaps
        if (blocks := list(_retold(recap, is_latest=recap.session == casebook.sessions[-1])))
    ]


def _span_of_days(recap: Recap) -> Words:
    if len(recap.dates) > 1:
        return Phrase("{first:date} to {last:date}", first=recap.dates[0], last=recap.dates[-1])
    return day(recap.dates[0]) if recap.dates else ""


def _retold(recap: Recap, *, is_latest: bool) -> Iterator[Block]:
    """What is still open is told once, at the end."""
    yield from said(recap.foreword, "quote")
    for section in recap.sections:
        if is_latest or section.topic not in ("questions", "loose ends"):
            lines = (_line(line, was_away=recap.away) for line in section.lines if not line.struck)
            yield from headed(section.heading, lines)


def _line(line: Line, *, was_away: bool) -> Paragraph:
    """Its link is the name in it. One that has been reworded without that is a link as a whole, as a question is."""
    spans = [Span(line.text, line.id)]
    if line.link:
        before, name, after = line.text.partition(line.link.name)
        spans = [Span(before), Span(name, line.link.id), Span(after)] if name else [Span(line.text, line.link.id)]
    missed = Phrase("you were not there") if line.missed and not was_away else None
    if mark := Phrase("secret") if line.secret else missed:
        spans += [Span(" "), Span(Phrase("({mark})", mark=mark), quiet=True)]
    return Paragraph(spans, "point")
