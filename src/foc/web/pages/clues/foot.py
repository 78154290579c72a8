"""At the foot of a casebook's page: a player shares a clue, and the Keeper reads what it points to."""

from foc.campaign.casebook.shapes import Page
from foc.campaign.cast import chapters_with
from foc.campaign.things import Id, KeptScene, Revelation
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context

from .knowledge import Knowledge, knowledge


class Sharing(Context, frozen=True, kw_only=True):
    template = "clues/sharing.html"
    id: Id
    known: Knowledge


class Leads(Context, frozen=True, kw_only=True):
    template = "clues/leads.html"
    goals: list[Revelation | KeptScene]


def clue_foot(visit: Visit, page: Page) -> Sharing | Leads | None:
    if isinstance(visit, KeeperVisit):
        ids = (id for chapter in chapters_with(visit.state, page.id) for id in chapter.cast[page.id].points_to)
        goals = [one for one in map(visit.state.things.get, ids) if isinstance(one, Revelation | KeptScene)]
        return Leads(goals=goals) if goals else None
    if page.item and page.item.kind == "clue" and (known := knowledge(visit, page.item)).hearers:
        return Sharing(id=page.id, known=known)
    return None
