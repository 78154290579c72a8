"""What is seldom done to an open roll: splitting it, and the Keeper's rulings on it."""

from foc.campaign.views.shapes import RollView, SideView
from foc.web.live.visit import Visit
from foc.web.render.context import Context, Gone, SeatContext
from foc.web.render.lookups import by_id, on_stage, party, rolls

from ...parts.choices import Named, named


class AdjustPanel(Context, frozen=True, kw_only=True):
    template = "action/panels/adjust.html"
    roll: RollView
    rollers: list[Named]
    thrown: list[SideView]
    party: list[Named]
    bystanders: list[Named]


def adjust_panel(visit: Visit, *, id: str) -> AdjustPanel:
    view, roll = visit.view, by_id(rolls(visit.view), id)
    if not SeatContext.of(view).plays(roll.actor.who):
        raise Gone(id)
    sides = (roll.actor, *roll.opposition)
    return AdjustPanel(
        roll=roll,
        rollers=[Named(side.who, side.name) for side in sides if side.who],
        thrown=[side for side in sides if side.dice is not None],
        party=named(party(view)),
        bystanders=named(card for card in on_stage(view) if all(side.who != card.id for side in sides)),
    )
