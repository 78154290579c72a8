"""The shared screen, which any seat can also mirror."""

from foc.web.live.visit import Visit
from foc.web.render.context import Regions

from ..alerts import alerts
from ..journey import lately
from ..plan import seen
from ..site import Assets, Page
from .in_hand import cue, outcome, rolls, struggle, waiting
from .over import curtain, over, showing
from .people import company, others
from .setting import aspects, backdrop, marquee, zones

# Those of frame.html.
_EMPTY: Regions = dict.fromkeys(
    (
        *("curtain", "backdrop", "marquee", "over", "cue", "plan"),
        *("journey", "others", "aspects", "zones", "waiting", "rolls", "struggle", "outcome", "company"),
    )
)


def around(visit: Visit) -> Regions:
    return {"alerts": alerts(visit)}


def _screen(visit: Visit) -> Regions:
    view = visit.view
    if drawn := curtain(visit):
        return {**_EMPTY, "curtain": drawn}
    if shown := over(visit):
        behind = {"backdrop": backdrop(view), "marquee": marquee(view)} if showing(view) == "handout" else {}
        return {**_EMPTY, **behind, "over": shown, "cue": cue(view)}
    return {
        **_EMPTY,
        "backdrop": backdrop(view, dimmed=visit.plan is not None),
        "marquee": marquee(view, dimmed=visit.plan is not None),
        "journey": lately(visit) if marquee(view).mood == "interval" else None,
        "others": others(view),
        "aspects": aspects(view),
        "plan": seen(visit),
        "zones": zones(view, visit.plan.zones if visit.plan else ()),
        "waiting": waiting(view),
        "rolls": rolls(view),
        "struggle": struggle(view),
        "outcome": outcome(visit),
        "company": company(view),
    }


ASSETS = Assets(
    styles=["pictures", "props", "pinboard", "recap", "route", "screen", "plan"], scripts=["live", "plan", "screen"]
)
PAGE = Page[Visit](_screen)
