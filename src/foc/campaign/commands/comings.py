"""Comings and goings"""

from collections.abc import Sequence

from msgspec.structs import replace

from foc.rules.party import lost_fields, lost_languages, promoted
from foc.rules.refusal import Refusal, enforce

from ..clerk.crossing import find_a_place
from ..clerk.leaving import archive
from ..clerk.numbering import come_into_sight
from ..clerk.rolls import withdraw
from ..clerk.scenes import count_in
from ..clerk.sheets import name_refusal, revise, tell_new_problems
from ..earshot import is_unheard
from ..eligibility import absence_refusal, promotion_refusal, succession_refusal
from ..events import event
from ..language.references import Anyone, Who
from ..language.values import Name
from ..language.verbs import verb
from ..sight import is_public
from ..table import Table
from ..things import Item, Person

JOINS = event("investigator.joined", "{who} joins the party.", memorable=True)
ABSENT = event("player.absent", "{who} is not here tonight.")
PRESENT = event("player.present", "{who} is here.")
DIED = event("character.died", "{who} is dead.", memorable=True)
LOST_LANGUAGES = event("party.lost-languages", "Nobody in the party now speaks {names:term or}.", memorable=True)
LOST_FIELDS = event("party.lost-fields", "Nobody in the party now knows {names:term or}.", memorable=True)
LEFT_BEHIND = event("character.carried", "{who} leaves behind {things:and}, for you to give away.")
REVIVED = event("character.revived", "{who} lives after all.", memorable=True)
STRIPPED = event("npc.stripped", "Taken off the sheet of {who}, and kept here: {secrets:semicolons}")
KEPT_HIDDEN = event("npc.carried", "Hidden until you reveal it: {things:and}.")
KEPT_SPELLS = event(
    "npc.spells", "The player will see the spells {spells:term and}, unless you have them forgotten first."
)
SUCCEEDS = event("seat.succeeded", "{who} takes over {other}'s seat.")


@verb("absent", examples=["absent Mark"])
def absent(table: Table, who: Sequence[Who]) -> None:
    """Mark players as away. They are left out of tests, conflicts and the Keeper's pool, and can still be played."""
    _attend(table, who, away=True)


@verb("present", examples=["present Mark"])
def present(table: Table, who: Sequence[Who]) -> None:
    """Mark players as back at the table. If the scene has zones, they come in where most of the party is."""
    _attend(table, who, away=False)
    for person in (one for one in who if one.absent):
        find_a_place(table, person)


def _attend(table: Table, people: Sequence[Person], *, away: bool) -> None:
    for person in people:
        enforce(absence_refusal(person))
        table.say(ABSENT if away else PRESENT, who=table.change(person, absent=away))
        if person.absent != away:
            count_in(table, person, -1 if away else 1)


@verb("die", "death", "kill", previewed=True, examples=["die Mark"])
def die(table: Table, who: Who) -> None:
    """Archive someone as dead. Nothing else ever does this, and the sheet is kept."""
    table.say(DIED, who=who)
    archive(table, who)
    if not (who.is_npc or who.absent):
        count_in(table, who, -1)
    if not who.is_npc:
        for code, lost in ((LOST_LANGUAGES, lost_languages), (LOST_FIELDS, lost_fields)):
            if names := lost(who, table.investigators()):
                table.whisper(code, names=names)
    if carried := table.children(Item, who.id):
        table.whisper(LEFT_BEHIND, who=who, things=carried)


@verb("revive", examples=["revive Edmund"])
def revive(table: Table, who: Anyone) -> None:
    """Bring someone back from the archive, to their own seat."""
    if not who.dead:
        raise Refusal("alive", "{who} is not dead.", who=who.name)
    enforce(name_refusal(table, who.name))
    for heir in table.all(Person):
        if heir.succeeds == who.id:
            table.change(heir, succeeds=None)
    alive = table.change(who, dead=False)
    table.say(REVIVED, who=alive if table.is_onstage(alive) else table.put(table.brought_on(alive)))
    if not (who.is_npc or who.absent):
        count_in(table, who)


def take_seat(table: Table, heir: Person, dead: Person | None) -> None:
    if dead is None:
        return
    enforce(succession_refusal(table, dead, by_npc=heir.is_npc))
    table.say(SUCCEEDS, who=table.change(heir, succeeds=dead.id), other=dead)


@verb("promote", bare="replacing", previewed=True, examples=["promote Thomas replacing Edmund --name Tom Vasey"])
def promote(
    table: Table, who: Who, *, replacing: Anyone | None = None, name: Name = "", keep_aspects: bool = False
) -> None:
    """Make an NPC an investigator, perhaps under a new --name and in the seat of one who has died.

    The Keeper's notes, the true name and, unless you --keep-aspects, the unrevealed aspects come off the sheet.
    They stay in the Keeper's log. What the NPC carries stays hidden.
    """
    enforce(promotion_refusal(who), name_refusal(table, name, but=who))
    if is_unheard(table, who):
        refusal = Refusal("out-of-earshot", "This scene is out of earshot, and everyone sees who is in the party.")
        table.obey(refusal.instead("Wait until the scenes have joined."))
    who = come_into_sight(table, who) if who.hidden and not name else who
    known = [item.name for item in table.all(Item) if is_public(table, item)]
    sheet, secrets = promoted(who, table.house, keep_aspects=keep_aspects, known_tomes=known)
    _tell_the_keeper(table, who, secrets)
    withdraw(table, who)
    with table.secretly():  # what changed would tell what the sheet was
        person = revise(table, replace(sheet, name=name or who.name, hidden=False, out=None))
    table.say(JOINS, who=table.change(person, fate_points=sheet.fate_points))
    take_seat(table, person, replacing)
    count_in(table, person)
    tell_new_problems(table, None, person)


def _tell_the_keeper(table: Table, npc: Person, secrets: list[str]) -> None:
    if secrets:
        table.whisper(STRIPPED, who=npc, secrets=secrets)
    if carried := [table.change(item, hidden=True) for item in table.children(Item, npc.id)]:
        table.whisper(KEPT_HIDDEN, things=carried)
    if npc.spells:
        table.whisper(KEPT_SPELLS, spells=[spell.name for spell in npc.spells])
