"""The scenes that the party, or some of it, can go to: those yet to be played, and those that were left."""

from textwrap import shorten

from msgspec import Struct

from foc.campaign.state import State
from foc.campaign.things import Aspect, KeptChapter, KeptScene, Scene, Zone
from foc.campaign.views.shapes import View
from foc.prose.mends import without_mends
from foc.rules.names import fold
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import keepers, npcs_in_sight, party

from ..parts.choices import Named, named
from ..parts.pagination import Paged, paged

_ROWS = 8
_GIST = 60  # characters


class Destination(Struct, frozen=True, kw_only=True):
    id: str  # of the prepared scene, if it is one
    name: str
    place: str
    is_prepared: bool
    chapter: str = ""


class Travellers(Struct, frozen=True, kw_only=True):
    party: list[Named]
    npcs: list[Named]


class ScenesPanel(Context, frozen=True, kw_only=True):
    template = "scenes/destinations.html"
    splits: bool
    words: str
    scenes: Paged[Destination]
    travellers: Travellers


def scenes_panel(visit: KeeperVisit, *, to: str = "", words: str = "", page: str = "") -> ScenesPanel:
    """For going back or, `to` split, for that."""
    splits = to == "split"
    scenes = [*(upcoming(visit.view) if splits else ()), *_left(visit)]
    found = [one for one in scenes if _fits(one, words)]
    return ScenesPanel(splits=splits, words=words, scenes=paged(found, _ROWS, page), travellers=travellers(visit.view))


def travellers(view: View) -> Travellers:
    return Travellers(party=named(party(view)), npcs=named(npcs_in_sight(view)))


def upcoming(view: View) -> list[Destination]:
    return [Destination(id=one.id, name=one.name, place=one.place, is_prepared=True) for one in keepers(view).upcoming]


def _left(visit: KeeperVisit) -> list[Destination]:
    """The latest first."""
    state, found = visit.state, []
    for scene in sorted((one for one in state.all(Scene) if one.begun and not one.running), key=lambda one: -one.begun):
        if kept := state.find(KeptScene, scene.prepared):
            chapter = state.get(KeptChapter, kept.parent).title
            found.append(Destination(id=kept.id, name=kept.name, place=scene.place, is_prepared=True, chapter=chapter))
        elif scene.name:
            found.append(Destination(id=scene.id, name=scene.name, place=scene.place, is_prepared=False))
        elif gist := _gist(state, scene):
            found.append(Destination(id=scene.id, name=gist, place=scene.place, is_prepared=False))
    return found


def _gist(state: State, scene: Scene) -> str:
    """One without a name is known by who and what stayed in it, or by its notes."""
    there = state.focused_on(scene.id)
    names = [one.name for one in there.company()] + [one.name for one in there.all(Zone)]
    names += [one.text for one in there.all(Aspect)]
    return shorten(", ".join(filter(None, names)) or without_mends(scene.notes), _GIST, placeholder="…")


def _fits(scene: Destination, words: str) -> bool:
    return all(word in fold(f"{scene.name} {scene.place} {scene.chapter}") for word in fold(words).split())
