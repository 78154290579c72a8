"""The Prepare page: one chapter's outline, and the one part of it that is being written."""

from itertools import groupby
from urllib.parse import urlencode

from msgspec import Struct

from foc.campaign.chapters import in_no_scene, pictured_in
from foc.campaign.pictures import digest_of
from foc.campaign.plans import plan_digest
from foc.campaign.revelations import Goal, goals_of, ways_of
from foc.campaign.state import State
from foc.campaign.things import Id, KeptChapter, KeptScene
from foc.campaign.views.shapes import ChapterView
from foc.odds.prospects import scene_cast
from foc.prose.mends import without_mends
from foc.rules.chapters import Rest
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import keepers

from ..book import page_of
from ..notes.text import Text, shown
from ..parts.file_names import file_name
from ..parts.props import Listed, props_of
from ..parts.queries import number_in
from ..scenario.desk import address
from .cast_panel import Waiting, row
from .placing import Placing, placing


class Plot(Struct, frozen=True, kw_only=True):
    notes: str
    as_read: Text
    file: str  # the name under which the chapter is downloaded
    review: str  # the address of its source
    in_no_scene: list[tuple[Waiting, Placing]]
    revelations: list[Goal]


class OpenScene(Struct, frozen=True, kw_only=True):
    id: Id
    name: str
    place: str
    notes: str
    as_read: Text
    rest: Rest
    props: list[list[Listed]]  # in the groups within which they can be reordered
    has_foes: bool
    has_plan: bool
    backdrop: str
    page: int  # of the book, if there is one
    shown_as: str | None


class PreparePage(Context, frozen=True, kw_only=True):
    """With no chapter it asks for a new one, and with neither plot nor scene for a new scene."""

    template = "prepare/page.html"
    chapters: int
    chapter: ChapterView | None
    plot: Plot | None
    scene: OpenScene | None
    staged: Id | None
    address: str  # that names what is open, unless the present one does


def prepare_page(visit: KeeperVisit) -> PreparePage:
    """Whatever is open is named by its id, so that no move, and no other window, can put another in its place."""
    keeper, state = keepers(visit.view), visit.state
    where = _settled(keeper.chapters, visit)
    chapter = next((one for one in keeper.chapters if one.id == where.get("chapter")), None)
    scene = state.find(KeptScene, where.get("scene"))
    plot = None
    if chapter and not scene and "new" not in where:
        plot = _plot(state, state.get(KeptChapter, chapter.id))
    return PreparePage(
        chapters=len(keeper.chapters),
        chapter=chapter,
        plot=plot,
        scene=_open_scene(visit, scene) if scene else None,
        staged=keeper.staged,
        address="" if where == visit.query else f"?{urlencode(where)}",
    )


def _settled(chapters: list[ChapterView], visit: KeeperVisit) -> dict[str, str]:
    """`new` is how many chapters or scenes there were, so that the next one opens as soon as it is made."""
    query = visit.query
    new = number_in(query.get("new"))
    if scene := visit.state.find(KeptScene, query.get("scene")):
        return {"chapter": scene.parent or "", "scene": scene.id}
    chapter = next((one for one in chapters if one.id == query.get("chapter")), None)
    if chapter is None:
        found = chapters[-1:] if new is None else chapters[new:]
        return {"chapter": found[0].id} if found else {"new": str(len(chapters))}
    if new is None:
        return {"chapter": chapter.id}
    if new < len(chapter.scenes):
        return {"chapter": chapter.id, "scene": chapter.scenes[new].id}
    return {"chapter": chapter.id, "new": str(len(chapter.scenes))}


def _plot(state: State, chapter: KeptChapter) -> Plot:
    has_pictures = any(digest_of(state, one.id) for one in pictured_in(state, chapter))
    return Plot(
        notes=chapter.notes,
        as_read=shown(state, chapter.notes, chapter.id),
        file=file_name(chapter.title, "zip" if has_pictures else "yaml"),
        review=address(chapter.source.hash, chapter.source.pages) if chapter.source else "",
        revelations=[one for one in goals_of(state, chapter, ways_of(state, chapter)) if not one.is_scene],
        in_no_scene=[(row(thing), placing(state, thing)) for thing in in_no_scene(state, chapter)],
    )


def _open_scene(visit: KeeperVisit, scene: KeptScene) -> OpenScene:
    groups = groupby(props_of(visit.state, scene), key=lambda prop: type(prop.item))
    return OpenScene(
        id=scene.id,
        name=scene.name,
        place=scene.place,
        notes=without_mends(scene.notes),
        as_read=shown(visit.state, scene.notes, scene.parent),
        rest=scene.rest,
        props=[list(group) for _, group in groups],
        backdrop=digest_of(visit.state, scene.id),
        page=page_of(visit.state, scene),
        shown_as=scene.shown_as,
        has_plan=bool(plan_digest(visit.state, scene)),
        has_foes=bool(scene_cast(visit.state, scene)),
    )
