"""People and places, as a form lists them."""

from collections.abc import Iterable

from foc.campaign.things import Person
from foc.campaign.views.shapes import Card, View
from foc.web.live.visit import Visit
from foc.web.render.context import Gone
from foc.web.render.lookups import card, on_stage, played

from ...parts.choices import Named, named


def others(view: View, who: str) -> list[Card]:
    return [one for one in on_stage(view) if one.id != who]


def open_zones(view: View) -> list[Named]:
    return named(zone for zone in view.zones if not zone.hidden)


def targets(view: View, who: str, people: Iterable[Card]) -> list[Named]:
    """Each with their zone, if it is another than the actor's."""
    elsewhere = {zone.id: zone.name for zone in view.zones if zone.id != card(view, who).zone}
    return [
        Named(one.id, f"{one.name} · {elsewhere[one.zone]}" if one.zone in elsewhere else one.name) for one in people
    ]


def peopled_zones(view: View) -> list[Named]:
    return [zone for zone in open_zones(view) if any(one.zone == zone.id for one in on_stage(view))]


def roller(visit: Visit, who: str) -> Person:
    """The sheet of one whom this seat acts for."""
    if (person := visit.person(played(visit.view, who).id)) is None:
        raise Gone(who)
    return person
