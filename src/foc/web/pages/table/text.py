"""What the Keeper reads: the text of a prepared scene or, where there is none, what to do next."""

from msgspec import Struct

from foc.campaign.notes import frights, noted
from foc.campaign.progress import shown_name
from foc.campaign.things import KeptChapter, KeptScene
from foc.campaign.views.shapes import AspectView, Card, HorrorView, SceneView
from foc.content import compendium
from foc.prose.horrors import is_from_a_text
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import by_id, keepers, npcs_in_sight

from ..book import page_of
from ..notes.text import Text, playing, shown
from ..parts.props import Listed, outline_of, props_of
from .scene import keepable, next_scene


class Fright(Struct, frozen=True, kw_only=True):
    prop: Listed
    notes: Text
    waiting: HorrorView | None  # while it is in the tray


class SceneText(Context, frozen=True, kw_only=True):
    template = "table/text.html"
    id: str
    plot: str | None  # the chapter's id, if it has notes
    is_first: bool  # of its chapter's scenes
    is_last: bool
    is_first_evening: bool
    in_session: bool
    is_prepared: bool
    page: int  # of the book, if there is one
    secret_name: str  # if the players know it by another
    notes: list[Text]  # as prepared, and as written at the table
    frights: list[Fright]


class Interlude(Context, frozen=True, kw_only=True):
    template = "table/interlude.html"
    has_party: bool
    has_played: bool
    in_session: bool
    in_scene: bool
    next: SceneView | None
    chapters: int
    finished: str | None  # the id of the chapter that is played out


class TextTab(Context, frozen=True, kw_only=True):
    template = "table/text_tab.html"


class Prepared(Context, frozen=True, kw_only=True):
    template = "table/prepared.html"
    chapter: str
    scene: SceneView
    page: int
    staged: str | None
    in_scene: bool
    keepable: list[AspectView]
    notes: Text
    props: list[Listed]
    about: dict[str, Text]  # the props' notes
    fetchable: set[str]
    has_npcs: bool
    npcs: list[Card]  # who could come along


def text(visit: KeeperVisit) -> SceneText | Interlude:
    view, state, keeper = visit.view, visit.state, keepers(visit.view)
    scene, sources = state.find(KeptScene, keeper.staged), noted(state)
    if not (scene or sources):
        return _interlude(visit)
    order = [one.id for one in outline_of(view, scene.id).scenes] if scene else []
    return SceneText(
        id=(scene or state.scene).id,
        is_prepared=scene is not None,
        page=page_of(state, scene),
        secret_name=scene.name if scene and scene.name != shown_name(scene) else "",
        plot=scene.parent if scene and state.get(KeptChapter, scene.parent).notes else None,
        is_first=keeper.staged in order[:1],
        is_last=keeper.staged in order[-1:],
        is_first_evening=view.session == 1,
        in_session=view.in_session,
        notes=[playing(state, source) for source in sources],
        frights=_frights(visit, scene) if scene else [],
    )


def _frights(visit: KeeperVisit, scene: KeptScene) -> list[Fright]:
    """One that was found in the text is faced from there."""
    state, waiting = visit.state, {horror.id: horror for horror in keepers(visit.view).horrors}
    losses = frights(state, scene, compendium()).values()
    in_the_text = {one.prop.id for one in losses if one.prop and is_from_a_text(one.prop.item)}
    return [
        Fright(prop=prop, notes=shown(state, prop.notes, scene.parent), waiting=waiting.get(prop.made or ""))
        for prop in props_of(state, scene)
        if prop.kind in ("horror", "shock") and prop.id not in in_the_text
    ]


def _interlude(visit: KeeperVisit) -> Interlude:
    view, chapters, following = visit.view, keepers(visit.view).chapters, next_scene(visit)
    played = (chapter.id for chapter in reversed(chapters) if chapter.scenes and not following)
    return Interlude(
        has_party=bool(view.investigators),
        has_played=view.session > 0,
        in_session=view.in_session,
        in_scene=view.scene is not None,
        next=following.next if following else None,
        chapters=len(chapters),
        finished=next(played, None),
    )


def prepared(visit: KeeperVisit, id: str) -> Prepared:
    chapter, keeper = outline_of(visit.view, id), keepers(visit.view)
    scene = visit.state.get(KeptScene, id)
    props = [prop for prop in props_of(visit.state, scene) if prop.kind != "zone"]
    return Prepared(
        chapter=chapter.id,
        scene=by_id(chapter.scenes, id),
        page=page_of(visit.state, scene),
        staged=keeper.staged,
        in_scene=visit.view.scene is not None,
        keepable=keepable(visit.view),
        notes=shown(visit.state, scene.notes, scene.parent),
        props=props,
        about={prop.id: shown(visit.state, prop.notes, scene.parent) for prop in props},
        fetchable={prop.id for prop in props if prop.made is None or prop.made in (*keeper.offstage, *keeper.put_away)},
        npcs=npcs_in_sight(visit.view),
        has_npcs=bool(scene.npcs),
    )
