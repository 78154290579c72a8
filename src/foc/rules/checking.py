"""Checking a whole sheet: every fault at once, and the blanks apart from them (chapter 3)."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from .character import FURTHER_ASPECTS, Character
from .drafts import field_blanks, has_grown, skill_blanks
from .education import education_refusals
from .fate_points import free_stunts_left, refresh, refresh_refusal
from .harm import box_count, spare_slots
from .house import BY_THE_BOOK, HouseRules
from .names import fold
from .npcs import npc_refusals
from .pyramid import SKILL_PYRAMID, column_refusals, overfull
from .refusal import Book, Refusal
from .sanity import STARTING_SANITY, cap_refusal
from .skills import BUNDLES, Skill
from .specialities import free_slots, learnt
from .stunts import MYTHOS_STUNTS
from .tracks import Track
from .words import Phrase


class Report(Struct, frozen=True):
    problems: list[Refusal]
    blanks: list[Phrase]
    refresh: int
    boxes: dict[Track, int]

    @property
    def legal(self) -> bool:
        return not self.problems


def check(character: Character, house: HouseRules = BY_THE_BOOK) -> Report:
    """Judge a sheet as a new investigator, unless it is done or an NPC's. Blanks are legal."""
    return Report(
        problems=list(problems(character, house)),
        blanks=[] if character.is_npc else list(_blanks(character, house)),
        refresh=refresh(character, house),
        boxes={track: box_count(character, track, house) for track in Track},
    )


def problems(character: Character, house: HouseRules = BY_THE_BOOK) -> Iterator[Refusal]:
    yield from _skill_refusals(character, house)
    yield from _speciality_refusals(character)
    yield from _repeats(character.education, Book.EDUCATION)
    if character.is_npc:
        yield from npc_refusals(character)
    else:
        grown = has_grown(character)
        yield from _grown_refusals(character, house) if grown else _first_pyramid_refusals(character)
        if not character.has_played:
            yield from _starting_mind_refusals(character)
        yield from education_refusals(character, house, new=not grown)
        yield from _aspect_refusals(character)
        yield from _stunt_refusals(character)
    yield from filter(None, (refresh_refusal(character, house), cap_refusal(character)))
    yield from slot_refusals(character)
    yield from range_refusals(character, house)


def finishing_refusal(character: Character, house: HouseRules = BY_THE_BOOK) -> Refusal | None:
    """What stops a player from saying that a draft is done. Blanks do not."""
    if not (found := [one.problem for one in problems(character, house)]):
        return None
    return Refusal(
        "not-legal", "{who}'s sheet is not legal yet: {problem}", Book.CREATION, who=character.name, problem=found[0]
    ).instead("Mend it, or ask the Keeper to accept it as it is.")


def _skill_refusals(character: Character, house: HouseRules) -> Iterator[Refusal]:
    known = (*Skill, *house.extra_skills)
    for skill, rank in character.skills.items():
        if skill == Skill.MYTHOS:
            yield Refusal("mythos-in-pyramid", "Mythos stands outside the pyramid.", Book.SKILLS)
        elif skill not in known:
            yield Refusal("unknown-skill", "There is no skill called {skill}.", Book.SKILLS, skill=skill).instead(
                "The house rule `extra_skills` can add it."
            )
        if rank < 0 and not house.negative_skills and not character.is_npc:
            yield Refusal("negative-skill", "{skill:term} is below Mediocre (+0).", Book.CREATION, skill=skill)


def _speciality_refusals(character: Character) -> Iterator[Refusal]:
    for skill, names in character.specialities.items():
        if names and skill not in BUNDLES:
            yield Refusal("not-a-bundle", "{skill:term} has no specialities.", Book.SKILLS, skill=skill).instead(
                "Only {skills:term and} do.", skills=BUNDLES
            )
        yield from _repeats(names, Book.SKILLS)


def _first_pyramid_refusals(character: Character) -> Iterator[Refusal]:
    for rank, names in overfull(character.skills, SKILL_PYRAMID).items():
        yield Refusal(
            "pyramid",
            "{n:skill is|skills are} {rank:ladder}: {names:term}.",
            Book.CHANGES,
            n=len(names),
            rank=rank,
            names=names,
        ).instead("A new investigator has two Good, three Fair and four Average skills.")


def _starting_mind_refusals(character: Character) -> Iterator[Refusal]:
    if character.mythos:
        yield Refusal("mythos-at-creation", "Nobody begins play with Mythos.", Book.SKILLS)
    if character.sanity not in STARTING_SANITY:
        yield Refusal(
            "starting-sanity", "Sanity cannot start at {sanity:ladder}.", Book.SANITY, sanity=character.sanity
        ).instead("It starts at Good (+3), or one step off if the Keeper agrees.")


