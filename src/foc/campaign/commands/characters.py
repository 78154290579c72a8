"""Investigators and NPCs"""

import re
from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from foc.rules.character import NAMELESS_PEAK, Character, Role
from foc.rules.checking import check
from foc.rules.fate_points import refresh
from foc.rules.ladder import AVERAGE, Rank, read_rank
from foc.rules.names import fold
from foc.rules.refusal import BadInput, Book, Refusal
from foc.rules.sanity import sanity_cap
from foc.rules.skills import Skill, read_skill

from ..clerk.rolls import withdraw
from ..clerk.sheets import as_character, enter, revise, tell_new_problems
from ..events import event
from ..language.references import Anyone, Own, Who, ZoneName
from ..language.values import Name, Positive, RankValue, Text, Words, choice
from ..language.verbs import Kind, Reading, verb
from ..table import Table
from ..things import Compel, FreeInvoke, Hit, Item, Person
from .aspects import APPEARS

JOINS = event("investigator.joined", "{who} joins the party.", memorable=True)
IN_TRAY = event("npc.prepared", "{who} waits in the tray.")
REMOVED = event("npc.removed", "{who} is struck from the campaign.")
MERGED = event("mob.merged", "{who} join {other}, now {members} strong.")
ABSENT = event("player.absent", "{who} is not here tonight.")
PRESENT = event("player.present", "{who} is here.")
DIED = event("character.died", "{who} is dead.", memorable=True)
LOST_LANGUAGES = event("party.lost-languages", "Nobody in the party now speaks {names:or}.")
LOST_FIELDS = event("party.lost-fields", "Nobody in the party now knows {names:or}.")
REVIVED = event("character.revived", "{who} lives after all.", memorable=True)
STRIPPED = event("npc.stripped", "Taken off {who}'s sheet, and kept here: {secrets:semicolons}")
SUCCEEDS = event("seat.succeeded", "{who} takes over {other}'s seat.")


def _rating(text: str, reading: Reading) -> tuple[str, Rank]:
    """`Fight 2`, `Fight +2`, `Fight=2` or `Fair Fight`. The skill is written in full, since a name comes before it."""
    words = re.split(r"[\s=:]+|(?<=[^\W\d])(?=[+\d])", text.strip())
    for skill, rank in ((" ".join(words[:-1]), words[-1]), (" ".join(words[1:]), words[0])):
        name, value = read_skill(skill, reading.sight.house.extra_skills), read_rank(rank)
        if name and value is not None:
            return name, value
    raise BadInput("rating", "“{text}” is not a skill and its rank, such as Fight 2.", text=text)


Rating = Annotated[tuple[str, Rank], Kind(_rating, hint="SKILL RANK")]
Tier = Annotated[Role, choice("tier", [role for role in Role if role is not Role.INVESTIGATOR], exact=True)]


def welcome(table: Table, character: Character, *, hidden: bool = False) -> Person:
    if any(fold(other.name) == fold(character.name) for other in table.living()):
        raise Refusal("name-taken", "There is a {name} in the campaign already.", name=character.name).instead(
            "Give one of them another name."
        )
    if table.secret and not character.is_npc:
        raise Refusal("not-secret", "An investigator cannot be hidden.")
    with table.secretly(hidden):
        person = enter(table, character)
        table.say(IN_TRAY if person.hidden else APPEARS if person.is_npc else JOINS, who=person)
    tell_new_problems(table, None, person)
    return person


@verb("investigator add", examples=["investigator add Åsa Lind --concept Ship's doctor"])
def add_investigator(
    table: Table, name: Name, ratings: Sequence[Rating] = (), *, concept: Words = "", player: Name = ""
) -> None:
    """Add an investigator with a blank sheet, which is playable at once. Fill it in with “set”."""
    character = Character(name=name, high_concept=concept, player=player, skills=dict(ratings))
    welcome(table, _sorted_out(replace(character, fate_points=refresh(character, table.house))))


