"""One aspect: to word, compel, invoke or treat, and its free invokes."""

from msgspec import Struct

from foc.campaign.clerk.revealing import hiding_refusal
from foc.campaign.state import State
from foc.campaign.things import AspectKind
from foc.campaign.views.shapes import AspectView, Invokes, View
from foc.rules.restrictions import boost_refusal
from foc.rules.tracks import Recovery
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context, SeatContext
from foc.web.render.lookups import aspects, by_id, on_stage, party, rolls

from ...notes.text import Text, on_a_card
from ...parts.choices import Named, named


class Chance(Struct, frozen=True):
    """An open roll that the aspect could be invoked on."""

    id: str
    heading: str
    rollers: list[Named]  # whose dice have fallen
    opposed: bool


class AspectPanel(Context, frozen=True, kw_only=True):
    template = "action/panels/aspect.html"
    aspect: AspectView
    notes: Text
    holder: Named | None
    acts: bool  # an insane investigator's player only reads, and words wounds
    may_word: bool
    may_hide: bool
    may_treat: bool
    may_invoke: bool
    compellable: list[Named]  # its holder first
    party: list[Named]
    healers: list[Named]
    chances: list[Chance]
    held: list[Invokes]  # the free invokes that this seat can pass on


def aspect_panel(visit: Visit, *, id: str) -> AspectPanel:
    view, seat = visit.view, SeatContext.of(visit.view)
    aspect = by_id(aspects(view), id)
    holder = next((card for card in (*view.investigators, *view.npcs) if aspect in card.aspects), None)
    held = [one for one in aspect.free_invokes if seat.plays(one.owner)]
    fleeting = boost_refusal(is_boost=aspect.kind is AspectKind.BOOST) is not None
    own_wound = holder is not None and seat.keeps(holder.id) and aspect.severity is not None
    others = [card for card in party(view) if card != holder]
    compellable = [holder, *(others if seat.is_keeper else ())] if holder else others
    return AspectPanel(
        aspect=aspect,
        notes=on_a_card(visit.state, aspect.notes) if isinstance(visit, KeeperVisit) else Text(),
        holder=Named(holder.id, holder.name) if holder else None,
        acts=seat.plays(seat.character),
        may_word=seat.is_keeper or own_wound or (aspect.unnamed and bool(held)),
        may_hide=isinstance(visit, KeeperVisit) and _may_hide(visit.state, id),
        may_treat=holder is not None and aspect.recovery is Recovery.UNTREATED,
        may_invoke=bool(held) or not fleeting,
        compellable=[] if fleeting else named(compellable),
        party=named(party(view)),
        healers=named(on_stage(view)),
        chances=_chances(view),
        held=held,
    )


def _may_hide(state: State, id: str) -> bool:
    aspect = state.aspect(id)
    return aspect is not None and not hiding_refusal(state, aspect)


def _chances(view: View) -> list[Chance]:
    return [
        Chance(
            roll.id,
            roll.heading,
            [Named(side.who, side.name) for side in (roll.actor, *roll.opposition) if side.who and not side.waiting],
            bool(roll.opposition or roll.contest),
        )
        for roll in rolls(view)
    ]
