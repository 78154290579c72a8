"""Investigators and NPCs"""

import re
from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import asdict, replace

from foc.rules.character import Character, Role
from foc.rules.checking import check, finishing_refusal
from foc.rules.drafts import field_blanks, skill_blanks
from foc.rules.fate_points import refresh
from foc.rules.ladder import Rank, read_rank
from foc.rules.marks import with_notes
from foc.rules.names import nearest, numbered, stem
from foc.rules.npcs import mob_refusal, nameless_tier
from foc.rules.possessions import PossessionKind
from foc.rules.refusal import BadInput, Refusal, enforce
from foc.rules.sanity import with_mythos_apart
from foc.rules.skills import Skill, read_skill
from foc.rules.words import translatable

from ..cast import acquaintances, chapters_with, unhurt
from ..clerk.cast import hand, is_here, npcs_called, send_back, write_on
from ..clerk.leaving import dismiss, drop_belongings
from ..clerk.numbering import first_unseen
from ..clerk.pictures import copy_picture
from ..clerk.scenes import count_in
from ..clerk.sheets import as_character, enter, name_refusal, tell_new_problems
from ..eligibility import merging_refusal, removal_refusal
from ..events import event
from ..language.listed import Language
from ..language.references import Anyone, Own, Who, ZoneName
from ..language.values import (
    File,
    Name,
    Positive,
    RankValue,
    SanityValue,
    SetOutName,
    Text,
    Words,
    choice,
    ranks_in_english,
)
from ..language.verbs import Kind, Reading, verb
from ..marking import unmarked_sheet
from ..progress import chapter_in_hand
from ..sight import scene_on_screen
from ..table import Table
from ..things import Person
from .aspects import APPEARS
from .comings import JOINS, take_seat

IN_TRAY = event("npc.prepared", "Waiting in the tray: {who}.")
REMOVED = event("npc.removed", "Struck from the campaign: {who}.")
LEAVES = event("npc.left", "Exit {who}.")
IN_CAST = event("npc.waiting", "Waiting in the cast: {who}.")
DONE = event("sheet.done", "{who}'s sheet is done. What is written on it now changes only at milestones.")
ACCEPTED = event("sheet.accepted", "{who}'s sheet is accepted although it is not legal.")
LAPSED = event(
    "sheet.lapsed", "A pyramid with too full a row has no blanks, so {who} loses {n:empty place|empty places}."
)
MERGED = event("mob.merged", "{who} and {other} are one mob, {members} strong.")


def read_rating(text: str, reading: Reading) -> tuple[str, Rank]:
    """`Fight 2`, `Fight +2`, `Fight=2` or `Fair Fight`. The skill is written in full, since a name comes before it."""
    words = re.split(r"[\s=:]+|(?<=[^\W\d])(?=[+\d])", text.strip())
    for skill, rank in ((" ".join(words[:-1]), words[-1]), (" ".join(words[1:]), words[0])):
        name, value = read_skill(skill, reading.sight.house.extra_skills), read_rank(ranks_in_english(rank, reading))
        if name and value is not None:
            return name, value
    raise BadInput("rating", "“{text}” is not a skill and its rank, such as Fight 2.", text=text)


Rating = Annotated[tuple[str, Rank], Kind(read_rating, hint="SKILL RANK")]
Tier = Annotated[Role, choice("tier", [role for role in Role if role is not Role.INVESTIGATOR], exact=True)]


def _misspelt_rating(name: str) -> Refusal | None:
    """In `npc add Tom Wlil 2` the rating would otherwise pass for the end of the name."""
    found = re.fullmatch(r".+ (\w+) [+-]?\d", name)
    if not found or not (skill := nearest(found[1], Skill)):
        return None
    refusal = BadInput("rating", "There is no skill called {skill}.", skill=found[1])
    return refusal.instead("Did you mean {name}?", name=skill)


def welcome(table: Table, character: Character, *, hidden: bool = False, waiting: bool = False) -> Person:
    # The join page adds investigators in the Keeper's name, and must not tell which names are in the tray.
    enforce(name_refusal(table, character.name, among_hidden=character.is_npc))
    if table.secret and not character.is_npc:
        raise Refusal("not-secret", "An investigator cannot be hidden.")
    is_kept_out = table.scene.out_of_earshot and not character.is_npc  # their phone would show all of it
    with table.within((is_kept_out and scene_on_screen(table)) or table.focus), table.secretly(hidden or waiting):
        person = enter(table, character)
        person = send_back(table, person) if waiting else person
        table.say(IN_CAST if waiting else IN_TRAY if person.hidden else APPEARS if person.is_npc else JOINS, who=person)
    if not person.is_npc:
        count_in(table, person)
    tell_new_problems(table, None, person)
    return person


