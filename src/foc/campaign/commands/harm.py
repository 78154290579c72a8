"""Hits, stress and consequences"""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from foc.rules.harm import (
    Payment,
    box_count,
    cleared_by_a_breather,
    extreme_refusal,
    mark,
    payment_refusal,
    track_for,
    ways_to_absorb,
)
from foc.rules.refusal import BadInput, Book, Refusal
from foc.rules.tracks import Box, Severity, Track
from foc.rules.words import Phrase

from ..clerk.hits import MARKED, deal, pay, payment_parts, take_out
from ..clerk.holding import require_released
from ..clerk.margins import ENDURED, threats
from ..clerk.rolls import in_hand, withdraw
from ..clerk.settling import settle
from ..clerk.sheets import revise
from ..clerk.telling import track_term
from ..clerk.turns import rest
from ..clerk.unpaid import unpaid_refusal
from ..events import event, worded
from ..language.references import HitId, Own, OwnAspect, Who
from ..language.values import Positive, SeverityName, Switch, TrackName, Wording, Words
from ..language.verbs import verb
from ..sight import is_public
from ..table import Table
from ..things import Hit, Person, Roll, RollKind

UNMARKED = event("stress.unmarked", "Cleared for {who}: {track:term} box {box}.")
YIELDS = event("hit.yielded", "{who} lets go. What follows is the Keeper's to say.")
BACK = event("out.back", "Back on their feet: {who}.", memorable=True)
NOTHING_TO_CLEAR = event("stress.none", "There is no stress to clear.")

# In `take mild consequence Limp`, the wound is “Limp”.
_KIND_OF_WOUND = re.compile(r"^(consequence|psychosis)(:? +(?!of )|$)", re.IGNORECASE)


@verb("hit", "damage", bare="by", examples=["hit Cultists 3", "hit Linda 2 mental by Thomas"])
def hit(
    table: Table, whom: Sequence[Who], shifts: Positive, track: TrackName = Track.PHYSICAL, *, by: Who | None = None
) -> None:
    """Deal harm without a roll: a hazard, or a roll that was made on the table."""
    for victim in whom:
        deal(table, victim, track, shifts, by.id if by else None)


@verb(
    "take",
    "absorb",
    "pay",
    "take consequence",
    "take psychosis",
    players=True,
    bare="box mild moderate severe extreme replacing",
    examples=[
        "take Linda box 2",
        "take Linda mild Sprained wrist",
        'take Linda box 1 mild "Cut" moderate "Cracked ribs"',
    ],
)
def take(
    table: Table,
    who: Own | None = None,
    box: Positive | None = None,
    *,
    mild: Sequence[Wording] = (),
    moderate: Sequence[Wording] = (),
    severe: Sequence[Wording] = (),
    extreme: Words | None = None,
    replacing: OwnAspect | None = None,
    hit: HitId | None = None,
) -> None:
    """Pay for a hit with at most one box and any consequences; on the Sanity track, with Psychoses.

    The words may wait. With no payment named, it lists the ways. It also closes the roll that deals the hit.
    """
    due = find_hit(table, who, hit)
    victim = table.get(Person, due.who)
    worded_slots = [
        (slot, _KIND_OF_WOUND.sub("", text))
        for slot, texts in zip(Severity, (mild, moderate, severe, [extreme] if extreme else []), strict=True)
        for text in texts
    ]
    payment = Payment(box or 0, tuple(slot for slot, _ in worded_slots))
    if not payment.absorbs and not table.override:
        raise _with_ways(
            table, BadInput("payment", "{who} must absorb {n:shift|shifts}.", who=victim.name, n=due.shifts), due
        )
    if refusal := payment_refusal(victim, due.track, due.shifts, payment, table.house):
        table.obey(_with_ways(table, refusal, due))
    if extreme:
        if due.track is Track.SANITY:
            raise Refusal("extreme", "There is no extreme Psychosis.", Book.SANITY)
        table.obey(extreme_refusal(victim, extreme, replacing.text if replacing else ""))
    _require_box(table, victim, due.track, payment.box)
    pay(table, due, payment, [text for _, text in worded_slots], replacing.text if replacing else "")


def _with_ways(table: Table, refusal: Refusal, hit: Hit) -> Refusal:
    ways = ways_to_absorb(table.get(Person, hit.who), hit.track, hit.shifts, table.house)
    if not ways:
        return refusal.instead("Nothing on the sheet is enough: all that is left is to let go.").typed(
            "Typed: “yield”."
        )
    lean = [Phrase("{parts:and}", parts=worded(payment_parts(way))) for way in ways if way.is_lean(hit.shifts)]
    return refusal.instead("These would do, or anything more: {ways:semicolons}.", ways=lean)


def _require_box(table: Table, person: Person, track: Track, box: int) -> None:
    if box > (boxes := box_count(person, track_for(person, track), table.house)):
        raise Refusal(
            "no-such-box", "{who} has {n:box|boxes} of {track:term} stress.", who=person.name, n=boxes, track=track
        )


