"""The Scene tab: where they are, what the others are rolling, and who is there."""

from foc.campaign.views.shapes import AspectView, Card
from foc.web.live.visit import Visit
from foc.web.render.context import Context, Regions
from foc.web.render.lookups import party

from .. import action
from ..plan import seen
from ..scenes.whereabouts import elsewhere, is_out_of_earshot
from ..time.regions import tracks
from .sheet import is_rolling


class Setting(Context, frozen=True, kw_only=True):
    template = "phone/setting.html"
    title: str
    place: str
    date: str
    time: str
    elsewhere: list[str]
    out_of_earshot: bool


class SceneAspects(Context, frozen=True, kw_only=True):
    template = "phone/aspects.html"
    aspects: list[AspectView]
    rolling: bool


class Company(Context, frozen=True, kw_only=True):
    template = "phone/company.html"
    npcs: list[Card]
    companions: list[Card]
    rolling: bool


def scene_tab(visit: Visit) -> Regions:
    view, rolling = visit.view, is_rolling(visit.view)
    companions = [card for card in party(view) if card.id != view.character]
    return {
        "main": Setting(
            title=view.scene or view.title,
            place=view.place,
            date=view.date,
            time=view.time,
            elsewhere=elsewhere(view),
            out_of_earshot=is_out_of_earshot(view),
        ),
        "elsewhere": action.decisions(visit, False),
        "struggle": action.struggle(visit),
        "tracks": tracks(view),
        "aspects": SceneAspects(aspects=view.aspects, rolling=rolling),
        "plan": seen(visit),
        "zones": action.zones(visit),
        "more": Company(npcs=view.npcs, companions=companions, rolling=rolling),
    }
