"""Where they are: the picture, the place and hour, the aspects and the zones."""

from collections.abc import Collection

from foc.campaign.things import AspectKind
from foc.campaign.views.shapes import AspectView, View, ZoneView
from foc.campaign.views.time_shapes import TrackView
from foc.web.render.context import Context
from foc.web.render.lookups import party

from ..action.zones import Figure, figures_in
from .over import showing


class Backdrop(Context, frozen=True, kw_only=True):
    template = "tv/backdrop.html"
    picture: str
    mood: str


class Marquee(Context, frozen=True, kw_only=True):
    template = "tv/marquee.html"
    title: str
    place: str
    date: str
    time: str
    mood: str
    is_on_a_picture: bool
    exchange: int | None


class Aspects(Context, frozen=True, kw_only=True):
    template = "tv/aspects.html"
    aspects: list[tuple[str, AspectView]]  # the latest first, each after the investigator whom it is on, if any
    tracks: list[TrackView]


class Zones(Context, frozen=True, kw_only=True):
    template = "tv/zones.html"
    zones: list[tuple[ZoneView, list[Figure] | None]]  # none for a room, whose people stand on the plan
    mood: str


def _mood(view: View) -> str:
    """Something is in hand (`action`), or they talk, or they are between scenes (`interval`)."""
    in_hand = (view.open, view.hits, view.compels, view.conflict, view.contest, view.challenge)
    if any(in_hand) or showing(view) != "scene":
        return "action"
    return "talk" if view.scene is not None or view.npcs or view.zones else "interval"


def backdrop(view: View, *, dimmed: bool = False) -> Backdrop:
    """A plan takes the stage as action does."""
    return Backdrop(picture=view.backdrop, mood="action" if dimmed else _mood(view))


def marquee(view: View, *, dimmed: bool = False) -> Marquee:
    return Marquee(
        title=view.scene or view.title,
        place=view.place,
        date=view.date,
        time=view.time,
        mood="action" if dimmed else _mood(view),
        is_on_a_picture=bool(view.backdrop),
        exchange=view.conflict.exchange if view.conflict and not view.conflict.over else None,
    )


def aspects(view: View) -> Aspects | None:
    """Of an investigator's, only what play has put there or anyone may invoke for free."""
    borne = [
        (card.name, one)
        for card in party(view)
        for one in card.aspects
        if one.free_invokes or one.kind is AspectKind.SITUATION
    ]
    found = [*(("", one) for one in reversed(view.aspects)), *borne]
    return Aspects(aspects=found, tracks=view.tracks) if found or view.tracks else None


def zones(view: View, on_the_plan: Collection[str]) -> Zones | None:
    """Of a room, the plan shows all but its aspects."""
    listed = (zone for zone in view.zones if zone.aspects or zone.id not in on_the_plan)
    found = [(zone, None if zone.id in on_the_plan else figures_in(zone, view)) for zone in listed]
    return Zones(zones=found, mood=_mood(view)) if found else None
