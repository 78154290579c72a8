"""Hits: dealing one, and paying for it."""

from collections.abc import Sequence

from foc.rules.harm import Payment, absorb, ways_to_absorb
from foc.rules.ladder import Rank
from foc.rules.npcs import strike_nameless
from foc.rules.tracks import Severity, Track

from ..events import Part, event
from ..labels import quoted
from ..sheet_aspects import sheet_aspects
from ..table import Table, part
from ..things import AspectKind, Hit, Id, Out, Person
from .points import grant, owner_of
from .sheets import revise
from .turns import harry, note_if_decided

DEALT = event("hit.dealt", "{who} is hit for {shifts:shift|shifts} of {track:term} harm.")
UNPAYABLE = event("hit.unpayable", "{who} has no way to absorb it.")
MARKED = event("stress.marked", "{who} marks {track:term} box {box}.")
WOUNDED = event("consequence.taken", "{who} takes a consequence, {severity:term}: {aspect}.", memorable=True)
AFFLICTED = event("psychosis.taken", "{who} takes a Psychosis, {severity:term}: {aspect}.", memorable=True)
THINNED = event("mob.thinned", "{who}: {fallen} down, {left} left.")
LONE = event("mob.lone", "The last of {who} should join another mob, or flee.")
TAKEN_OUT = event("out.taken", "{who} is taken out.", memorable=True)
UNNAMED = Part(event("name.unnamed", "unnamed for now"))
_BOX = event("payment.box", "box {box}")
_SLOT = event("payment.slot", "{severity:term}")


def deal(
    table: Table, victim: Person, track: Track, shifts: int, attacker: Id | None = None, value: Rank | None = None
) -> None:
    """Nameless NPCs have no choice to make, so their hits are paid at once."""
    victim = table.fresh(victim)
    table.say(DEALT, who=victim, shifts=shifts, track=track)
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
            table.say_of(npc, MARKED, track=box.track, box=box.value)
    if npc.members and not struck.members:
        take_out(table, struck)


def pay(table: Table, hit: Hit, payment: Payment, texts: Sequence[str], replacing: str = "") -> None:
    """The payment has been judged, or overridden."""
    victim = table.get(Person, hit.who)
    table.secret |= hit.hidden and victim.is_npc
    table.drop(hit)
    if payment.box:
        table.say_of(victim, MARKED, track=hit.track, box=payment.box)
    before = {aspect.id for aspect in sheet_aspects(victim)}
    victim = revise(table, absorb(victim, hit.track, payment, texts, replacing))
    for slot, text in zip(payment.slots, texts, strict=True):
        facts = {"severity": slot, "aspect": quoted(text) if text else UNNAMED}
        if hit.track is Track.SANITY:
            table.say_of(victim, AFFLICTED, **facts)
        else:
            table.say(WOUNDED, who=victim, **facts)
    if hit.track is Track.SANITY:
        return
    extreme = Severity.EXTREME in payment.slots
    for aspect in sheet_aspects(victim):
        is_new = aspect.kind is AspectKind.CONSEQUENCE and aspect.id not in before
        if is_new or (extreme and aspect.text == victim.extreme and not aspect.severity):
            grant(table, aspect, owner_of(table.find(Person, hit.attacker)))
    if fighter := table.fighter(victim.id):
        table.count(fighter, wounds=len(payment.slots))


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
