"""The board in a casebook: its cards, one question, and the two ways to pin."""

from collections.abc import Iterable

from msgspec import Struct

from foc.campaign.board import board, pin_on
from foc.campaign.casebook.book import Casebook
from foc.campaign.casebook.shapes import Page
from foc.campaign.pinning import as_known, pinnable, pinning_seats, reading_seat, unshared_clue
from foc.campaign.search.words import found_among, required, sought_in, terms_in
from foc.campaign.seats import Seat
from foc.campaign.things import Id, Pin, Question
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context, Gone

from ..parts.pagination import Paged, paged

_KINDS = ("clue", "person", "handout", "place", "thing")
_ON_A_PAGE = 12


class Offer(Struct, frozen=True):
    pin: Pin
    shares: bool  # it is a clue that only some know


class Cards(Context, frozen=True, kw_only=True):
    template = "board/board.html"
    of_answered: bool
    questions: Paged[Question]
    others: int  # the answered beside the open, or the other way round
    writers: dict[Id, str]  # for whom the Keeper can write
    on_screen: bool


class OneQuestion(Context, frozen=True, kw_only=True):
    template = "board/question.html"
    question: Question | None  # none: it has been taken down
    known: set[Id]  # the pins that this seat has a page for


class Offers(Context, frozen=True, kw_only=True):
    template = "board/pins.html"
    question: Question
    kinds: list[str]
    kind: str  # none: those of any kind whose names have the words
    words: str
    offers: Paged[Offer]


class Foot(Context, frozen=True, kw_only=True):
    template = "board/foot.html"
    offer: Offer
    pinned_to: list[Question]
    questions: list[Question]  # those that are open and do not have it, the latest first


class Line(Context, frozen=True, kw_only=True):
    template = "board/line.html"
    open: int


def cards(visit: Visit, *, answered: str = "", page: str = "") -> Cards:
    now = board(visit.sight)
    asked, others = (now.answered, now.open) if answered else (now.open, now.answered)
    questions = paged(_as_read(visit, asked), _ON_A_PAGE, page)
    writers = {card.id: card.name for card in visit.view.investigators if visit.seat.is_keeper}
    return Cards(
        of_answered=bool(answered),
        questions=questions,
        others=len(others),
        writers=writers,
        on_screen=visit.seat.is_keeper and visit.view.showing == "board",
    )


def question(visit: Visit, *, id: str) -> OneQuestion:
    if not (found := visit.sight.find(Question, id)):
        return OneQuestion(question=None, known=set())
    known = {pin.page for pin in found.pins if visit.casebook.link(pin.page)}
    return OneQuestion(question=_as_read(visit, [found])[0], known=known)


def offers(visit: Visit, *, id: str, kind: str = "", words: str = "", page: str = "") -> Offers:
    sight = visit.sight
    if not (found := sight.find(Question, id)):
        raise Gone(id)
    pins = list(_pinnable(visit).values())[::-1]
    kinds = [one for one in _KINDS if any(pin.kind == one for pin in pins)]
    if sought := required(sought_in(words)):
        kind, pins = "", [pin for pin in pins if found_among(terms_in(pin.name), sought) == set(sought)]
    else:
        kind, words = kind if kind in kinds else next(iter(kinds), ""), ""
        pins = [pin for pin in pins if pin.kind == kind]
    offered = [Offer(pin, bool(unshared_clue(sight, pin))) for pin in pins]
    return Offers(question=found, kinds=kinds, kind=kind, words=words, offers=paged(offered, _ON_A_PAGE, page))


def foot(visit: Visit, page: Page) -> Foot | None:
    if not (pin := _pinnable(visit).get(page.id)):
        return None
    now = board(sight := visit.sight)
    return Foot(
        offer=Offer(pin, bool(unshared_clue(sight, pin))),
        pinned_to=_as_read(visit, now.pinned_to(pin.page)[:_ON_A_PAGE]),
        questions=[one for one in now.open if not pin_on(one, pin.page)],
    )


def line(visit: Visit) -> Line:
    return Line(open=len(board(visit.sight).open))


def _as_read(visit: Visit, questions: Iterable[Question]) -> list[Question]:
    book = _casebook(visit, reading_seat(visit.seat))
    return [as_known(one, book) for one in questions]


def _pinnable(visit: Visit) -> dict[Id, Pin]:
    return pinnable(_casebook(visit, seat) for seat in pinning_seats(visit.sight, visit.seat))


def _casebook(visit: Visit, seat: Seat) -> Casebook:
    return visit.table.casebook(seat, visit.translate) if isinstance(visit, KeeperVisit) else visit.casebook