@verb(
    "npc add",
    examples=[
        "npc add Night porter fair Notice 2 Language 1",
        "npc add The stranger main Magic 3 --true-name Ketil --hidden",
    ],
)
def add_npc(
    table: Table,
    name: Name,
    tier: Tier | None = None,
    ratings: Sequence[Rating] = (),
    *,
    members: Positive = 1,
    concept: Words = "",
    trouble: Words = "",
    aspects: Sequence[Words] = (),
    true_name: Name = "",
    sanity_value: RankValue | None = None,
    shock_value: RankValue | None = None,
    insane: bool = False,
    language: Name = "",
    zone: ZoneName | None = None,
    notes: Text = "",
) -> None:
    """Improvise an NPC or a creature in one line.

    The tiers are average, fair and good (nameless), supporting and main; without one it is supporting. --members
    makes a mob of nameless ones. --insane is one who is past Sanity tests. Its aspects stay hidden until revealed.
    """
    npc = Character(
        name=name,
        role=tier or (_nameless_tier(ratings) if members > 1 else Role.SUPPORTING),
        skills=dict(ratings),
        members=members,
        high_concept=concept,
        trouble=trouble,
        aspects=tuple(dict.fromkeys(aspects)),
        true_name=true_name,
        sanity_value=sanity_value,
        shock_value=shock_value,
        already_insane=insane,
        native_language=language,
        notes=notes,
    )
    if members > 1 and not npc.is_nameless:
        raise Refusal("mob", "Only nameless NPCs form mobs.", Book.CORE)
    table.change(welcome(table, _sorted_out(npc)), zone=zone.id if zone else None)


@verb("mob add", examples=["mob add Dockers 3 fair Fight 2 Athletics 1"])
def add_mob(
    table: Table,
    name: Name,
    members: Positive,
    tier: Tier | None = None,
    ratings: Sequence[Rating] = (),
    *,
    aspects: Sequence[Words] = (),
    zone: ZoneName | None = None,
) -> None:
    """Add a mob of nameless NPCs, who roll as one. Without a tier, it is that of their best skill."""
    add_npc(table, name, tier or _nameless_tier(ratings), ratings, members=members, aspects=aspects, zone=zone)


def _nameless_tier(ratings: Sequence[tuple[str, Rank]]) -> Role:
    peak = max((rank for _, rank in ratings), default=AVERAGE)
    return next((role for role, rank in NAMELESS_PEAK.items() if rank >= peak), Role.GOOD)


def _sorted_out(character: Character) -> Character:
    """Mythos was typed among the skills, and stands apart from them."""
    mythos = character.skills.get(Skill.MYTHOS, 0)
    skills = {skill: rank for skill, rank in character.skills.items() if rank and skill != Skill.MYTHOS}
    return replace(character, skills=skills, mythos=mythos, sanity=min(character.sanity, sanity_cap(mythos)))


@verb("mob merge", bare="into", examples=["mob merge Sailors into Cultists"])
def merge(table: Table, who: Who, *, into: Who) -> None:
    """Let what is left of one mob join another."""
    if not (who.is_nameless and into.is_nameless) or who == into:
        raise Refusal("mob", "It takes two nameless NPCs or mobs to merge.", Book.CORE)
    table.say(MERGED, who=who, other=into, members=table.count(into, members=who.members).members)
    dismiss(table, who)


@verb("npc remove", examples=["npc remove Cultists"])
def remove_npc(table: Table, who: Anyone) -> None:
    """Strike out an NPC. What it carried goes to the tray. To keep it for later, “hide” it instead."""
    if not who.is_npc and who.in_play:
        raise Refusal("investigator", "An investigator who has played is never deleted.").instead(
            "See “die” and “absent”."
        )
    table.say(REMOVED, who=who)
    dismiss(table, who)


def dismiss(table: Table, person: Person) -> None:
    withdraw(table, [person])
    for item in table.children(Item, person.id):
        table.change(item, parent=None, hidden=True)
    table.drop(person)


@verb("import", "character import", examples=["import linda.yaml"])
def import_(table: Table, file: Text, *, name: Name = "", shown: bool = False) -> None:
    """Bring in a character from a file. An NPC waits in the tray unless it is --shown."""
    character = table.shelf.read_character(file, table.house)
    welcome(table, replace(character, name=name or character.name), hidden=character.is_npc and not shown)


@verb("export", "character export", question=True, bare="to", examples=["export Linda to linda-in-march.yaml"])
def export(table: Table, who: Anyone, *, to: Text) -> None:
    """Write a character to a new file, with all that play has done. The file holds the Keeper's notes too."""
    table.shelf.write_character(to, as_character(table, who), table.house)
    table.answer("{who} is written to {file}.", who=who.name, file=to)


@verb("check", players=True, question=True, examples=["check Linda"])
def check_(table: Table, who: Own) -> None:
    """List what is wrong with a sheet, and what is still blank."""
    report = check(who, table.house)
    table.answer("{who} is legal." if report.legal else "{who} is not legal:", who=who.name)
    for problem in report.problems:
        table.answer("{problem} {allowed}", problem=problem.problem, allowed=problem.allowed or "")
    if report.blanks:
        table.answer("Still blank: {blanks}.", blanks=report.blanks)


