"""Where a casebook is offered."""

from foc.campaign.things import Id
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context


class HomeLine(Context, frozen=True, kw_only=True):
    template = "take_home/line.html"


class Editions(Context, frozen=True, kw_only=True):
    template = "take_home/editions.html"
    investigators: list[tuple[Id, str, bool]]  # with whether they are dead


def home_line(visit: Visit) -> HomeLine:
    return HomeLine()


def editions(visit: KeeperVisit) -> Editions:
    cards = (*visit.view.investigators, *visit.view.archive)
    return Editions(investigators=[(one.id, one.name, one.dead) for one in cards if not (one.npc or one.hidden)])
