"""Open rolls, tests and hits, with what each seat could do about them."""

from msgspec.structs import replace

from foc.rules.actions import outcome_of
from foc.rules.fate_points import INVOKE_BONUS
from foc.rules.harm import Payment, open_boxes, ways_to_absorb
from foc.rules.magic import resisting_refusal
from foc.rules.rolls import Cause
from foc.rules.sanity import days_insane
from foc.rules.specialities import weapon_point_refusal
from foc.rules.tracks import Track
from foc.rules.words import Phrase, Translate

from ..clerk.defences import suggested_defences
from ..clerk.hits import payment_parts
from ..clerk.margins import Threat, may_buy_off, may_trade, pairings, threats
from ..clerk.points import owner_of
from ..clerk.rolls import invoking_refusal
from ..clerk.standings import how_it_stands, rivals_of
from ..clerk.stunts import on_offer
from ..clerk.telling import doing, test_name
from ..events import Margin, worded
from ..labels import SOMEONE, side_sum
from ..sheet_aspects import sheet_aspects
from ..things import AspectKind, Casting, Hit, Person, Roll, RollKind, Side, Team, Test
from .cards import aspect_text
from .shapes import HitView, Offer, Offers, Price, RollView, Settled, SideView, TestView, Toggle, Way
from .viewer import Viewer


def roll_view(viewer: Viewer, roll: Roll) -> RollView:
    actor, paired = viewer.sides(roll)[0], pairings(viewer, roll)
    opposition = [
        replace(
            _side(viewer, roll, pairing.opposition),
            share=pairing.share,
            shifts=pairing.shifts,
            outcome=None if pairing.shifts is None else outcome_of(pairing.shifts),
            verdict="" if pairing.shifts is None else viewer.text(Margin(pairing.shifts)),
        )
        for pairing in paired
    ]
    seen = _side(viewer, roll, actor)
    casting = viewer.find(Casting, roll.parent)
    team = viewer.find(Team, roll.parent)
    looming = [] if roll.held and not viewer.is_keeper else threats(viewer, roll)
    others = [other for other in viewer.all(Team) if other != team] if team else []
    return RollView(
        id=roll.id,
        kind=roll.kind,
        heading=f"{seen.name} {viewer.text(doing(viewer, roll))}",
        hidden=any(thing.hidden for thing in viewer.ancestry(roll)),
        actor=seen,
        opposition=opposition,
        prices=[price for threat in looming if (price := _price(viewer, threat, looming=True))],
        may_trade=may_trade(viewer, roll),
        may_buy_off=may_buy_off(viewer, roll),
        casting=casting is not None and not casting.paying,
        trading=roll.trade,
        buying_off=roll.anyway,
        held=roll.held,
        contest=team.parent if team else None,
        earlier=any(rival.order > actor.order for rival in rivals_of(viewer, roll)),
        standing=" ".join(map(viewer.text, how_it_stands(viewer))) if team else "",
        rivals=[id for other in others for id in other.runners if viewer.find(Person, id)],
    )


def _side(viewer: Viewer, roll: Roll, side: Side) -> SideView:
    person = viewer.find(Person, side.who)
    open_sheet = viewer.is_keeper or (person is not None and not person.is_npc)
    in_hand = viewer.is_keeper or (person is not None and person.id == viewer.seat.character and not roll.held)
    return SideView(
        who=person.id if person else None,
        name=person.name if person else viewer.text(SOMEONE) if side.who else "",
        skill=side.skill if open_sheet else "",
        dice_count=side.dice_count,
        waiting=side.waiting,
        dice=side.dice.total if side.dice else None,
        faces=list(side.dice.faces) if side.dice else [],
        total=None if side.waiting else side.total,
        arithmetic="" if side.waiting else viewer.text(side_sum(viewer, side)),
        ready=side.ready,
        difficulty=None if side.who else side.rank,
        offers=_offers(viewer, roll, side, person) if in_hand else None,
    )