def _grown_refusals(character: Character, house: HouseRules) -> Iterator[Refusal]:
    # A pyramid that still has blanks has no columns to speak of.
    if overfull(character.skills, SKILL_PYRAMID):
        yield from column_refusals(character.skills, "columns", Book.CORE)
    if steps_past_cap(character, house) > character.milestones.major:
        yield Refusal(
            "skill-cap",
            "The cap is {cap:ladder}, and it is passed by {skills:term and}.",
            Book.CHANGES,
            cap=house.skill_cap,
            skills=[skill for skill, rank in character.skills.items() if rank > house.skill_cap],
        ).instead("Each major milestone allows one step past it.")


def steps_past_cap(character: Character, house: HouseRules) -> int:
    return sum(max(0, rank - house.skill_cap) for rank in character.skills.values())


def _aspect_refusals(character: Character) -> Iterator[Refusal]:
    if len(character.aspects) > FURTHER_ASPECTS:
        yield Refusal(
            "aspects",
            "There are {n} aspects beside the high concept and the trouble.",
            Book.CORE,
            n=len(character.aspects),
        ).instead("An investigator has three.")
    yield from _repeats((character.high_concept, character.trouble, *character.aspects), Book.CORE)


def _stunt_refusals(character: Character) -> Iterator[Refusal]:
    yield from _repeats((stunt.name for stunt in character.stunts), Book.CORE)
    for written in character.stunts:
        stunt = next((book for book in MYTHOS_STUNTS if fold(book.name) == fold(written.name)), written)
        if stunt.needs_rank and character.rank(stunt.skill) < stunt.needs_rank:
            yield Refusal(
                "stunt-prerequisite",
                "{stunt:term} needs {skill:term} at {rank:ladder}.",
                Book.SKILLS,
                stunt=stunt.name,
                skill=stunt.skill,
                rank=stunt.needs_rank,
            )
        if stunt.needs_stunt and not character.stunt(stunt.needs_stunt):
            yield Refusal(
                "stunt-prerequisite",
                "{stunt:term} needs {other:term}.",
                Book.CORE,
                stunt=stunt.name,
                other=stunt.needs_stunt,
            )


def _repeats(names: Iterable[str], chapter: Book) -> Iterator[Refusal]:
    seen = set()
    for name in filter(None, names):
        if fold(name) in seen:
            yield Refusal("repeated", "{name} is on the sheet twice.", chapter, name=name)
        seen.add(fold(name))


def slot_refusals(character: Character) -> Iterator[Refusal]:
    physical, mental = spare_slots(character, Track.PHYSICAL), spare_slots(character, Track.MENTAL)
    for slot in -physical | -mental:
        yield Refusal("slots", "There are more {slot:term} consequences than slots.", Book.CORE, slot=slot)
    for slot in -spare_slots(character, Track.SANITY):
        yield Refusal("slots", "There are more {slot:term} Psychoses than slots.", Book.SANITY, slot=slot)


def range_refusals(character: Character, house: HouseRules) -> Iterator[Refusal]:
    """What no ruling can make sense of: a negative count, or a mark in a box that is not there."""
    counts = {
        "fate points": character.fate_points,
        "Sanity": character.sanity,
        "Mythos": character.mythos,
        "skill points": character.skill_points,
        "members": character.members,
    }
    for name, count in counts.items():
        if count < 0:
            yield Refusal("below-zero", "The count of {name:term} cannot go below 0.", Book.CORE, name=name)
    for box, marks in Counter(character.stress).items():
        if marks > 1 or not 1 <= box.value <= box_count(character, box.track, house):
            yield Refusal(
                "no-such-box",
                "There is no {track:term} box {box} to mark.",
                Book.CORE,
                track=box.track,
                box=box.value,
            )


def _blanks(character: Character, house: HouseRules) -> Iterator[Phrase]:
    for text, blank in (
        (character.high_concept, Phrase("a high concept")),
        (character.trouble, Phrase("a trouble")),
        (character.native_language, Phrase("a native language")),
    ):
        if not text:
            yield blank
    if (aspects := FURTHER_ASPECTS - len(character.aspects)) > 0:
        yield Phrase("{n:aspect|aspects}", n=aspects)
    for rank, room in skill_blanks(character).items():
        yield Phrase("{n:skill|skills} at {rank:ladder}", n=room, rank=rank)
    for skill in BUNDLES:
        if (room := free_slots(character, skill) - len(learnt(character, skill))) > 0:
            yield Phrase("{n:free speciality|free specialities} in {skill:term}", n=room, skill=skill)
    for rank, room in field_blanks(character).items():
        yield Phrase("{n:Education field|Education fields} at {rank:ladder}", n=room, rank=rank)
    if stunts := free_stunts_left(character, house):
        yield Phrase("{n:free stunt|free stunts}", n=stunts)
