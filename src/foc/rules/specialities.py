"""The five bundle skills: free and paid specialities, related ones, and Table 5 (chapter 5)."""

import re
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

from .character import Character
from .compendium import Speciality
from .names import fold, slip_for, unaccented
from .refusal import Book, Refusal
from .skills import BUNDLES, WEAPON_SKILLS, Skill

UNTRAINED = -2
WEAPON_BONUS = 2
WIELDED = (Skill.FIGHT, Skill.SHOOT, Skill.DRIVE)
_SHORTEST_SLIP = 5
_BARE_HANDS = ("unarmed", "fist", "bare hand", "hand", "punch", "kick", "grapple", "brawl")
_NATURAL_WEAPONS = ("claw", "talon", "bite", "teeth", "fang", "tentacle")


class Training(StrEnum):
    NATIVE = "native"
    TRAINED = "trained"
    BARE_HANDS = "bare hands"  # no penalty, and no bonus to buy
    RELATED = "related"
    UNTRAINED = "untrained"


def learnt(character: Character, skill: str) -> tuple[str, ...]:
    """The specialities that take a slot: all but the native tongue."""
    names = character.specialities.get(skill, ())
    if skill != Skill.LANGUAGE:
        return names
    return tuple(name for name in names if fold(name) != fold(character.native_language))


def free_slots(character: Character, skill: str) -> int:
    return max(0, character.rank(skill))


def paid_specialities(character: Character) -> int:
    return sum(max(0, len(learnt(character, skill)) - free_slots(character, skill)) for skill in BUNDLES)


def training(character: Character, skill: str, subject: str, known: Sequence[Speciality] = ()) -> Training:
    """How well a character knows the weapon, vehicle, craft or language in hand. `known` tells what is akin."""
    has = character.specialities.get(skill, ())
    if skill not in BUNDLES:
        return Training.TRAINED
    if skill in WIELDED:
        subject = known_as(character, subject, known)
    if skill == Skill.FIGHT and _is_bare(subject, known):
        return Training.TRAINED if any(_is_bare(name, known) for name in has) else Training.BARE_HANDS
    if character.is_npc and skill != Skill.LANGUAGE:
        return Training.TRAINED
    if not subject:
        return Training.UNTRAINED if skill == Skill.SHOOT and not has else Training.TRAINED
    if skill == Skill.LANGUAGE and character.native_language:
        if same_speciality(skill, character.native_language, subject, known):
            return Training.NATIVE
        has = (*has, character.native_language)
    if any(same_speciality(skill, name, subject, known) for name in has):
        return Training.TRAINED
    related = skill not in WEAPON_SKILLS and any(are_related(skill, name, subject, known) for name in has)
    return Training.RELATED if related else Training.UNTRAINED


def speciality_modifier(trained: Training, *, fate_point: bool = False) -> int:
    """Table 5. Without the fate point, it is also the penalty for a related speciality."""
    penalty = UNTRAINED if trained in (Training.RELATED, Training.UNTRAINED) else 0
    return penalty + WEAPON_BONUS * fate_point


def speciality_refusal(
    character: Character, skill: str, subject: str, trained: Training, known: Sequence[Speciality] = ()
) -> Refusal | None:
    """Anyone can swing a strange weapon; nobody can fly a strange aeroplane (Example V)."""
    if trained is not Training.UNTRAINED or skill in WEAPON_SKILLS:
        return None
    refusal = Refusal(
        "unrelated-speciality",
        "{who} knows neither {subject:term} nor anything like it, and cannot roll {skill:term}.",
        Book.SKILLS,
        who=character.name,
        subject=subject,
        skill=skill,
    )
    if meant := misspelt(skill, subject, known):
        return refusal.instead("Did you mean {name:term}?", name=meant)
    return refusal.instead("If the Keeper finds it related, it is rolled at -2.")


def weapon_point_refusal(skill: str, trained: Training, *, spent: bool) -> Refusal | None:
    if skill not in WEAPON_SKILLS:
        return Refusal("weapon-point", "Only Fight and Shoot buy a weapon's +2.", Book.SKILLS)
    if trained is Training.BARE_HANDS:
        return Refusal("weapon-point", "Bare hands buy the +2 only with Unarmed.", Book.SKILLS)
    if spent:
        return Refusal("weapon-point", "A weapon's +2 is bought once a roll.", Book.SKILLS)
    return None


def look_up(skill: str, name: str, known: Sequence[Speciality]) -> Speciality | None:
    wanted = _singular(name)
    return next((one for one in known if one.skill == skill and wanted in map(_singular, (one.name, *one.also))), None)


def misspelt(skill: str, name: str, known: Sequence[Speciality]) -> str | None:
    """The listed speciality that an unlisted name is one slip from. Short words are too alike to tell."""
    if len(name) < _SHORTEST_SLIP or look_up(skill, name, known):
        return None
    # Only names, which have capitals. The other words are everyday ones, and a plank is no slip for a plane.
    spellings = {
        word: one.name for one in known if one.skill == skill for word in (one.name, *one.also) if word[0].isupper()
    }
    return spellings.get(slip_for(name, spellings) or "")


def skill_for(character: Character, subject: str, known: Sequence[Speciality]) -> str | None:
    """The skill that a weapon or a vehicle of just this name is listed or learnt under."""
    for skill in WIELDED:
        held = character.specialities.get(skill, ())
        if look_up(skill, subject, known) or any(same_speciality(skill, name, subject, known) for name in held):
            return skill.value
    return None


def endings(subject: str) -> list[str]:
    """`a rusty knife`, `rusty knife` and `knife`."""
    words = subject.split()
    return [" ".join(words[start:]) for start in range(len(words))]


def known_as(character: Character, subject: str, known: Sequence[Speciality]) -> str:
    """The weapon or vehicle that some words come down to: `his service revolver` is a revolver."""
    fitting = (name for name in endings(subject) if skill_for(character, name, known) or _is_bare(name, known))
    return next(fitting, subject)


def same_speciality(skill: str, one: str, other: str, known: Sequence[Speciality]) -> bool:
    """`revolver` is `Pistol and revolver`, and `knife` is `Knives`."""
    if _singular(other) in map(_singular, (one, *re.split(r" and | & |[/,]", one))):
        return True
    listed = look_up(skill, one, known)
    return listed is not None and listed is look_up(skill, other, known)


def are_related(skill: str, one: str, other: str, known: Sequence[Speciality]) -> bool:
    first, second = look_up(skill, one, known), look_up(skill, other, known)
    return bool(first and second and set(first.families) & set(second.families))


def _is_bare(subject: str, known: Sequence[Speciality]) -> bool:
    listed = look_up(Skill.FIGHT, subject, known)
    return not subject or _singular(listed.name if listed else subject) in (*_BARE_HANDS, *_NATURAL_WEAPONS)


@lru_cache(maxsize=4096)
def _singular(name: str) -> str:
    return re.sub(r"knives$", "knife", unaccented(name)).removesuffix("s")
