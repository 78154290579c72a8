"""Hits: dealing one, and paying for it."""

from collections.abc import Sequence

from msgspec.structs import replace

from foc.rules.harm import Payment, absorb, ways_to_absorb
from foc.rules.ladder import Rank
from foc.rules.npcs import strike_nameless
from foc.rules.tracks import Severity, Track

from ..events import Part, Secret, event
from ..labels import quoted
from ..sheet_aspects import sheet_aspects
from ..table import Table, part
from ..things import Aspect, Hit, Id, Out, Person
from .points import grant, owner_of
from .sheets import revise
from .telling import track_term
from .turns import harry, note_if_decided

DEALT = event("hit.dealt", "{hit} lands on {who}.")
UNPAYABLE = event("hit.unpayable", "{who} has no way to absorb it.")
MARKED = event("stress.marked", "Marked for {who}: {track:term} box {box}.")
WOUNDED = event("consequence.taken", "{who} takes a {severity:term} consequence: {aspect}.")
CHANGED = event("consequence.extreme", "{who} takes an extreme consequence: {aspect}.")
AFFLICTED = event("psychosis.taken", "{who} takes a {severity:term} Psychosis: {aspect}.")
THINNED = event("mob.thinned", "{who}: {fallen} down, {left} left.")
LONE = event("mob.lone", "The last of {who} should join another mob, or flee.")
TAKEN_OUT = event("out.taken", "Taken out: {who}.", memorable=True)
UNNAMED = Part(event("name.unnamed", "unnamed for now"))
_HIT = event("hit.unmeasured", "a {track:term} hit")
_HIT_OF = event("hit.measured", "a {track:term} hit of {shifts:shift|shifts}")
_BOX = event("payment.box", "box {box}")
_SLOT = event("payment.slot", "{severity:term}")


def deal(
    table: Table, victim: Person, track: Track, shifts: int, attacker: Id | None = None, value: Rank | None = None
) -> None:
    """Nameless NPCs have no choice to make, so their hits are paid at once."""
    victim = table.fresh(victim)
    measured = part(_HIT_OF, track=track_term(track), shifts=shifts)
    # Next to the margin, the size of the hit would give away an NPC's armour.
    told = part(_HIT, track=track_term(track)) if victim.is_npc else measured
    table.say(DEALT, who=victim, hit=Secret(measured, told))
    if attacker:
        harry(table, victim.id)
    if victim.is_nameless:
        _strike_nameless(table, victim, shifts)
        return
    table.add(Hit(who=victim.id, track=track, shifts=shifts, attacker=attacker, value=value))
    if not ways_to_absorb(victim, track, shifts, table.house):
        table.say_of(victim, UNPAYABLE)


def _strike_nameless(table: Table, npc: Person, shifts: int) -> None:
    struck = revise(table, strike_nameless(npc, shifts))
    if npc.members > max(1, struck.members):
        table.say(THINNED, who=npc, fallen=npc.members - struck.members, left=struck.members)
        if struck.members == 1:
            table.whisper(LONE, who=npc)
    for box in struck.stress:
        if box not in npc.stress or struck.members < npc.members:
            tell_marked(table, npc, box.track, box.value)
    if npc.members and not struck.members:
        take_out(table, struck)


def pay(table: Table, hit: Hit, payment: Payment, texts: Sequence[str], replacing: str = "") -> None:
    """The payment has been judged, or overridden."""
    victim = table.get(Person, hit.who)
    table.secret |= hit.hidden and victim.is_npc
    table.drop(hit)
    if payment.box:
        tell_marked(table, victim, hit.track, payment.box)
    paid = revise(table, absorb(victim, hit.track, payment, texts, replacing))
    if victim.is_npc and hit.track is not Track.SANITY:
        paid = table.put(_as_seen(victim, paid, hidden=table.secret))
    for slot, text in zip(payment.slots, texts, strict=True):
        facts = {"severity": slot, "aspect": quoted(text) if text else UNNAMED}
        if hit.track is Track.SANITY:
            table.say_of(paid, AFFLICTED, **facts)
        else:
            table.say(CHANGED if slot is Severity.EXTREME else WOUNDED, who=paid, **facts)
    if hit.track is Track.SANITY:  # a Psychosis brings no free invoke, and earns nothing in a concession
        return
    for aspect in _new_wounds(victim, paid):
        grant(table, aspect, owner_of(table.find(Person, hit.attacker)))
    if fighter := table.fighter(victim.id):
        table.count(fighter, wounds=len(payment.slots))


def _as_seen(before: Person, after: Person, *, hidden: bool) -> Person:
    """An NPC's new wounds are as secret as what dealt them."""
    new = (replace(wound, hidden=hidden) for wound in after.consequences[len(before.consequences) :])
    extreme_hidden = before.extreme_hidden if after.extreme == before.extreme else hidden
    return replace(after, consequences=(*before.consequences, *new), extreme_hidden=extreme_hidden)


def _new_wounds(before: Person, after: Person) -> list[Aspect]:
    """An extreme consequence may stand where another aspect stood, under the same id."""
    old = {(aspect.id, aspect.text) for aspect in sheet_aspects(before)}
    return [aspect for aspect in sheet_aspects(after) if (aspect.id, aspect.text) not in old]


def tell_marked(table: Table, person: Person, track: Track, box: int) -> None:
    table.say_of(person, MARKED, track=track_term(track), box=box)


def take_out(table: Table, person: Person) -> None:
    table.change(person, out=Out.TAKEN_OUT)
    for hit in table.all(Hit):
        if hit.who == person.id and hit.track is not Track.SANITY:
            table.drop(hit)
    table.say(TAKEN_OUT, who=person)
    note_if_decided(table)


def payment_parts(payment: Payment) -> list[Part]:
    box = [part(_BOX, box=payment.box)] if payment.box else []
    return box + [part(_SLOT, severity=slot) for slot in payment.slots]
