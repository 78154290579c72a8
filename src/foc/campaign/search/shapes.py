"""What goes into a seat's index, and what comes out."""

from collections.abc import Callable
from enum import StrEnum
from typing import Literal

from msgspec import Struct

from foc.rules.words import Phrase

from .words import Quote


class Kind(StrEnum):
    """In the order in which they are shown."""

    PERSON = "people"
    PLACE = "places"
    CLUE = "clues"
    THING = "things"
    HANDOUT = "handouts"
    SCENE = "scenes"
    BOARD = "board"
    NOTE = "notes"
    PASSED = "passed"
    DEBT = "debts"
    TABLE = "table"
    LOG = "log"


HEADINGS = {
    Kind.PERSON: Phrase("People"),
    Kind.PLACE: Phrase("Places"),
    Kind.CLUE: Phrase("Clues"),
    Kind.THING: Phrase("Things"),
    Kind.HANDOUT: Phrase("Handouts"),
    Kind.SCENE: Phrase("Chapters and scenes"),
    Kind.BOARD: Phrase("The board"),
    Kind.NOTE: Phrase("Notes"),
    Kind.PASSED: Phrase("Passed notes"),
    Kind.DEBT: Phrase("Debts"),
    Kind.TABLE: Phrase("On the table"),
    Kind.LOG: Phrase("The log"),
}

Sort = Literal["page", "chapter", "scene", "question", "thread", "aspect", "zone", "horror", "track", "event", "entry"]
Home = tuple[Sort, str]  # where something can be read in full, and its id or number there


class Document(Struct, frozen=True, gc=False):
    """It is indexed anew whenever it differs."""

    kind: Kind
    name: str
    texts: tuple[str, ...]
    home: Home | None = None
    markdown: str = ""  # such as the Keeper's notes. It is parsed only to be quoted
    within: str = ""  # shown beside it, and not searched
    entry: int = 0  # of the log; it tells like lines apart and orders them, and is in no result


class Query(Struct, frozen=True):
    words: str
    kind: Kind | None = None  # none: the best few of each
    page: int = 1


class Finding(Struct, frozen=True):
    title: Quote
    quotes: list[Quote]
    home: Home | None
    within: str
    is_cut: bool  # the quotes are not all that it says


class Group(Struct, frozen=True):
    kind: Kind
    findings: list[Finding]
    total: int
    page: int
    more: int  # after this page


class Results(Struct, frozen=True):
    groups: list[Group]
    corrected: str = ""  # the words that were sought, if the typed ones had a slip


Search = Callable[[Query], Results]
