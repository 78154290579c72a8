"""Fitting a converted sheet to an NPC's tier or to a legal new investigator.

Table 6 is generous: a cultist's Brawl 45% equals an investigator's best skill. A fit keeps the order
of the skills and deals out the ranks that the role has room for.
"""

from enum import StrEnum

from msgspec.structs import replace

from foc.rules import AVERAGE, FAIR, GOOD, GREAT, MEDIOCRE, SUPERB, Character, HouseRules, Rank, Role, Skill
from foc.rules.character import NAMELESS_PEAK
from foc.rules.education import education_shape, split_field
from foc.rules.fate_points import refresh
from foc.rules.npcs import nameless_shape
from foc.rules.pyramid import SKILL_PYRAMID, Shape
from foc.rules.skills import WEAPON_SKILLS
from foc.rules.words import Phrase

from .working import Basis, Step


class Fit(StrEnum):
    NAMELESS = "nameless"  # whichever of the next three the best skill suggests
    AVERAGE = "average"
    FAIR = "fair"
    GOOD = "good"
    SUPPORTING = "supporting"
    MAIN = "main"
    INVESTIGATOR = "investigator"


def fitted(literal: Character, fit: Fit, house: HouseRules) -> tuple[Character, list[Step]]:
    """The skills and fields of `literal` must be in order of merit."""
    peak = max((*literal.skills.values(), AVERAGE))
    role = Role(fit.value) if fit is not Fit.NAMELESS else _tier(peak)
    slots = _slots(_shape(role, peak))
    chosen = _chosen(literal, len(slots), role)
    if role is Role.INVESTIGATOR:
        character = _investigator(literal, dict(zip(chosen, slots, strict=False)), house)
    else:
        character = _npc(literal, role, chosen, slots)
    return character, _changes(literal, character)


def _tier(peak: Rank) -> Role:
    return Role.GOOD if peak > GREAT else Role.FAIR if peak >= GOOD else Role.AVERAGE


def _shape(role: Role, peak: Rank) -> Shape:
    if role is Role.INVESTIGATOR:
        return SKILL_PYRAMID
    if role in NAMELESS_PEAK:
        return nameless_shape(NAMELESS_PEAK[role])
    peak = min(peak, SUPERB)  # two above a new investigator's best
    if role is Role.SUPPORTING:
        return dict.fromkeys(range(peak, AVERAGE, -1), 1) | {AVERAGE: max(1, 5 - peak)}
    return {rank: max(peak - rank + 1, SKILL_PYRAMID.get(rank, 0)) for rank in range(peak, 0, -1)}


def _slots(shape: Shape) -> list[Rank]:
    return [rank for rank in sorted(shape, reverse=True) for _ in range(shape[rank])]


def _chosen(literal: Character, room: int, role: Role) -> list[str]:
    """The best skills, among which a sorcerer keeps Magic and an NPC its best attack."""
    rated = [skill for skill, rank in literal.skills.items() if rank > MEDIOCRE]
    attack = [skill for skill in rated if skill in WEAPON_SKILLS][:1] if role is not Role.INVESTIGATOR else []
    needed = [skill for skill in rated if skill == Skill.MAGIC or skill in attack]
    kept = list(dict.fromkeys((*needed, *rated)))[:room]
    return [skill for skill in rated if skill in kept]


def _npc(literal: Character, role: Role, chosen: list[str], slots: list[Rank]) -> Character:
    """Each skill takes the highest free slot that is not above it. Only Magic or an attack rises for want of one."""
    skills: dict[str, Rank] = {}
    for skill in chosen:
        if (slot := next((slot for slot in slots if slot <= literal.skills[skill]), None)) is not None:
            slots.remove(slot)
            skills[skill] = slot
        elif skill == Skill.MAGIC or skill in WEAPON_SKILLS:
            skills[skill] = slots.pop()
    ceiling = skills.get(Skill.EDUCATION, MEDIOCRE)
    return replace(
        literal,
        role=role,
        skills=skills,
        specialities={skill: names for skill, names in literal.specialities.items() if skill in skills},
        education={field: min(rank, ceiling) for field, rank in literal.education.items() if ceiling > MEDIOCRE},
    )


def _investigator(literal: Character, skills: dict[str, Rank], house: HouseRules) -> Character:
    character = replace(
        literal,
        role=Role.INVESTIGATOR,
        skills=skills,
        specialities={
            skill: names[: skills[skill]] for skill, names in literal.specialities.items() if skill in skills
        },
        education=_fields(list(literal.education), skills.get(Skill.EDUCATION, MEDIOCRE), house),
        mythos=MEDIOCRE,
        sanity=max(literal.sanity, FAIR),
        already_insane=False,
        sanity_value=None,
        shock_value=None,
    )
    return replace(character, fate_points=refresh(character, house))


def _fields(wanted: list[str], education: Rank, house: HouseRules) -> dict[str, Rank]:
    """Fill the Education pyramid from the top. A subdiscipline brings its discipline along."""
    free = _slots(education_shape(education))
    fields: dict[str, Rank] = {}
    for field in wanted:
        discipline, subdiscipline = split_field(field)
        cap = GREAT if subdiscipline else house.discipline_cap or GREAT
        lacks_discipline = bool(subdiscipline) and discipline not in fields
        slot = next((slot for slot in free if slot <= cap), None)
        if field in fields or slot is None or len(free) <= lacks_discipline:
            continue
        free.remove(slot)
        fields[field] = slot
        if lacks_discipline:
            fields[discipline] = free.pop()
    return fields


def _changes(literal: Character, character: Character) -> list[Step]:
    before = literal.skills | literal.education | {"Mythos": literal.mythos, "Sanity": literal.sanity}
    after = character.skills | character.education | {"Mythos": character.mythos, "Sanity": character.sanity}
    changes = [
        Phrase("{name:term} {old:ladder} → {new:ladder}", name=name, old=before.get(name, MEDIOCRE), new=rank)
        for name, rank in after.items()
        if rank != before.get(name, MEDIOCRE)
    ]
    lost = [name for name in before if name not in after]
    for skill, names in literal.specialities.items():
        lost += [name for name in names if skill in after and name not in character.specialities[skill]]
    changes += [Phrase("no room for {lost:term and}", lost=lost)] if lost else []
    return [
        Step(Phrase("Fitted as {role:term}: {change}", role=character.role, change=change), Basis.SUGGESTION)
        for change in changes
    ]
