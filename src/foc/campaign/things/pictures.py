"""Portraits, backdrops and the pictures of handouts and things."""

from .placed import Placed


class Picture(Placed, frozen=True, kw_only=True, tag="picture"):
    """Its parent is whatever it shows, so it is seen only by a seat that sees that. A portrait can also be `hidden`."""

    digest: str  # under which the campaign's file keeps it
    file: str = ""  # what a chapter's file calls it
