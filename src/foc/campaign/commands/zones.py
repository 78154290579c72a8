"""Zones"""

import re
from collections.abc import Sequence
from typing import Annotated

from ..events import event
from ..language.references import ZoneName
from ..language.values import read_name
from ..language.verbs import Kind, Span, verb
from ..table import Table
from ..things import Zone

ADDED = event("zone.added", "New zone: {zone}.")
REMOVED = event("zone.removed", "The zone {zone} is gone.")

_COMMA = re.compile(r",(?![^(]*\))")  # but not the one in `(hidden, Notice 2)`

Names = Annotated[list[str], Kind(lambda text, _: _COMMA.split(read_name(text)), span=Span.TEXT)]


@verb("zone add", "zones", examples=["zone add Yard, Porch, Cellar (hidden)", "zone add Roof --beside Loft"])
def add_zones(table: Table, names: Sequence[Names], *, beside: Sequence[ZoneName] = (), apart: bool = False) -> None:
    """Add zones. Each borders on the one before it, unless you say what it is --beside, or that it lies --apart."""
    last = [] if apart else [zone for zone in table.all(Zone) if not zone.hidden][-1:]
    borders = tuple(zone.id for zone in beside or last)
    for name in filter(None, (name.strip() for listed in names for name in listed)):
        zone = table.add(Zone(name=name, borders=borders))
        table.say(ADDED, zone=zone)
        if table.secret or not zone.hidden:  # a secret room is no link between open ones
            borders = (zone.id,)


@verb("zone remove", examples=["zone remove Loft"])
def remove_zone(table: Table, zone: ZoneName) -> None:
    """Take away a zone, with the aspects on it."""
    table.say(REMOVED, zone=zone)
    table.drop(zone)
