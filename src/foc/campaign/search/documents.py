"""All that a seat can search. A player's comes from their casebook, their view and their log, and from nothing else."""

from collections.abc import Iterator

from msgspec.structs import replace

from foc.rules.words import Translate

from ..board import board
from ..casebook.book import Casebook
from ..casebook.jottings import is_of_a_note
from ..entries import Record
from ..passed_notes import threads
from ..seats import Seat
from ..things import Id, Zone
from ..views.cards import aspects_on
from ..views.time import track_views
from ..views.viewer import Viewer
from . import keepers
from .shapes import Document, Home, Kind


def of_casebook(book: Casebook) -> Iterator[Document]:
    """Within each kind, the oldest first."""
    yield from _pages(book)
    yield from _on_the_table(Viewer(book.state, book.seat, book.translate))
    for question in reversed(board(book.state).questions):
        texts = (question.answer, *(pin.name for pin in question.pins))
        yield Document(Kind.BOARD, question.text, texts, ("question", question.id), within=question.by)
    for note in book.notes:
        about = note.about
        yield Document(Kind.NOTE, "", (note.text,), ("page", about.id) if about else None, within=note.by)
    for who, thread in threads(book.memory).items():
        other = link.name if book.seat.is_keeper and (link := book.link(who)) else ""
        for entry, passed in thread.items():
            yield Document(Kind.PASSED, "", (passed.text,), ("thread", who), within=other, entry=entry)
    if book.seat.is_keeper:
        yield from keepers.papers(book)


def of_entry(record: Record, seat: Seat, translate: Translate) -> Document | None:
    """Notes are left out, to be found as notes, and as they read now."""
    events = tuple(event for event in record.entry.events if not is_of_a_note(event))
    if record.entry.is_undo or not (told := replace(record.entry, events=events).told(seat, translate)):
        return None
    home: Home | None = ("entry", str(record.number)) if seat.is_keeper else None
    return Document(Kind.LOG, "", tuple(told), home, entry=record.number)


def _pages(book: Casebook) -> Iterator[Document]:
    """Only what each says of itself: whole pages, with all their links, take several times as long to build."""
    written = keepers.written(book) if book.seat.is_keeper else _in_view(book)
    sightings = book.memory.sightings
    for id, link in book.links.items():
        texts, markdown = written.get(id) or ((), "")
        if id in sightings:
            look = sightings[id][-1].look
            texts = (*(texts if any(texts) else (look.text, *look.aspects)), *book.formerly(id))
        yield Document(Kind[link.kind.upper()], link.name, texts, ("page", id), markdown)


def _in_view(book: Casebook) -> dict[Id, keepers.Written]:
    """An NPC is not among these, being known as last seen."""
    view, say = book.view, book.translate
    texts: dict[Id, tuple[str, ...]] = {item.id: (item.text,) for item in view.items}
    texts |= {paper.id: tuple(paper.paragraphs) for paper in view.handouts}
    for card in (*view.investigators, *view.archive):
        if not card.npc:
            powers = keepers.powers(card.sheet, say) if card.sheet else ()
            texts[card.id] = (card.description, *(aspect.text for aspect in card.aspects), *powers)
    return {id: (own, "") for id, own in texts.items()}


def _on_the_table(viewer: Viewer) -> Iterator[Document]:
    """These parts of the view, which is slow to build whole for the Keeper."""
    zones, is_keeper = viewer.all(Zone), viewer.is_keeper
    for holder in (None, *(zone.id for zone in zones)):
        for aspect in aspects_on(viewer, holder):
            yield Document(Kind.TABLE, aspect.text, (), ("aspect", aspect.id), aspect.notes)
    for zone in zones:
        home: Home | None = ("zone", zone.id) if is_keeper else None
        yield Document(Kind.TABLE, zone.name, (), home, zone.notes if is_keeper else "")
    for track in track_views(viewer):
        yield Document(Kind.TABLE, track.name, (), ("track", track.id) if is_keeper else None, track.notes)
