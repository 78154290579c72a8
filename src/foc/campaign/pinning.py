"""What a seat can pin to the board, and how it reads what is pinned."""

from collections.abc import Iterable

from msgspec.structs import replace

from .casebook.book import Casebook
from .casebook.shapes import Link
from .clues import is_clue, is_the_partys
from .seats import SCREEN, Seat, player
from .state import State
from .things import Id, Item, Pin, Question


def pinning_seats(state: State, seat: Seat) -> list[Seat]:
    """Whose casebooks a seat pins from. The Keeper's own is full of secrets, so the Keeper uses the players'."""
    return [SCREEN, *(player(one.id) for one in state.investigators())] if seat.is_keeper else [seat]


def reading_seat(seat: Seat) -> Seat:
    """The Keeper reads the board as the TV shows it."""
    return SCREEN if seat.is_keeper else seat


def pinnable(books: Iterable[Casebook]) -> dict[Id, Pin]:
    """Each as the first of the casebooks has it."""
    links: dict[Id, Link] = {}
    for book in books:
        links |= {id: link for id, link in book.links.items() if id not in links}
    return {id: _pin(link) for id, link in links.items()}


def unshared_clue(state: State, pin: Pin) -> Item | None:
    """A clue's name tells it, so to pin one is to share it."""
    clue = state.find(Item, pin.page)
    return clue if clue and is_clue(clue) and not is_the_partys(clue) else None


def as_known(question: Question, book: Casebook) -> Question:
    """A pin takes a new name or face only for a seat that has seen the change."""

    def known(pin: Pin) -> Pin:
        link = book.link(pin.page)
        return _pin(link) if link and pin.name in (link.name, *book.formerly(link.id)) else pin

    return replace(question, pins=tuple(map(known, question.pins)))


def _pin(link: Link) -> Pin:
    """A handout's picture is its contents, and a thing's goes only to its holder."""
    picture = link.picture if link.kind == "person" else ""
    return Pin(page=link.id, kind=link.kind, name=link.name, picture=picture, mob=link.mob)
