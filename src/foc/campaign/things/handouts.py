"""Papers for the players."""

from foc.rules.handouts import HandoutKind

from .placed import Id, Placed


class Handout(Placed, frozen=True, kw_only=True, tag="handout"):
    """No seat but the Keeper's sees the thing itself: each gets a reading of it."""

    name: str
    kind: HandoutKind = HandoutKind.PLAIN
    text: str = ""
    language: str = ""  # none: all can read it
    fragments_key: str = ""  # chooses the words that a related language makes out; none: its language does
    notes: str = ""  # the Keeper's
    scene: Id | None = None  # in whose tray it waits
    holders: tuple[Id, ...] = ()
    received: dict[Id, int] = {}  # the entry in which each got it, by which their casebook is ordered
    on_screen: bool = False
    page: int = 1  # the one that the TV shows
    waiting: bool = False  # in the cast, and in no tray
    unmet: bool = False  # a chapter wrote it, and nobody has had it yet


class Insertion(Placed, frozen=True, kw_only=True, tag="insertion"):
    """A line in a handout, its parent, that only the bearer of a Psychosis reads."""

    who: Id
    aspect: Id
    text: str
    after: int = 1  # paragraphs
