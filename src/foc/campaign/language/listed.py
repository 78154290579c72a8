"""Arguments from the open lists: languages, other specialities and fields. Any name will do, but a slip is caught."""

from collections.abc import Iterator
from typing import Annotated

from foc.rules.education import field_name, split_field
from foc.rules.listed import listed_field, listed_in_any_skill, listed_speciality
from foc.rules.names import fold
from foc.rules.party import languages_of
from foc.rules.refusal import BadInput
from foc.rules.skills import Skill
from foc.rules.specialities import misspelt

from ..things import Handout, Item, Person
from .references import known_fields, subject
from .values import read_name
from .verbs import Kind, Reading, Span

_MEANT = "!"  # after a name that only looks like a slip


def read_speciality(skill: str, text: str, reading: Reading) -> str:
    typed = read_name(text)
    name = listed_speciality(skill, typed.removesuffix(_MEANT) or typed, reading.compendium)
    if not (meant := misspelt(skill, name, reading.compendium.specialities)):
        return typed if name == typed.removesuffix(_MEANT) else name
    if typed != name or fold(name) in map(fold, _in_use(skill, reading)):
        return name
    refusal = BadInput("unknown-name", "Nothing called “{name}” comes with the game.", name=name)
    raise refusal.instead("Did you mean {name:term}? To keep your own, write “{own}”.", name=meant, own=name + _MEANT)


def _in_use(skill: str, reading: Reading) -> Iterator[str]:
    sight = reading.sight
    for person in filter(sight.reads_sheet_of, sight.all(Person)):
        yield from languages_of(person) if skill == Skill.LANGUAGE else person.specialities.get(skill, ())
    if skill == Skill.LANGUAGE and sight.seat.is_keeper:
        yield from (text.language for texts in (sight.all(Handout), sight.all(Item)) for text in texts)


def read_language(text: str, reading: Reading) -> str:
    return read_speciality(Skill.LANGUAGE, text, reading) if text.strip() else ""


def _speciality(text: str, reading: Reading) -> str:
    """Of the skill that the line has named. If that is still to come, of whichever lists the name."""
    if skill := reading.arguments.get("skill"):
        return read_speciality(skill, text, reading)
    return _any_speciality(text, reading)


def _any_speciality(text: str, reading: Reading) -> str:
    """What is in hand, or is looked for on a sheet: under its listed name, if some skill has one for it."""
    return listed_in_any_skill(read_name(text), reading.compendium)


def read_field(text: str, reading: Reading) -> str:
    """Any words may be a field. A known one, or a known subdiscipline alone, gets its usual spelling."""
    typed = listed_field(field_name(read_name(text)), reading.compendium)
    names = [name for name, _ in known_fields(reading)]
    wanted = fold(typed if fold(typed) in map(fold, names) else reading.compendium.named(typed, names) or typed)
    known = list(dict.fromkeys(field for name, field in known_fields(reading) if fold(name) == wanted))
    who = subject(reading)
    own = [field for field in known if who and {field, split_field(field)[0]} & who.education.keys()]
    if len(found := [field for field in known if fold(field) == wanted] or own or known) > 1:
        raise BadInput("ambiguous-name", "“{typed}” could be {choices:term or}.", typed=typed, choices=found)
    discipline, subdiscipline = split_field(typed)
    spelt = next((field for _, field in known_fields(reading) if fold(field) == fold(discipline)), discipline)
    return found[0] if found else field_name(f"{spelt}/{subdiscipline}")


def _languages(reading: Reading) -> list[str]:
    return reading.compendium.specialities_of(Skill.LANGUAGE)


Language = Annotated[str, Kind(lambda text, r: read_speciality(Skill.LANGUAGE, text, r), _languages, Span.TEXT)]
LanguageOrNone = Annotated[str, Kind(read_language, _languages, Span.TEXT, "TEXT", may_be_empty=True)]
Speciality = Annotated[
    str, Kind(_speciality, lambda r: r.compendium.specialities_of(r.arguments.get("skill", "")), Span.TEXT)
]
AnySpeciality = Annotated[str, Kind(_any_speciality, span=Span.TEXT, hint="SPECIALITY")]
Field = Annotated[str, Kind(read_field, lambda r: [name for name, _ in known_fields(r)], Span.TEXT, "FIELD")]
