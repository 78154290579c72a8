"""The name of the present scene, and what the Keeper writes of it at the table."""

from foc.prose.mends import without_mends
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context


class NotesPanel(Context, frozen=True, kw_only=True):
    template = "scenes/notes.html"
    id: str
    name: str  # as the players know it
    notes: str


def notes_panel(visit: KeeperVisit) -> NotesPanel:
    scene = visit.state.scene
    return NotesPanel(id=scene.id, name=scene.name or "", notes=without_mends(scene.notes))
