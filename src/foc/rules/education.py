"""The Education pyramid: disciplines and their subdisciplines (chapter 6)."""

from collections.abc import Iterator

from msgspec.structs import replace

from .character import C, Character
from .house import HouseRules
from .ladder import AVERAGE, FAIR, GOOD, GREAT, Rank
from .pyramid import Shape, column_refusals, overfull
from .refusal import Book, Refusal
from .skills import Skill

_ROWS = {GREAT: 1, GOOD: 1, FAIR: 2, AVERAGE: 3}


def education_shape(education: Rank) -> Shape:
    """How many fields of each rank come with this much Education."""
    return {rank: room for rank, room in _ROWS.items() if rank <= education}


def first_shape(character: Character) -> Shape:
    """The fields that came with a character's Education. Raising it later only lifts the ceiling."""
    return education_shape(character.rank(Skill.EDUCATION) - character.milestones.education_steps)


def note_education(before: Character, after: C) -> C:
    """Remember how much of Education came in play, its first rank apart."""
    old, new = before.rank(Skill.EDUCATION), after.rank(Skill.EDUCATION)
    if old < AVERAGE or old == new or (new > old and not before.in_play):
        return after
    steps = max(0, before.milestones.education_steps + new - old)
    return replace(after, milestones=replace(after.milestones, education_steps=steps))


def split_field(field: str) -> tuple[str, str]:
    """A field's discipline, and its subdiscipline if it is one. The first `/` parts them."""
    discipline, _, subdiscipline = field.partition("/")
    return discipline.strip(), subdiscipline.strip()


def field_name(text: str) -> str:
    """A field as it is kept: `Medicine/Surgery`."""
    return "/".join(part for part in split_field(text) if part)


def education_refusals(character: Character, house: HouseRules, *, new: bool) -> Iterator[Refusal]:
    fields, education = character.education, character.rank(Skill.EDUCATION)
    for field, rank in fields.items():
        yield from _field_refusals(character, field, rank, house)
    shape = first_shape(character)
    crowded = overfull(fields, shape)
    if not new:
        # A pyramid that still has blanks has no columns to speak of.
        if crowded:
            yield from column_refusals(fields, "education-columns", Book.EDUCATION)
        return
    for rank, names in crowded.items():
        if rank <= education:
            yield Refusal(
                "education-pyramid",
                "{n:field is|fields are} {rank:ladder}: {names:term}.",
                Book.EDUCATION,
                n=len(names),
                rank=rank,
                names=names,
            ).instead("{education:ladder} Education brings {n}.", education=education, n=shape.get(rank, 0))


def _field_refusals(character: Character, field: str, rank: Rank, house: HouseRules) -> Iterator[Refusal]:
    discipline, subdiscipline = split_field(field)
    if rank > (education := character.rank(Skill.EDUCATION)):
        yield Refusal(
            "education-ceiling",
            "{field:term} is {rank:ladder}, above an Education of {education:ladder}.",
            Book.EDUCATION,
            field=field,
            rank=rank,
            education=education,
        )
    if rank < 0:
        yield Refusal("negative-skill", "{field:term} is below Mediocre (+0).", Book.EDUCATION, field=field)
    if not subdiscipline and house.discipline_cap is not None and rank > house.discipline_cap:
        yield Refusal(
            "discipline-cap",
            "{field:term} is a discipline, and those stop at {cap:ladder}.",
            Book.EDUCATION,
            field=field,
            cap=house.discipline_cap,
        ).instead("A subdiscipline, written {field:term}/…, may go higher.", field=field)
    if subdiscipline and character.education.get(discipline, 0) < AVERAGE:
        yield Refusal(
            "subdiscipline",
            "{subdiscipline:term} needs its discipline, {discipline:term}, at Average (+1) or better.",
            Book.EDUCATION,
            subdiscipline=subdiscipline,
            discipline=discipline,
        )
