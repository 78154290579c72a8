"""The form that writes a revelation, or rewrites one."""

from foc.campaign.things import Handout, Id, Item, KeptChapter, Revelation
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context, Gone

from ..parts.choices import Named
from .pointers import choices


class RevelationPanel(Context, frozen=True, kw_only=True):
    template = "clues/revelation.html"
    chapter: Id
    revelation: Revelation  # without an id, it is new
    ways: list[Named]
    chosen: list[Id]


def revelation_panel(visit: KeeperVisit, *, chapter: str = "", id: str = "") -> RevelationPanel:
    state = visit.state
    revelation = state.find(Revelation, id) if id else Revelation(name="", parent=chapter)
    if not revelation or not (kept := state.find(KeptChapter, revelation.parent)):
        raise Gone(id or chapter)
    return RevelationPanel(
        chapter=kept.id,
        revelation=revelation,
        ways=choices(one for one in map(state.things.get, kept.cast) if isinstance(one, Item | Handout)),
        chosen=[way for way, member in kept.cast.items() if id in member.points_to],
    )
