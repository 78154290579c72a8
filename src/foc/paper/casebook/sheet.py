"""A sheet in one column, with nothing left blank for a pencil."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from foc.campaign.casebook.shapes import Link
from foc.rules import Character, HouseRules
from foc.rules.possessions import PossessionKind
from foc.rules.words import Phrase

from ..pieces import Words, series
from ..press import Data
from ..sheets import sheet_data
from .book import Block, Paragraph, Plaques, Span, Tracks, headed, joined, said, with_aside


def whole_sheet(character: Character, house: HouseRules, held: Iterable[Link]) -> Iterator[Block]:
    """Clues have a section of their own, and what is `held` is told of in its own article."""
    things = tuple(one for one in character.possessions if one.kind is not PossessionKind.CLUE)
    sheet, pages = sheet_data(replace(character, possessions=things), house), {link.name: link.id for link in held}
    yield from said(sheet["description"], "remark")
    yield Plaques(sheet["plaques"])
    if sheet["standing"]:
        yield Paragraph([Span(sheet["standing"], bold=True)], "point")
    aspects = (
        with_aside(words, name and Phrase("({mark})", mark=name)) for name, words in sheet["aspects"]["lines"] if words
    )
    yield from headed(sheet["aspects"]["title"], (Paragraph(spans, "point") for spans in aspects))
    yield from _abilities(sheet)
    yield from headed(sheet["stress"]["title"], [Tracks(sheet["tracks"])])
    for part in (sheet["consequences"], sheet["psychoses"]):
        yield from headed(part["title"], map(_slot, part["lines"]))
    yield from _powers(sheet)
    carried = (
        joined([Span(one["name"], pages.get(one["name"], "")), Span(one["aside"], quiet=True)], " ")
        for one in sheet["possessions"]["entries"]
    )
    yield from headed(sheet["possessions"]["title"], (Paragraph(spans, "point") for spans in carried))


def abilities(character: Character, house: HouseRules) -> list[Block]:
    """What the Keeper needs to play someone."""
    sheet = sheet_data(character, house)
    return [*_abilities(sheet), *_powers(sheet)]


def _abilities(sheet: Data) -> Iterator[Block]:
    pyramids = sheet["pyramids"]
    for kind in ("skills", "fields"):
        yield from headed(pyramids[f"{kind}_title"], _courses(pyramids["courses"], kind))
    learnt = [(one["name"], [slot["name"] for slot in one["slots"]]) for one in sheet["specialities"]["bundles"]]
    label, language = sheet["particulars"][-1]
    rows = (said(series(names), "row", name) for name, names in [(label, [language]), *learnt])
    yield from headed(sheet["specialities"]["title"], (row for one in rows for row in one))


def _courses(courses: list[Data], kind: str) -> Iterator[Paragraph]:
    for course in courses:
        if stones := [_stone(one) for one in course[kind] if one["name"]]:
            yield Paragraph([Span(series(stones))], "row", Phrase("{number} {word}", **course["rank"]))


def _stone(stone: Data) -> Words:
    return Phrase("{name} ({within})", **stone) if "within" in stone else Phrase("{name}", **stone)


def _slot(line: Data) -> Paragraph:
    therapy = line["therapy"]["text"] if line["taken"] and "therapy" in line else ""
    aside = series((line["aside"], therapy))
    label = Phrase("{number} {word}", number=line["shifts"], word=line["name"])
    return Paragraph(with_aside(line["text"] if line["taken"] else "—", aside), "row", label)


def _powers(sheet: Data) -> Iterator[Block]:
    for name in ("stunts", "spells"):
        entries = (
            joined([Span(one["name"], bold=True), Span(one["text"]), Span(one["aside"], quiet=True)], "\n")
            for one in sheet[name]["entries"]
        )
        yield from headed(sheet[name]["title"], (Paragraph(spans, "point") for spans in entries))
