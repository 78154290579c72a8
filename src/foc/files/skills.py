"""Skills, specialities and Education fields, as a sheet lists them."""

from functools import partial

from foc.rules import BadInput, Rank, Skill
from foc.rules.education import field_name, split_field
from foc.rules.names import fold, length_refusal, nearest
from foc.rules.refusal import enforce
from foc.rules.skills import BUNDLES, FOLDED_INTO, skill_spellings

from .nodes import Node, Pairs, Text, is_blank
from .reader import Reader
from .spelling import key_of, read_number
from .values import number, short_text


def known_skill(reader: Reader, typed: str) -> str | None:
    spellings = skill_spellings(reader.house.extra_skills)
    return next((skill for name, skill in spellings.items() if key_of(name) == key_of(typed)), None)


def skill_named(reader: Reader, typed: str) -> str:
    """The skill that is meant, or a refusal with the best advice that there is."""
    if skill := known_skill(reader, typed):
        return skill
    refusal = BadInput("unknown-skill", "There is no skill called “{skill}”.", skill=typed)
    spellings = skill_spellings(reader.house.extra_skills)
    if (bundle := known_skill(reader, typed.replace("/", "(").partition("(")[0])) in BUNDLES:
        raise refusal.instead("Rate {skill:term} here, and name its kinds under `specialities`.", skill=bundle)
    if key_of(typed) == "sanity":
        raise refusal.instead("It has a key of its own, `sanity`, outside `skills`.")
    if reader.compendium.named(typed, (part for field in reader.compendium.fields for part in split_field(field))):
        raise refusal.instead("It is an Education field, and those go under `education`.")
    meant = nearest(typed, (*spellings, *FOLDED_INTO))
    if meant in FOLDED_INTO:
        raise refusal.instead("In this game {old} is part of {skill:term}.", old=meant, skill=FOLDED_INTO[meant])
    if meant:
        raise refusal.instead("Did you mean {skill:term}?", skill=spellings[meant])
    raise refusal.instead(
        "The skills are {skills:term and}; the house rule `extra_skills` adds others.",
        skills=[*Skill, *reader.house.extra_skills],
    )


def read_skills(reader: Reader, node: Node) -> dict[str, Rank]:
    return reader.mapping(_ranked(reader, node), number, partial(skill_named, reader))


def read_specialities(reader: Reader, node: Node) -> dict[str, tuple[str, ...]]:
    def names(listed: Node) -> tuple[str, ...]:
        return reader.each(reader.items(listed), short_text)

    return reader.mapping(reader.pairs(node), names, partial(skill_named, reader))


def read_education(reader: Reader, node: Node) -> dict[str, Rank]:
    """A subdiscipline takes the spelling that its discipline has on this sheet."""
    fields = reader.mapping(_ranked(reader, node), number, _field_named)
    spellings: dict[str, str] = {}
    for field in sorted(fields, key=lambda field: "/" in field):
        discipline = split_field(field)[0]
        spellings.setdefault(fold(discipline), discipline)
    parted = ((split_field(field), rank) for field, rank in fields.items())
    return {field_name(f"{spellings[fold(discipline)]}/{part}"): rank for (discipline, part), rank in parted}


def _field_named(typed: str) -> str:
    if not split_field(typed)[0]:
        raise BadInput("missing", "“{field}” has no discipline before its slash.", field=typed)
    enforce(length_refusal(field := field_name(typed)))
    return field


def _ranked(reader: Reader, node: Node) -> list[tuple[Text, Node]]:
    """Names with their ranks, from `Will: 3` or from a pyramid's rows: `Good: [Will, Education]`."""
    pairs: list[tuple[Text, Node]] = []
    for key, value in reader.pairs(node):
        rated = isinstance(value, Pairs) or (isinstance(value, Text) and read_number(value.text) is not None)
        if read_number(key.text) is None or rated:
            pairs.append((key, value))
        elif not is_blank(value):
            pairs += reader.each(reader.items(value), partial(_at_rank, reader, key))
    return pairs


def _at_rank(reader: Reader, rank: Text, name: Node) -> tuple[Text, Node]:
    return Text(reader.read(name, str), name.line), rank
