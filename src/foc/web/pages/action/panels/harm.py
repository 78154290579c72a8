"""Dealing a hit or a horror, every way to pay for one, and the insanity of not paying."""

from foc.campaign.clerk.witnesses import usual_witnesses
from foc.campaign.things import Horror
from foc.campaign.views.shapes import HitView, HorrorView, RollView, Way
from foc.rules.harm import replaceable_by_extreme
from foc.rules.tracks import Severity
from foc.web.live.visit import KeeperVisit, Visit
from foc.web.render.context import Context, Gone, SeatContext
from foc.web.render.lookups import by_id, card, keepers, party, played, rolls

from ...notes.text import Text, on_a_card
from ...parts.choices import Named, named
from ..cards import may_pay
from ..dues import Due, due
from .names import others, roller


class PayPanel(Context, frozen=True, kw_only=True):
    template = "action/panels/pay.html"
    source: HitView | RollView
    due: Due
    lean: list[Way]
    spare: list[Way]
    extreme: list[Way]
    replaceable: list[Named]
    has_blank: bool  # for an extreme consequence to fill


def pay_panel(visit: Visit, *, id: str, who: str) -> PayPanel:
    view, victim = visit.view, played(visit.view, who)
    sources: list[HitView | RollView] = [*view.hits, *rolls(view)]
    source = by_id(sources, id)
    if isinstance(source, RollView) and not may_pay(SeatContext.of(view), source, who):
        raise Gone(id)
    price = by_id(source.prices if isinstance(source, RollView) else [source], who, "who")
    ways = price.ways or []
    usual = [way for way in ways if Severity.EXTREME not in way.slots]
    replaceable = replaceable_by_extreme(roller(visit, who))
    return PayPanel(
        source=source,
        due=due(id, price, payable=True),
        lean=[way for way in usual if way.lean],
        spare=[way for way in usual if not way.lean],
        extreme=[way for way in ways if way.lean and way not in usual],
        replaceable=named(one for one in victim.aspects if one.text in replaceable and not one.severity),
        has_blank="" in replaceable,
    )


class HitPanel(Context, frozen=True, kw_only=True):
    template = "action/panels/hit.html"
    who: Named
    tracks: list[str]
    others: list[Named]


def hit_panel(visit: KeeperVisit, *, who: str) -> HitPanel:
    victim = played(visit.view, who)
    return HitPanel(who=Named(who, victim.name), tracks=list(victim.stress), others=named(others(visit.view, who)))


class HorrorPanel(Context, frozen=True, kw_only=True):
    template = "action/panels/horror.html"
    prepared: HorrorView | None
    notes: Text
    shock: bool
    party: list[Named]
    witnesses: list[str]


def horror_panel(visit: KeeperVisit, *, id: str = "", shock: str = "") -> HorrorPanel:
    prepared = by_id(keepers(visit.view).horrors, id) if id else None
    return HorrorPanel(
        prepared=prepared,
        notes=on_a_card(visit.state, prepared.notes, shock=prepared.shock) if prepared else Text(),
        shock=prepared.shock if prepared else bool(shock),
        party=named(party(visit.view)),
        witnesses=[person.id for person in usual_witnesses(visit.state, visit.state.find(Horror, id))],
    )


class InsanePanel(Context, frozen=True, kw_only=True):
    template = "action/panels/insane.html"
    who: Named
    hit: str | None  # or the roll that will deal it


def insane_panel(visit: KeeperVisit, *, who: str, id: str = "") -> InsanePanel:
    sources: list[HitView | RollView] = [*visit.view.hits, *rolls(visit.view)]
    return InsanePanel(who=Named(who, card(visit.view, who).name), hit=by_id(sources, id).id if id else None)
