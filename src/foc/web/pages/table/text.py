"""What the Keeper reads: the text of a prepared scene or, where there is none, what to do next."""

from msgspec import Struct

from foc.campaign.things import KeptChapter, KeptScene
from foc.campaign.views.shapes import AspectView, HorrorView, SceneView
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import by_id, keepers

from ..parts.cues import Paragraph, paragraphs
from ..parts.props import Listed, outline_of, props_of
from .scene import keepable, next_scene


class Fright(Struct, frozen=True, kw_only=True):
    prop: Listed
    paragraphs: list[Paragraph]
    waiting: HorrorView | None  # while it is in the tray


class SceneText(Context, frozen=True, kw_only=True):
    template = "table/text.html"
    id: str
    plot: str | None  # the chapter's id, in its first scene, if it has notes
    is_first_evening: bool
    in_session: bool
    paragraphs: list[Paragraph]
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
    staged: str | None
    in_scene: bool
    keepable: list[AspectView]
    paragraphs: list[Paragraph]
    props: list[Listed]
    fetchable: set[str]
    has_npcs: bool


def text(visit: KeeperVisit) -> SceneText | Interlude:
    view, state, keeper = visit.view, visit.state, keepers(visit.view)
    if (scene := state.find(KeptScene, keeper.staged)) is None:
        return _interlude(visit)
    waiting = {horror.id: horror for horror in keeper.horrors}
    opens = outline_of(view, scene.id).scenes[0].id == scene.id and state.get(KeptChapter, scene.parent).notes
    return SceneText(
        id=scene.id,
        plot=scene.parent if opens else None,
        is_first_evening=view.session == 1,
        in_session=view.in_session,
        paragraphs=paragraphs(scene.notes),
        frights=[
            Fright(prop=prop, paragraphs=paragraphs(prop.notes), waiting=waiting.get(prop.made or ""))
            for prop in props_of(state, scene)
            if prop.kind in ("horror", "shock")
        ],
    )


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
        staged=keeper.staged,
        in_scene=visit.view.scene is not None,
        keepable=keepable(visit.view),
        paragraphs=paragraphs(scene.notes),
        props=props,
        fetchable={prop.id for prop in props if prop.made is None or prop.made in (*keeper.offstage, *keeper.put_away)},
        has_npcs=bool(scene.npcs),
    )
