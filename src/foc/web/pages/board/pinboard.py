"""The board as the TV draws it: cards and red thread, on a canvas of 1920 by 1080."""

import random
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import zip_longest
from math import hypot
from textwrap import wrap
from typing import NamedTuple

from msgspec import Struct

from foc.campaign.board import board
from foc.campaign.pinning import as_known
from foc.campaign.things import Pin, Question
from foc.web.live.visit import Visit
from foc.web.render.context import Context, Later

from .arranging import MOST_CARDS, Cell, arranged

_LEFT, _TOP, _WIDTH, _HEIGHT = 40, 40, 1840, 980  # of the cork, less a margin
_EASY_TYPE, _LEAST_TYPE = 28, 24  # at three metres; the least only spares a card the loss of words
_MOST_QUESTIONS = 12
_ROOM_FOR_ANSWERED = 24  # cards, beyond which only what is open hangs
_LETTER, _LEADING, _PADDING = 0.5, 1.14, 0.5  # in ems; static/pinboard.css has the last two
_FACE, _CAPTION = 2.6, 0.9  # ems of a card's height


class Card(Struct, frozen=True, kw_only=True):
    kind: str  # `question`, `answered`, or a pin's
    text: str
    answer: str = ""
    face: Pin | None = None  # a person's
    more: int = 0  # pins that found no room


class Hung(Struct, frozen=True, kw_only=True):
    card: Card
    x: int  # of its middle
    y: int
    width: int
    height: int
    type: int
    lines: int  # at most
    tilt: float


class Point(NamedTuple):
    x: int
    y: int


class Thread(Struct, frozen=True):
    start: Point
    sag: Point
    end: Point


class Pinboard(Context, frozen=True, kw_only=True):
    template = "board/pinboard.html"
    cards: list[Hung]
    threads: list[Thread]
    tacks: list[Point]
    more: int  # open questions that found no room


def pinboard(visit: Visit) -> Later:
    now, book = board(visit.sight), visit.casebook
    tonight = [one for one in now.answered if one.answered_in == visit.view.session]
    return partial(laid_out, tuple(as_known(one, book) for one in now.open), tuple(tonight))


@lru_cache(maxsize=4)
def laid_out(open_: tuple[Question, ...], answered: tuple[Question, ...]) -> Pinboard:
    """Both come latest first."""
    questions = open_[:_MOST_QUESTIONS][::-1]
    pins = _pins_that_fit(questions, MOST_CARDS - len(questions))
    place = {page: at for at, page in enumerate(pins, len(questions))}
    ties = [(at, place[pin.page]) for at, one in enumerate(questions) for pin in one.pins if pin.page in place]
    cards = [
        Card(kind="question", text=one.text, more=sum(pin.page not in pins for pin in one.pins)) for one in questions
    ]
    cards += [Card(kind=pin.kind, text=pin.name, face=pin if pin.kind == "person" else None) for pin in pins.values()]
    room = max(0, _ROOM_FOR_ANSWERED - len(cards))
    cards += [Card(kind="answered", text=one.text, answer=one.answer) for one in answered[:room]]
    hung = _all_hung(cards, arranged(len(cards), ties))
    threads = [_thread(hung[a], hung[b]) for a, b in ties]
    loose = (one for at, one in enumerate(hung) if not any(at in tie for tie in ties))
    tacks = [
        *(end for one in threads for end in (one.start, one.end)),
        *(Point(one.x, one.y - one.height // 2) for one in loose),
    ]
    return Pinboard(cards=hung, threads=threads, tacks=list(dict.fromkeys(tacks)), more=len(open_) - len(questions))


def _pins_that_fit(questions: Iterable[Question], room: int) -> dict[str, Pin]:
    """One card for each thing. The questions take turns, each with its latest pin."""
    found: dict[str, Pin] = {}
    for turn in zip_longest(*(one.pins[::-1] for one in questions)):
        for pin in filter(None, turn):
            if len(found) < room:
                found.setdefault(pin.page, pin)
    return found


def _all_hung(cards: list[Card], cells: list[Cell]) -> list[Hung]:
    columns, rows = (1 + max((cell[axis] for cell in cells), default=0) for axis in (0, 1))
    return [_hung(card, cell, _WIDTH / columns, _HEIGHT / rows) for card, cell in zip(cards, cells, strict=True)]


def _hung(card: Card, cell: Cell, across: float, down: float) -> Hung:
    """As large as its words need and its cell allows, and a little askew."""
    is_question = card.kind == "question"
    share, largest = (0.9, 76) if is_question else (0.8, 48)
    width, most_height = min(across * share, 12 * largest), down * (share - 0.04)
    for size in range(max(_EASY_TYPE, min(largest, int(width / (8 if is_question else 9)))), _LEAST_TYPE - 1, -1):
        letters = int((width / size - 2 * _PADDING) / _LETTER)
        rows = [row for text in (card.text, card.answer) for row in wrap(text, letters)]
        around = 2 * _PADDING + _FACE * bool(card.face) + _CAPTION * bool(card.more or card.kind == "answered")
        if size * (around + _LEADING * len(rows)) <= most_height and max(map(len, card.text.split())) <= letters:
            break
    lines = max(1, min(len(rows), int((most_height / size - around) / _LEADING)))
    height = size * (around + _LEADING * lines)
    width = min(width, size * (2 * _PADDING + _LETTER * max(8, 2 + max(map(len, rows)))))
    askew = partial(random.Random(card.text).uniform, -1, 1)
    return Hung(
        card=card,
        x=round(_LEFT + across * (cell[0] + 0.5) + askew() * min(across - width, 120) / 4),
        y=round(_TOP + down * (cell[1] + 0.5) + askew() * min(down - height, 120) / 4),
        width=round(width),
        height=round(height),
        type=size,
        lines=lines,
        tilt=round(askew() * (1.2 if is_question else 2.5), 1),
    )


def _thread(a: Hung, b: Hung) -> Thread:
    start, end = _edge(a, b), _edge(b, a)
    slack = hypot(end.x - start.x, end.y - start.y) / 9
    return Thread(start, Point((start.x + end.x) // 2, round((start.y + end.y) / 2 + slack)), end)


def _edge(card: Hung, towards: Hung) -> Point:
    """A thread is tacked at the edge, so that it never crosses the words."""
    across, down = towards.x - card.x, towards.y - card.y
    scale = max(abs(across) / (card.width / 2 - 2), abs(down) / (card.height / 2 - 2))
    return Point(round(card.x + across / scale), round(card.y + down / scale))
