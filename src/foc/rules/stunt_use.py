"""Which stunts fit a roll, and what using one takes."""

from collections.abc import Collection

from msgspec.structs import replace

from .actions import Action
from .character import C, Character
from .harm import spare_slots
from .refusal import Book, Refusal
from .skills import Skill
from .stunts import Limit, Stunt, StuntEffect
from .tracks import SLOTS, Consequence


def is_stunt_for(stunt: Stunt, character: Character, skill: str, action: Action) -> bool:
    """A stunt of Education goes with any of the character's fields."""
    by_field = stunt.skill == Skill.EDUCATION and skill in character.education
    return (stunt.skill in ("", skill) or by_field) and action in (stunt.actions or Action)


def comes_with_a_roll(stunt: Stunt) -> bool:
    """Any other stunt is used by itself."""
    return stunt.effect in (StuntEffect.BONUS, StuntEffect.SWAP, StuntEffect.ACTION)


def fits_roll(stunt: Stunt, character: Character, skill: str, action: Action) -> bool:
    """Whether it could change a roll of this skill. Its condition is for the table to confirm."""
    if stunt.effect is StuntEffect.SWAP:
        return stunt.replaces == skill and action in (stunt.actions or Action)
    return stunt.effect is StuntEffect.BONUS and is_stunt_for(stunt, character, skill, action)


def explains_roll(stunt: Stunt, character: Character, skill: str, action: Action) -> bool:
    """Whether it is the reason that this skill is rolled at all."""
    return stunt.effect in (StuntEffect.SWAP, StuntEffect.ACTION) and is_stunt_for(stunt, character, skill, action)


def allowing(character: Character, skill: str, action: Action, usual: Collection[str] = ()) -> Stunt | None:
    """The stunt that lets a skill take this action, or stand in for one of the `usual` ones."""
    for stunt in character.stunts:
        grants = stunt.effect is StuntEffect.ACTION or (stunt.effect is StuntEffect.SWAP and stunt.replaces in usual)
        if grants and stunt.skill and is_stunt_for(stunt, character, skill, action):
            return stunt
    return None


def swapped_skill(stunt: Stunt, character: Character) -> str:
    """What a swap rolls. For Education, which is never rolled, that is the best field."""
    if stunt.skill == Skill.EDUCATION and character.education:
        return max(character.education, key=character.rank)
    return stunt.skill


def limit_refusal(character: Character, stunt: Stunt) -> Refusal | None:
    if stunt.name not in character.used_stunts:
        return None
    return Refusal(
        "stunt-limit",
        "{stunt:term} works once a {limit:term}, and is spent.",
        Book.CORE,
        stunt=stunt.name,
        limit=stunt.limit,
    )


def used(character: C, stunt: Stunt) -> C:
    if stunt.limit is None or stunt.name in character.used_stunts:
        return character
    return replace(character, used_stunts=(*character.used_stunts, stunt.name))


def renewed(character: C, limits: Collection[Limit]) -> C:
    spent = (name for name in character.used_stunts if (stunt := character.stunt(name)) and stunt.limit not in limits)
    return replace(character, used_stunts=tuple(spent))


def stepped(character: Character, consequence: Consequence, steps: int) -> Consequence | None:
    """A consequence one step worse (+1) or lighter (-1). A mild one that eases is gone. Raises if the slot is full."""
    place = SLOTS.index(consequence.severity) + steps
    if place < 0:
        return None
    if place >= len(SLOTS) or spare_slots(character, consequence.track)[SLOTS[place]] < 1:
        raise Refusal("slot-not-open", "{who} has no open slot to move it to.", Book.CORE, who=character.name)
    return replace(consequence, severity=SLOTS[place])
