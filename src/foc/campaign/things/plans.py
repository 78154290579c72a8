"""A picture on which a scene's zones are marked."""

from foc.rules.boxes import Box

from .placed import Id, Placed


class Plan(Placed, frozen=True, kw_only=True, tag="plan"):
    """Its parent is the scene, or the prepared scene that this plays, and its child the picture. It is the Keeper's."""

    rooms: dict[Id, Box] = {}  # of zones that were made at the table; a prepared zone has its own box
