"""Ids for what is no thing of the state: a place, a note, a line of a recap."""

from zlib import crc32

import msgspec

from foc.rules.names import fold

from ..events import Event, Part
from ..things import Id

_LIKE_ANY_ID = str.maketrans("01", "gh")


def id_from(*parts: object) -> Id:
    """Make it only of what its readers know, and so never of an entry's number. Some are stored for good."""
    return f"{crc32(' '.join(map(str, parts)).encode()):08x}".translate(_LIKE_ANY_ID)


def place_id(name: str) -> Id:
    return id_from("place", fold(name))


def told_id(told: Event | Part) -> Id:
    """Not of its words, which may change."""
    return id_from(told.code, msgspec.json.encode(told.facts, order="sorted").decode())
