"""One character's whole sheet, or all about one thing or prepared horror."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from foc.campaign import Seat
from foc.campaign.cast import with_those_named
from foc.campaign.language.naming import Unknown, pick
from foc.campaign.views import building
from foc.campaign.views.shapes import Card, HorrorView, ItemView, Sheet, View
from foc.content import compendium
from foc.rules import Spell, on_ladder
from foc.rules.pyramid import rows
from foc.store import Campaign

from .cards import all_cards, aspect_lines, counted, dread, mind, name_line, tracks, unwounded, wounds
from .page import HARM, NAME, QUIET, SECRET, Cell, Page, ink, joined, phrase, stacked, tag
from .table import horror_value, item_line

Subject = Card | ItemView | HorrorView


def subjects(view: View) -> Iterator[tuple[str, Subject]]:
    """What can be shown by name."""
    for card in all_cards(view):
        yield from ((name, card) for name in (card.name, card.true_name) if name)
    yield from ((item.name, item) for item in view.items)
    yield from ((horror.name, horror) for horror in (view.keeper.horrors if view.keeper else ()))


def look_up(campaign: Campaign, seat: Seat, name: str) -> tuple[View, Subject]:
    """What is at the table, or else in the cast, with a view that has it."""
    with suppress(Unknown):
        return (seen := campaign.view(seat)), _subject_called(seen, name)
    seen = building.view(with_those_named(campaign.state, name), seat, compendium())
    return seen, _subject_called(seen, name)


def _subject_called(view: View, name: str) -> Subject:
    """A character wins over a thing that mentions them."""
    with suppress(Unknown):
        return pick(name, "character", (pair for pair in subjects(view) if isinstance(pair[1], Card)))
    return pick(name, "character or thing", subjects(view))


def draw_subject(page: Page, view: View, subject: Subject) -> None:
    if isinstance(subject, Card):
        _draw_sheet(page, view, subject)
    elif isinstance(subject, ItemView):
        _draw_item(page, subject)
    else:
        page.line(joined([ink(subject.name, NAME), horror_value(subject)]))
        page.labelled([("Notes", subject.notes)])


def _draw_item(page: Page, item: ItemView) -> None:
    page.line(item_line(item))
    page.labelled(
        [
            ("Text", item.text),
            ("From", item.source),
            ("Study", counted(item.study_days, "day") if item.study_days else ""),
            ("To read", dread(item.sanity_value)),
            ("Mythos", f"{item.mythos:+d}" if item.mythos else ""),
            ("Spells", joined(item.spells)),
            ("Read by", joined(item.readers)),
            ("Notes", ink(item.notes, SECRET)),
        ]
    )


def _draw_sheet(page: Page, view: View, card: Card) -> None:
    """As much of it as the seat may read."""
    page.line(name_line(view, card))
    page.labelled(
        [
            ("Description", card.description),
            ("Aspects", aspect_lines(unwounded(card))),
            ("Sanity", mind(card)),
            ("To behold", dread(card.sanity_value, card.shock_value)),
            ("Stress", tracks(card)),
            *wounds(card),
            *(_particulars(card, card.sheet) if card.sheet else ()),
            ("Carries", stacked(item_line(item) for item in view.items if card.id in (item.holder, *item.known_by))),
            ("Notes", ink(card.notes, SECRET)),
        ]
    )
    if sheet := card.sheet:
        _section(page, "Skills", [*_pyramid(sheet.skills), *_specialities(sheet)])
        _section(page, "Education", _pyramid(sheet.education))
        page.section(
            "Stunts",
            (
                (phrase(ink(stunt.name, NAME), tag("used" if stunt.name in sheet.used_stunts else "")), stunt.text)
                for stunt in sheet.stunts
            ),
        )
        page.section("Spells", ((ink(spell.name, NAME), _spell(spell)) for spell in sheet.spells))
        page.section("Against the rules", ([ink(problem.message, HARM)] for problem in sheet.problems))
        page.section("Still blank", ([ink(blank, QUIET)] for blank in sheet.blanks))


def _section(page: Page, title: str, lines: list[tuple[str, Cell]]) -> None:
    if lines:
        page.heading(title)
        page.labelled(lines)


def _particulars(card: Card, sheet: Sheet) -> Iterator[tuple[str, Cell]]:
    slots = {"consequences": sheet.open_consequences, "Psychoses": sheet.open_psychoses}
    yield "Room for", stacked(f"{kind}: {', '.join(free)}" for kind, free in slots.items() if free)
    yield ("Kind", f"{sheet.role} NPC") if card.npc else ("Refresh", str(sheet.refresh))
    yield "Mother tongue", sheet.native_language
    yield "Weapons", joined(f"{name} {rating}" for name, rating in sheet.weapons.items())
    yield "Armour", str(sheet.armour or "")
    yield "To spend", joined(f"{kind}: {n}" for kind, n in sheet.to_spend.items())
    yield "Studying", joined(f"{tome}: day {days}" for tome, days in sheet.studies.items())
    yield "Has read", joined(sheet.tomes_read)


def _pyramid(ranks: Mapping[str, int]) -> list[tuple[str, Cell]]:
    return [(on_ladder(rank), joined(names)) for rank, names in rows(ranks).items()]


def _specialities(sheet: Sheet) -> Iterator[tuple[str, Cell]]:
    lines = [
        phrase(
            f"{bundle.skill}:",
            ", ".join(bundle.names),
            tag(f"{bundle.paid} paid for" if bundle.paid else ""),
            tag(f"{bundle.free - len(bundle.names)} to choose" if bundle.free > len(bundle.names) else ""),
        )
        for bundle in sheet.specialities
    ]
    if lines:
        yield "Specialities", stacked(lines)


def _spell(spell: Spell) -> Cell:
    figures = {"Sanity": spell.sanity_value, "Power": spell.power, "witnesses": spell.witness_value}
    costs = (f"{name} {value:+d}" for name, value in figures.items() if value is not None)
    return stacked([spell.text, ink(", ".join([spell.kind, *costs]), QUIET)])
