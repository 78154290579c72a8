"""At the foot of a page of the Keeper's casebook: what its subject points to."""

from foc.campaign.casebook.shapes import Page
from foc.campaign.cast import chapters_with
from foc.campaign.things import KeptScene, Revelation
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context


class Leads(Context, frozen=True, kw_only=True):
    template = "clues/leads.html"
    goals: list[Revelation | KeptScene]


def leads(visit: Visit, page: Page) -> Leads | None:
    if not isinstance(visit, KeeperVisit):
        return None
    ids = (id for chapter in chapters_with(visit.state, page.id) for id in chapter.cast[page.id].points_to)
    goals = [one for one in map(visit.state.things.get, ids) if isinstance(one, Revelation | KeptScene)]
    return Leads(goals=goals) if goals else None
