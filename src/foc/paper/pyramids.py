"""The two pyramids of a sheet, course by course, and the specialities below them."""

from collections.abc import Mapping

from foc.rules import AVERAGE, GOOD, Character, HouseRules, Rank, Skill
from foc.rules.alphabet import InOrder
from foc.rules.drafts import field_blanks, skill_blanks
from foc.rules.education import education_shape, split_field
from foc.rules.pyramid import SKILL_PYRAMID, Shape, rows
from foc.rules.skills import BUNDLES
from foc.rules.specialities import free_slots, learnt
from foc.rules.words import Phrase

from .pieces import rung, term
from .press import Data

_FIRST_PEAK = max(SKILL_PYRAMID)
# What is drawn even where it is empty. Stones that are not yet earned are dotted.
_SKILL_OUTLINE: Shape = {_FIRST_PEAK + 1: 1, **SKILL_PYRAMID}
_FIELD_OUTLINE = education_shape(_FIRST_PEAK)


def pyramids(character: Character, house: HouseRules) -> Data:
    skills = {name: rank for name, rank in character.skills.items() if rank}
    fields = character.education
    skill_outline = {rank: room for rank, room in _SKILL_OUTLINE.items() if rank <= max(house.skill_cap, _FIRST_PEAK)}
    due_skills, due_fields = skill_blanks(character), field_blanks(character)
    ranks = sorted({*skills.values(), *fields.values(), *skill_outline, *due_fields}, reverse=True)
    unrated = [skill for skill in (*Skill, *house.extra_skills) if skill not in (*skills, Skill.MYTHOS)]
    return {
        "skills_title": Phrase("Skills"),
        "fields_title": Phrase("Education"),
        "courses": [
            {
                "rank": rung(rank),
                "skills": _stones([{"name": term(n)} for n in _at(skills, rank)], rank, due_skills, skill_outline),
                "fields": _stones([_field(name) for name in _at(fields, rank)], rank, due_fields, _FIELD_OUTLINE),
            }
            for rank in ranks
        ],
        "skills_note": InOrder(Phrase("{rank:ladder}: {skills:term}.", rank=0, skills=unrated)) if unrated else "",
        "fields_note": Phrase("Roll the field that fits, never Education itself. Without one, roll at +0."),
    }


def blank_pyramids(house: HouseRules) -> Data:
    skills = [skill for skill in (*Skill, *house.extra_skills) if skill != Skill.MYTHOS]
    return pyramids(Character(name=""), house) | {
        "skills_note": InOrder(Phrase("Choose among {skills:term and}.", skills=skills)),
        "fields_note": Phrase(
            "Fill the rows up to your rank in Education. A subdiscipline needs its discipline at {rank:ladder}.",
            rank=AVERAGE,
        )
        if house.discipline_cap is None
        else Phrase(
            "Fill the rows up to your rank in Education. Only a subdiscipline goes above {cap:ladder}, "
            "and it needs its discipline at {rank:ladder}.",
            cap=house.discipline_cap,
            rank=AVERAGE,
        ),
    }


def _at(ranks: Mapping[str, Rank], rank: Rank) -> list[str]:
    return rows(ranks).get(rank, [])


def _field(name: str) -> Data:
    discipline, subdiscipline = split_field(name)
    return {"name": term(subdiscipline), "within": term(discipline)} if subdiscipline else {"name": term(discipline)}


def _stones(held: list[Data], rank: Rank, due: Shape, outline: Shape) -> list[Data]:
    stones = held + [{"name": ""}] * due.get(rank, 0)
    return stones + [{"name": "", "dotted": True}] * (outline.get(rank, 0) - len(stones))


def specialities(character: Character) -> list[Data]:
    """Each bundle skill's slots: the free ones, filled or not, and then those that were paid for."""
    bundles = []
    for skill in BUNDLES:
        names, free = learnt(character, skill), free_slots(character, skill)
        slots = [{"name": term(name), "paid": n >= free and not character.is_npc} for n, name in enumerate(names)]
        if not character.is_npc:
            slots += [{"name": "", "paid": False}] * (free - len(names))
        if slots:
            bundles.append({"name": term(skill), "slots": slots})
    return bundles


def blank_specialities() -> list[Data]:
    return specialities(Character(name="", skills=dict.fromkeys(BUNDLES, GOOD)))