@verb("investigator add", examples=["investigator add Åsa Lind --concept Ship's doctor"])
def add_investigator(
    table: Table,
    name: Name,
    ratings: Sequence[Rating] = (),
    *,
    concept: Words = "",
    player: Name = "",
    replacing: Anyone | None = None,
) -> None:
    """Add an investigator with a blank sheet, which is playable at once. Fill it in with “set”, until “sheet done”.

    With --replacing, it takes over the seat of one who has died.
    """
    table.obey(_misspelt_rating(name))
    character = Character(name=name, high_concept=concept, player=player, skills=dict(ratings))
    person = welcome(table, with_mythos_apart(replace(character, fate_points=refresh(character, table.house))))
    take_seat(table, person, replacing)


@verb(
    "npc add",
    examples=[
        "npc add Night porter fair Notice 2 Language 1",
        "npc add The stranger main Magic 3 --true-name Ketil --hidden",
    ],
)
def add_npc(
    table: Table,
    name: SetOutName,
    tier: Tier | None = None,
    ratings: Sequence[Rating] = (),
    *,
    members: Positive = 1,
    concept: Words = "",
    trouble: Words = "",
    aspects: Sequence[Words] = (),
    true_name: Name = "",
    sanity_value: SanityValue | None = None,
    shock_value: RankValue | None = None,
    insane: bool = False,
    language: Language = "",
    zone: ZoneName | None = None,
    notes: Text = "",
) -> None:
    """Improvise an NPC or a creature in one line.

    The tiers are average, fair and good (nameless), supporting and main; without one it is supporting. --members
    makes a mob of nameless ones. --insane is one who is past Sanity tests. Its aspects stay hidden until revealed.
    """
    table.obey(_misspelt_rating(name))
    npc = Character(
        name=name,
        role=tier or (nameless_tier(dict(ratings).values()) if members > 1 else Role.SUPPORTING),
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
    enforce(mob_refusal(npc))
    table.change(welcome(table, with_mythos_apart(npc)), zone=zone.id if zone else None)


@verb("mob add", examples=["mob add Dockers 3 fair Fight 2 Athletics 1"])
def add_mob(
    table: Table,
    name: SetOutName,
    members: Positive,
    tier: Tier | None = None,
    ratings: Sequence[Rating] = (),
    *,
    aspects: Sequence[Words] = (),
    sanity_value: SanityValue | None = None,
    zone: ZoneName | None = None,
) -> None:
    """Add a mob of nameless NPCs, who roll as one. Without a tier, it is that of their best skill."""
    if name.split()[0].isdigit():
        raise BadInput("usage", "The number comes after the name, as in “mob add Dockers 3”.")
    tier = tier or nameless_tier(dict(ratings).values())
    add_npc(table, name, tier, ratings, members=members, aspects=aspects, zone=zone, sanity_value=sanity_value)


@verb("npc another", examples=["npc another Cultists"])
def another(table: Table, of: Anyone, *, name: Name = "") -> None:
    """Add one more of the same NPC or creature, unhurt and beside the first, under a number or a new --name.

    It carries the same things, but no clue and no tome. Whoever has faced the first has faced this one.
    """
    if not of.is_npc:
        raise Refusal("investigator", "{who} is an investigator already.", who=of.name)
    hidden = of.hidden or not table.is_onstage(of)
    if not name:
        others = table.with_waiting(Person) if of.waiting else acquaintances(table)
        name = numbered(stem(of.name), (one.name for one in (*others, of)), start=2)
        name = name if hidden or table.secret else first_unseen(table, name)
    sheet = unhurt(table, of)
    sheet = replace(
        sheet,
        name=name,
        revealed=of.revealed,
        possessions=tuple(one for one in sheet.possessions if one.kind is PossessionKind.THING),
    )
    person = welcome(table, sheet, hidden=hidden, waiting=of.waiting)
    table.change(person, faced_by=of.faced_by, zone=of.zone if is_here(table, of) else None)
    copy_picture(table, of, person)


@verb("mob merge", bare="into", examples=["mob merge Sailors into Cultists"])
def merge(table: Table, who: Who, *, into: Who) -> None:
    """Let what is left of one mob join another."""
    enforce(merging_refusal(who, into))
    table.say(MERGED, who=who, other=into, members=table.count(into, members=who.members).members)
    _see_off(table, who)


@verb("npc remove", examples=["npc remove Cultists"])
def remove_npc(table: Table, who: Anyone) -> None:
    """Strike out an NPC or a draft. What it carried goes to the tray. To keep an NPC for later, “hide” it instead.

    One who is in a chapter just leaves the table, and waits in the cast. Removed from there, it leaves the chapter too.
    """
    refuse = table.obey if who.is_draft else enforce  # a draft may be a false start, whatever it has sat through
    refuse(removal_refusal(who))
    _see_off(table, who, tell=True)
    if not (who.is_npc or who.absent or who.dead):
        count_in(table, who, -1)


def _see_off(table: Table, who: Person, *, tell: bool = False) -> None:
    """Clearing the table after a fight must not take anyone out of a chapter."""
    stays = who.is_npc and not (who.waiting or who.dead) and chapters_with(table, who.id)
    if tell and not (stays and who.hidden):
        table.say(REMOVED if not stays else LEAVES, who=who)
    if not stays:
        dismiss(table, who)
        return
    if not who.hidden:
        drop_belongings(table, who)
    table.whisper(IN_CAST, who=send_back(table, who))


@verb("import", "character import", examples=["import linda.yaml"])
def import_(
    table: Table,
    file: File,
    *,
    name: Name = "",
    shown: bool = False,
    waiting: bool = False,
    replacing: Anyone | None = None,
) -> None:
    """Bring in a character from a file. An NPC waits in the tray, unless it is --shown or --waiting in the cast.

    If the chapter in hand has an NPC of that name with no sheet yet, this becomes its sheet.
    """
    character = table.shelf.read_character(file, table.house)
    character = replace(character, name=name or character.name)
    if character.is_npc and (person := _only_named(table, character.name)):
        person = _fill_in(table, person, character)
        if not waiting:
            person = table.change(person, scene=table.focus, hidden=not shown)
        table.say(IN_CAST if waiting else IN_TRAY if person.hidden else APPEARS, who=person)
    else:
        person = welcome(table, character, hidden=character.is_npc and not shown, waiting=character.is_npc and waiting)
    take_seat(table, person, replacing)


def _only_named(table: Table, name: str) -> Person | None:
    cast = chapter.cast if (chapter := chapter_in_hand(table)) else {}
    return next((one for one in npcs_called(table, name) if one.id in cast and one.unmet and not one.skills), None)


def _fill_in(table: Table, npc: Person, character: Character) -> Person:
    sheet, blank = unmarked_sheet(character)[0], Character(name=character.name)
    said = {trait: value for trait, value in asdict(sheet).items() if value != getattr(blank, trait)}
    hand(table, npc, sheet.possessions)
    write_on(table, npc, said | {"notes": with_notes(npc.notes, sheet.notes)})
    return table.change(npc, unmet=False)


@verb("export", "character export", question=True, bare="to", examples=["export Linda to linda-in-march.yaml"])
def export(table: Table, who: Anyone, to: File) -> None:
    """Write a character to a new file, with all that play has done. The file holds the Keeper's notes too."""
    table.shelf.write_character(to, as_character(table, who), table.house)
    table.answer("{who} is written to {file}.", who=who.name, file=to)


@verb("sheet done", players=True, examples=["sheet done Linda"])
def finish(table: Table, who: Own) -> None:
    """Say that a draft is done. Its player can then fill its blanks, and changes the rest only at milestones.

    Until then it can be played and changed freely, and is held to the rules for a new investigator.
    Only the Keeper can finish one that is not legal, or make it a draft again: “set Linda in play off”.
    """
    if not who.is_draft:
        raise Refusal("not-a-draft", "{who} is not a draft.", who=who.name)
    refusal = finishing_refusal(who, table.house)
    if refusal and not table.seat.is_keeper:
        raise refusal
    done = table.change(who, in_play=True)
    table.say_of(done, DONE)
    if refusal:
        table.whisper(ACCEPTED, done, who=done)
    if lost := _empty_places(who) - _empty_places(done):
        table.whisper(LAPSED, done, who=done, n=lost)


def _empty_places(person: Person) -> int:
    return sum((*skill_blanks(person).values(), *field_blanks(person).values()))


@verb("check", players=True, question=True, examples=["check Linda"])
def check_(table: Table, who: Own) -> None:
    """List what is wrong with a sheet, and what is still blank."""
    report = check(who, table.house)
    table.answer(translatable("{who} is legal.") if report.legal else translatable("{who} is not legal:"), who=who.name)
    for problem in report.problems:
        table.answer("{problem}", problem=problem.say(table.context.translate))
    if report.blanks:
        table.answer("Still blank: {blanks}.", blanks=report.blanks)
