"""The shapes of tracks and timed events in a view."""

from msgspec import Struct

from ..things import Id


class TrackView(Struct, frozen=True, kw_only=True):
    id: Id
    name: str
    length: int
    marked: int
    pool: bool  # it started full, and each mark is a point spent
    filled: int  # the marks, or what is left of a pool
    # The Keeper's:
    hidden: bool = False
    notes: str = ""


class EventView(Struct, frozen=True, kw_only=True):
    id: Id
    name: str
    when: str  # as it was set
    falls: str  # its next date and hour, if they are known
    due: int  # how often it has fallen and not been done: 0 while it is to come
    notes: str
