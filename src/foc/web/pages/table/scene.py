"""The scene that is running: its name, its aspects, and the way to the next."""

from foc.campaign.things import AspectKind
from foc.campaign.views.shapes import AspectView, Card, SceneView, View
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Gone
from foc.web.render.lookups import keepers

from ..parts.props import outline_of
from ..scenes.destinations import Destination, Travellers, travellers, upcoming
from ..scenes.whereabouts import Group, groups, is_out_of_earshot
from ..tv.over import showing

_NEXT = 3  # how many prepared scenes a split is offered at once


class Now(Context, frozen=True, kw_only=True):
    template = "table/now.html"
    scene_id: str | None
    scene: str | None
    date: str
    time: str
    place: str


class Aspects(Context, frozen=True, kw_only=True):
    template = "table/aspects.html"
    aspects: list[AspectView]
    rolling: bool


class NextScene(Context, frozen=True, kw_only=True):
    template = "table/next_scene.html"
    chapter: str
    next: SceneView | None  # none while the last is running


class SessionPanel(Context, frozen=True, kw_only=True):
    template = "table/session.html"
    session: int  # the last
    investigators: list[Card]


class ScenePanel(Context, frozen=True, kw_only=True):
    template = "table/scene.html"
    session: int
    in_session: bool
    scenario: str | None
    in_scene: bool
    scene_id: str | None
    backdrop: str
    on_the_tv: str
    date: str
    time: str
    place: str
    investigators: list[Card]
    keepable: list[AspectView]
    carried: int
    travellers: Travellers
    upcoming: list[Destination]
    others: list[Group]
    out_of_earshot: bool


def now(visit: KeeperVisit) -> Now:
    view = visit.view
    return Now(scene_id=view.scene_id, scene=view.scene, date=view.date, time=view.time, place=view.place)


def aspects(visit: KeeperVisit) -> Aspects:
    return Aspects(aspects=[one for one in visit.view.aspects if not one.hidden], rolling=bool(visit.view.open))


def next_scene(visit: KeeperVisit) -> NextScene | None:
    """None between chapters. Scenes that were passed over do not hold a chapter open."""
    keeper = keepers(visit.view)
    following = next(iter(keeper.upcoming), None)
    if (scene := keeper.staged or (following.id if following else None)) is None:
        return None
    chapter = outline_of(visit.view, scene)
    last = chapter.scenes[-1]
    if last.played and not keeper.staged:
        return None
    return NextScene(chapter=chapter.id, next=None if keeper.staged == last.id else following)


def session_panel(visit: KeeperVisit) -> SessionPanel:
    if visit.view.in_session:
        raise Gone("session")
    return SessionPanel(session=visit.view.session, investigators=visit.view.investigators)


def scene_panel(visit: KeeperVisit) -> ScenePanel:
    view = visit.view
    return ScenePanel(
        session=view.session,
        in_session=view.in_session,
        scenario=view.scenario,
        in_scene=view.scene is not None,
        scene_id=view.scene_id,
        backdrop=view.backdrop,
        on_the_tv=showing(view),
        date=view.date,
        time=view.time,
        place=view.place,
        investigators=[] if view.in_session else view.investigators,
        keepable=keepable(view),
        carried=keepers(view).carried,
        travellers=travellers(view),
        upcoming=upcoming(view)[:_NEXT],
        others=[group for group in groups(view) if not group.is_here],
        out_of_earshot=is_out_of_earshot(view),
    )


def keepable(view: View) -> list[AspectView]:
    """Those that would go with the scene."""
    return [one for one in view.aspects if not one.hidden and one.kind in (AspectKind.SITUATION, AspectKind.BOOST)]
