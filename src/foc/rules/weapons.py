"""What follows from the weapon in hand: its skill, its rating, and what it does to the one who wields it."""

from collections.abc import Sequence

from .character import Character
from .compendium import Speciality
from .skills import Skill
from .specialities import endings, known_as, look_up, same_speciality, skill_for


def weapon_skill(character: Character, weapon: str, known: Sequence[Speciality] = ()) -> str:
    """Shoot for what is fired, Drive for what rams, and Fight for anything else, bare hands included."""
    return skill_for(character, known_as(character, weapon, known), known) or Skill.FIGHT.value


def weapon_rating(character: Character, skill: str, weapon: str, known: Sequence[Speciality] = ()) -> int:
    """The sheet's own rating, or else the listed one."""
    for ending in endings(weapon):
        for name, rating in character.weapons.items():
            if same_speciality(skill, name, ending, known):
                return rating
    listed = look_up(skill, known_as(character, weapon, known), known)
    return listed.rating if listed else 0


def recoil(skill: str, hit: int) -> int:
    """Whoever rams takes as much as they deal."""
    return hit if skill == Skill.DRIVE else 0
