"""The Scenario page, which is whichever step its source has come to."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from foc.campaign.state import State
from foc.campaign.things import KeptChapter
from foc.documents.model import Section
from foc.rules import Refusal
from foc.rules.names import fold
from foc.scenarios.accepting import chapter_read_from
from foc.scenarios.reading import Contents, Read
from foc.web.live.jobs import Underway
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Later

from .desk import Desk, address
from .review import review_page


class Known(Struct, frozen=True, kw_only=True):
    """A file that this campaign has been given."""

    hash: str
    file: str
    address: str
    chapters: list[str]


class Intake(Context, frozen=True, kw_only=True):
    template = "scenario/intake.html"
    known: list[Known]
    file: str = ""  # that could not be read
    fault: str = ""
    is_kept: bool = False
    book: str = ""  # the address of its contents


class Waiting(Context, frozen=True, kw_only=True):
    template = "scenario/waiting.html"
    name: str
    done: int
    total: int


class Line(Struct, frozen=True, kw_only=True):
    title: str
    first: int
    last: int
    pages: str
    is_in: bool
    is_begun: bool
    parts: "list[Line]"


class Book(Context, frozen=True, kw_only=True):
    template = "scenario/book.html"
    file: str
    pages: int
    lines: list[Line]
    others: list[tuple[str, str]]  # the titles and addresses of chapters made of pages that no line has


def scenario_page(visit: KeeperVisit) -> Context | Later:
    desk, state = Desk(visit), visit.state
    if not desk.hash:
        return Intake(known=_known(desk, state))
    reading = desk.reading or desk.read(desk.review)  # as after a restart
    match step := reading.state:
        case Underway():
            return Waiting(name=desk.review.title or reading.file, done=step.done, total=step.total)
        case Refusal():
            return Intake(
                known=_known(desk, state),
                file=reading.file,
                fault=step.say_untyped(visit.translate),
                is_kept=desk.is_kept,
                book=address(desk.hash) if desk.pages and desk.is_kept else "",
            )
        case Contents():
            return _book(desk, state, step)
        case Read():
            return partial(review_page, desk.draft(), state, visit.query.get("list", ""))


def _known(desk: Desk, state: State) -> list[Known]:
    def titles(hash: str) -> list[str]:
        return [one.title for one in state.all(KeptChapter) if one.source and one.source.hash == hash]

    files = {one.hash: one.file for one in desk.known}
    return [Known(hash=hash, file=file, address=address(hash), chapters=titles(hash)) for hash, file in files.items()]


def _book(desk: Desk, state: State, contents: Contents) -> Book:
    begun = {one.pages for one in desk.known if one.hash == desk.hash and one.edits}
    read = ((one, one.source) for one in state.all(KeptChapter) if one.source)
    editions = {fold(one.key or one.title) for one, source in read if source.pages and source.hash != desk.hash}
    listed: set[str] = set()

    def lines(headings: Sequence[Section]) -> list[Line]:
        listed.update(one.pages for one in headings)
        return [
            Line(
                title=one.title,
                first=one.first,
                last=one.last,
                pages=one.pages,
                is_in=bool(chapter_read_from(state, desk.hash, one.pages)) or fold(one.title) in editions,
                is_begun=one.pages in begun,
                parts=lines(one.parts) if headings is contents.chapters else [],
            )
            for one in headings
        ]

    return Book(
        file=desk.review.file,
        pages=contents.pages,
        lines=lines(contents.chapters),
        others=[
            (one.title, address(desk.hash, one.source.pages))
            for one in state.all(KeptChapter)
            if one.source and one.source.hash == desk.hash and one.source.pages not in ("", *listed)
        ],
    )
