"""What only the TV draws: the curtain, the place, whom they face, what waits, and the party."""

from markupsafe import Markup

from foc.campaign.views.shapes import AspectView, Card, CompelView, HitView, View
from foc.campaign.views.time_shapes import TrackView
from foc.web.http.addresses import qr_svg
from foc.web.live.visit import Visit
from foc.web.render.context import Context
from foc.web.render.lookups import party

from ..scenes.whereabouts import elsewhere
from .type_sizes import type_sizes


class Interval(Context, frozen=True, kw_only=True):
    template = "tv/interval.html"
    title: str
    join_url: str
    join_code: Markup


class Marquee(Context, frozen=True, kw_only=True):
    template = "tv/marquee.html"
    title: str
    place: str
    date: str
    time: str
    backdrop: str
    type_sizes: tuple[int, int]  # of the left column and the right


class Board(Context, frozen=True, kw_only=True):
    template = "tv/board.html"
    aspects: list[AspectView]
    npcs: list[Card]
    tracks: list[TrackView]


class Waiting(Context, frozen=True, kw_only=True):
    template = "tv/waiting.html"
    compels: list[CompelView]
    hits: list[HitView]


class Company(Context, frozen=True, kw_only=True):
    template = "tv/company.html"
    party: list[Card]
    elsewhere: list[str]
    next: str | None


def interval(visit: Visit) -> Interval | None:
    """In place of everything else: for the join code, behind the Keeper's curtain, or before there is anything."""
    view, url = visit.view, visit.join_url
    laid = (view.scene, party(view), view.aspects, view.zones, view.tracks, view.npcs, view.handouts, view.open)
    if any((*laid, view.conflict, view.contest, view.challenge)) and not (url or view.curtain):
        return None
    return Interval(title=view.title, join_url=url, join_code=Markup(qr_svg(url) if url else ""))


def marquee(view: View) -> Marquee:
    return Marquee(
        title=view.scene or view.title,
        place=view.place,
        date=view.date,
        time=view.time,
        backdrop=view.backdrop,
        type_sizes=type_sizes(view),
    )


def board(view: View) -> Board:
    return Board(aspects=view.aspects, npcs=view.npcs, tracks=view.tracks)


def waiting(view: View) -> Waiting:
    return Waiting(compels=view.compels, hits=view.hits)


def company(view: View) -> Company:
    return Company(party=party(view), elsewhere=elsewhere(view), next=view.conflict.next if view.conflict else None)
