"""The aspects that one side of an open roll could invoke."""

from foc.campaign.views.shapes import RollView, SideView
from foc.odds.open_rolls import invoke_advice
from foc.web.live.visit import Visit
from foc.web.render.context import Context, Gone, SeatContext
from foc.web.render.lookups import by_id, rolls


class InvokePanel(Context, frozen=True, kw_only=True):
    template = "action/panels/invoke.html"
    roll: RollView
    side: SideView
    sides: list[SideView]  # all that this seat could invoke for
    advice: str
    bearers: dict[str, str]  # of the aspects that are on other investigators


def invoke_panel(visit: Visit, *, id: str, who: str | None = None) -> InvokePanel:
    """With no `who`, it is for the passive opposition."""
    seat, roll = SeatContext.of(visit.view), by_id(rolls(visit.view), id)
    sides = [one for one in (roll.actor, *roll.opposition) if one.offers and one.offers.invokes and seat.plays(one.who)]
    side = by_id(sides, who, "who")
    if side.waiting:
        raise Gone(id)
    advice = invoke_advice(roll, side)
    company = [card for card in visit.view.investigators if card.id != who]
    return InvokePanel(
        roll=roll,
        side=side,
        sides=[one for one in sides if not one.waiting],
        advice=advice.say(visit.translate) if advice else "",
        bearers={aspect.id: card.name for card in company for aspect in card.aspects},
    )