def _offers(viewer: Viewer, roll: Roll, side: Side, person: Person | None) -> Offers:
    answering = side.id != viewer.sides(roll)[0].id
    psychoses = [aspect for aspect in sheet_aspects(person) if aspect.kind is AspectKind.PSYCHOSIS] if person else []
    may_resist = person and answering and roll.kind is RollKind.RESISTED and not resisting_refusal(side)
    points = person.fate_points if person and not person.is_npc else viewer.scene.pool
    return Offers(
        invokes=_invokes(viewer, roll, side, person, points),
        stunts=on_offer(viewer, roll, side),
        psychoses=[Toggle(id=a.id, text=aspect_text(viewer, a), on=side.has(Cause.PSYCHOSIS, a.id)) for a in psychoses],
        defences=suggested_defences(viewer, roll, person) if person and side.waiting and answering else [],
        weapon_point=points > 0 and not weapon_point_refusal(side.skill, side.training, spent=side.has(Cause.WEAPON)),
        resist_boxes=open_boxes(person, Track.MENTAL, viewer.house) if person and may_resist else [],
        brace=bool(person and roll.kind is RollKind.SANITY and not person.braced),
    )


def _invokes(viewer: Viewer, roll: Roll, side: Side, person: Person | None, points: int) -> list[Offer]:
    """Free invokes first, then the roller's own aspects, the scene's, and those of the others in the roll."""
    sides, owner, own = viewer.sides(roll), owner_of(person), person.id if person else None
    taking_part = {one.who for one in (*sides, *rivals_of(viewer, roll))}
    used = {modifier.source for one in sides for modifier in one.modifiers}
    found = []
    for aspect, bearer, holders in viewer.aspects_in_play:
        free = owner in holders
        if not free and (points < 1 or aspect.kind is AspectKind.BOOST or (bearer and bearer not in taking_part)):
            continue
        # Only what already tells on the roll can be barred from it.
        if aspect.id not in used or not invoking_refusal(viewer, side, aspect, paid=not free):
            place = (not free, bearer is None or bearer != own, bearer is not None)
            found.append((place, Offer(id=aspect.id, text=aspect_text(viewer, aspect), free=free)))
    return [offer for _, offer in sorted(found, key=lambda pair: pair[0])]


def _price(viewer: Viewer, threat: Threat, *, looming: bool) -> Price | None:
    """An NPC's armour is on its sheet, so what a hit would cost it is the Keeper's to know."""
    person = viewer.find(Person, threat.who)
    if person is None or (person.is_npc and not viewer.is_keeper):
        return None
    price = Price(who=person.id, name=person.name, track=threat.track, shifts=threat.shifts)
    if not viewer.reads_sheet_of(person) or person.is_nameless:
        return price
    ways = ways_to_absorb(person, threat.track, threat.shifts, viewer.house)
    helped = ways_to_absorb(person, threat.track, threat.shifts - INVOKE_BONUS, viewer.house)
    return replace(
        price,
        ways=[_way(way, threat.shifts, viewer.translate) for way in ways],
        invoke_helps=helped[:1] != ways[:1] if looming else None,
    )


def _way(payment: Payment, shifts: int, translate: Translate) -> Way:
    text = Phrase("{parts:and}", parts=worded(payment_parts(payment))).say(translate)
    return Way(box=payment.box, slots=list(payment.slots), lean=payment.is_lean(shifts), text=text)


def hit_view(viewer: Viewer, hit: Hit) -> HitView:
    price = _price(viewer, Threat(hit.who, hit.track, hit.shifts), looming=False)
    assert price
    return HitView(
        id=hit.id,
        who=price.who,
        name=price.name,
        track=hit.track,
        shifts=hit.shifts,
        ways=price.ways,
        hidden=hit.hidden,
        yielded=hit.yielded,
        days_insane=days_insane(hit.shifts) if hit.track is Track.SANITY else None,
    )


def test_view(viewer: Viewer, test: Test) -> TestView:
    rows = [roll_view(viewer, row) for row in viewer.children(Roll, test.id)]
    done = {person.id: person for person in viewer.investigators()}
    settled = [
        Settled(who=who, name=done[who].name, verdict=viewer.text(Margin(margin)))
        for who, margin in test.settled.items()
        if who in done and all(row.actor.who != who for row in rows)
    ]
    name = viewer.text(test_name(test))
    return TestView(
        id=test.id,
        name=name,
        value=test.value,
        shock=test.shock,
        hidden=test.hidden,
        rows=rows,
        settled=settled,
        held=any(row.held for row in rows),
    )