@verb("absent", examples=["absent Mark"])
def absent(table: Table, who: Sequence[Who]) -> None:
    """Mark players as away. They are left out of tests, conflicts and the Keeper's pool, and can still be played."""
    for person in who:
        table.say(ABSENT, who=table.change(person, absent=True))


@verb("present", examples=["present Mark"])
def present(table: Table, who: Sequence[Who]) -> None:
    """Mark players as back at the table."""
    for person in who:
        table.say(PRESENT, who=table.change(person, absent=False))


def languages_of(person: Person) -> list[str]:
    return [name for name in (person.native_language, *person.specialities.get(Skill.LANGUAGE, ())) if name]


@verb("die", "death", previewed=True, examples=["die Mark"])
def die(table: Table, who: Who) -> None:
    """Archive someone as dead. Nothing else ever does this, and the sheet is kept."""
    table.say(DIED, who=who)
    withdraw(table, [who])
    pending: list[Hit | Compel] = [*table.all(Hit), *table.all(Compel)]
    tokens = [token for token in table.all(FreeInvoke) if token.owner == who.id]
    for thing in filter(None, (*(one for one in pending if one.who == who.id), *tokens, table.fighter(who.id))):
        table.drop(thing)
    table.change(who, dead=True, zone=None, out=None)
    if who.is_npc:
        return
    rest = table.investigators()
    spoken = {fold(name) for person in rest for name in languages_of(person)}
    studied = {fold(field) for person in rest for field in person.education}
    for code, names, kept in ((LOST_LANGUAGES, languages_of(who), spoken), (LOST_FIELDS, who.education, studied)):
        if lost := [name for name in dict.fromkeys(names) if fold(name) not in kept]:
            table.whisper(code, names=lost)


@verb("revive", examples=["revive Edmund"])
def revive(table: Table, who: Anyone) -> None:
    """Bring someone back from the archive, to their own seat."""
    if not who.dead:
        raise Refusal("alive", "{who} is not dead.", who=who.name)
    for heir in table.all(Person):
        if heir.succeeds == who.id:
            table.change(heir, succeeds=None)
    table.say(REVIVED, who=table.change(who, dead=False))


@verb("promote", bare="replacing", previewed=True, examples=["promote Thomas replacing Edmund"])
def promote(table: Table, who: Who, *, replacing: Anyone | None = None, keep_aspects: bool = False) -> None:
    """Make an NPC an investigator, perhaps in the seat of one who has died.

    The Keeper's notes, the true name and, unless you --keep-aspects, the unrevealed aspects come off the sheet.
    They stay in the Keeper's log.
    """
    if not who.is_npc:
        raise Refusal("investigator", "{who} is an investigator already.", who=who.name)
    if replacing and (replacing.is_npc or not replacing.dead):
        raise Refusal("seat-taken", "Only a dead investigator's seat can be taken over.")
    sheet, secrets = _stripped(who, keep_aspects=keep_aspects)
    if secrets:
        table.whisper(STRIPPED, who=who, secrets=secrets)
    withdraw(table, [who])
    sheet = replace(sheet, hidden=False, out=None, succeeds=replacing.id if replacing else None)
    with table.secretly():  # what changed would tell what the sheet was
        person = revise(table, replace(sheet, fate_points=max(0, refresh(sheet, table.house))))
    table.say(JOINS, who=table.change(person, fate_points=max(0, refresh(person, table.house))))
    if replacing:
        table.say(SUCCEEDS, who=person, other=replacing)
    tell_new_problems(table, None, person)


def _stripped(npc: Person, *, keep_aspects: bool) -> tuple[Person, list[str]]:
    def known(text: str) -> str:
        return text if keep_aspects or text in (*npc.revealed, npc.extreme) else ""

    aspects = (npc.high_concept, npc.trouble, *npc.aspects)
    sheet = replace(
        npc,
        role=Role.INVESTIGATOR,
        high_concept=known(npc.high_concept),
        trouble=known(npc.trouble),
        aspects=tuple(filter(known, npc.aspects)),
        notes="",
        true_name="",
        revealed=(),
        sanity_value=None,
        shock_value=None,
        already_insane=False,
        members=1,
        consequence_slots=None,
    )
    return sheet, [text for text in (npc.true_name, *(a for a in aspects if not known(a)), npc.notes) if text]