def find_hit(table: Table, who: Person | None, named: Hit | Roll | None, *, sanity: bool | None = None) -> Hit:
    """The hit that a command means, closing the roll that deals it if that is still open."""

    def fits(victim: str, track: Track) -> bool:
        return (who is None or victim == who.id) and sanity in (None, track is Track.SANITY)

    sight = table.sight
    hits = [one for one in sight.all(Hit) if fits(one.who, one.track) and named in (None, one)]
    rolls = [one for one in in_hand(sight) if named in (None, one)]
    looming = [(roll, one) for roll in rolls for one in threats(table, roll) if fits(one.who, one.track)]
    if len({one.who for one in hits} or {one.who for _, one in looming}) > 1:
        raise BadInput("usage", "Several are hit: say who.")
    if hits:
        return hits[0]
    if not looming:
        raise Refusal("no-hit", "There is no such hit to pay for.")
    roll, threat = looming[0]
    if table.get(Person, threat.who).is_nameless:
        raise Refusal("no-hit", "Nameless NPCs have no choice of how to pay.").typed("“done” deals the hit.")
    if not table.seat.is_keeper and roll.kind not in ENDURED:  # the other side may have more to invoke
        raise (
            Refusal("roll-open", "The attack is still open.")
            .instead("Close the roll, and pay when it is settled.")
            .typed("Typed: “done”.")
        )
    require_released(table, roll)
    table.secret |= not is_public(table, roll)
    settle(table, roll)
    return [one for one in table.all(Hit) if one.who == threat.who][-1]


@verb("yield", "let go", players=True, examples=["yield Linda"])
def yield_(table: Table, who: Own | None = None, *, hit: HitId | None = None) -> None:
    """Choose not to pay for a hit. The Keeper then confirms with “out” or “insane”."""
    due = table.change(find_hit(table, who, hit), yielded=True)
    table.secret |= due.hidden
    table.say(YIELDS, who=table.get(Person, due.who))


@verb("out", "taken out", examples=["out Thomas", "out Thomas --back"])
def out(table: Table, who: Who, *, back: bool = False) -> None:
    """Take someone out of the conflict, or bring them --back. The victor says how; death is never automatic.

    What they have rolled already stays open, for you to close or cancel.
    """
    if back:
        table.say(BACK, who=table.change(who, out=None, members=max(1, who.members)))
        return
    for roll in table.all(Roll):  # the blow that does it still lands on others, and a spell still costs
        dealt = roll.kind is RollKind.ATTACK and any(threat.who == who.id for threat in threats(table, roll))
        if dealt and not any(side.waiting for side in table.sides(roll)):
            settle(table, roll)
    withdraw(table, who, keep=lambda roll: _has_struck(table, who, roll))
    if who.out or not table.fresh(who).out:
        take_out(table, who)


def _has_struck(table: Table, who: Person, roll: Roll) -> bool:
    actor = table.sides(roll)[0]
    return actor.who == who.id and not actor.waiting and roll.kind not in ENDURED


@verb("stress", "box", players=True, examples=["stress Linda mental 2", "stress Linda mental 2 off"])
def stress(table: Table, who: Own, track: TrackName, box: Positive, marked: Switch = True) -> None:
    """Mark or clear one stress box by hand."""
    _require_box(table, who, track, box)
    chosen = Box(track_for(who, track), box)
    table.say_of(who, MARKED if marked else UNMARKED, track=track_term(chosen.track), box=box)
    revise(table, mark(who, chosen) if marked else replace(who, stress=tuple(b for b in who.stress if b != chosen)))


@verb("rest", "breather", "clear stress", examples=["rest", "rest Linda --track sanity"])
def breather(table: Table, who: Sequence[Who] = (), *, track: Sequence[TrackName] = ()) -> None:
    """Clear stress, by default the party's."""
    resting = who or table.party()
    table.obey(unpaid_refusal(table, resting))
    rest(table, resting, tuple(track) or cleared_by_a_breather(table.house))
    if not table.events:
        table.whisper(NOTHING_TO_CLEAR)


@verb("consequence add", examples=["consequence add Mark mild Twisted ankle"])
def add_consequence(
    table: Table,
    who: Who,
    severity: SeverityName,
    text: Wording = "",
    *,
    mental: bool = False,
    replacing: OwnAspect | None = None,
) -> None:
    """Write a consequence on a sheet without a hit, such as a serious cost. The Keeper gets its free invoke."""
    inflict(table, who, Track.MENTAL if mental else Track.PHYSICAL, severity, text, replacing.text if replacing else "")


def inflict(table: Table, who: Person, track: Track, severity: Severity, text: str, replacing: str = "") -> None:
    payment = Payment(0, (severity,))
    if severity is Severity.EXTREME:
        if track is Track.SANITY or not text:
            raise BadInput("extreme", "Only a consequence can be extreme, and it needs its words.")
        table.obey(extreme_refusal(who, text, replacing))
    table.obey(payment_refusal(who, track, 0, payment, table.house))
    pay(table, Hit(who=who.id, track=track, shifts=0), payment, [text], replacing)
