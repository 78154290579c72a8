"""One roll each, for the whole party."""

from foc.campaign.views.shapes import Card
from foc.rules import Skill
from foc.web.live.visit import KeeperVisit
from foc.web.render.context import Context
from foc.web.render.lookups import party

from ..parts.choices import all_skills


class Everyone(Context, frozen=True, kw_only=True):
    template = "keeper/everyone.html"
    skills: list[str]
    party: list[Card]


def everyone_panel(visit: KeeperVisit) -> Everyone:
    skills = [name for name in all_skills(visit.house) if name != Skill.EDUCATION]  # which is rolled by its fields
    return Everyone(skills=skills, party=party(visit.view))
