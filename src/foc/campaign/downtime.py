"""What each investigator could spend downtime on. The verb and the page both choose from this."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from foc.rules.compendium import Speciality
from foc.rules.recovery import language_refusal, study_days_left, study_refusal, therapy_days_left, therapy_refusal
from foc.rules.tracks import Psychosis

from .sheet_aspects import wounds
from .sight import is_public
from .state import State
from .things import Id, Item, Person


class Therapy(Struct, frozen=True):
    aspect: Id
    psychosis: Psychosis
    days_left: int


class Lesson(NamedTuple):
    """A word after “study”: a reader, or a tome with its reader, if one is named."""

    reader: Person | None
    tome: Item | None

    @property
    def id(self) -> str:
        """One word for both, since a tick in a form gives just one."""
        return ".".join(one.id for one in (self.reader, self.tome) if one)


class Study(Struct, frozen=True):
    lesson: str  # its id
    tome: Item
    days_left: int
    legible: bool  # in a language that the reader has, or one related to it


class Pursuits(Struct, frozen=True):
    """In the order that the days would go to them."""

    who: Person
    therapy: list[Therapy]
    study: list[Study]


def therapies(person: Person) -> list[Therapy]:
    """The Psychosis nearest to its cure comes first."""
    held = (Therapy(id, one, therapy_days_left(one)) for id, one in wounds(person) if isinstance(one, Psychosis))
    return sorted(held, key=lambda one: one.days_left)


def studies(state: State, reader: Person, languages: Sequence[Speciality]) -> list[Study]:
    """The tomes at hand with days of study left. One that is begun comes first, and their own before the party's."""
    own = [item for item in state.children(Item, reader.id) if not item.hidden]
    shared = [item for item in state.children(Item, None) if is_public(state, item)]
    found: dict[str, Study] = {}  # a sheet knows a tome by its name, so two copies are one
    for tome in (*own, *shared):
        if not study_refusal(reader, tome) and (left := study_days_left(reader, tome)):
            legible = not language_refusal(reader, tome, languages)
            found.setdefault(tome.name, Study(Lesson(reader, tome).id, tome, left, legible))
    return sorted(found.values(), key=lambda one: one.tome.name not in reader.studies)


def pursuits(state: State, languages: Sequence[Speciality]) -> list[Pursuits]:
    """Of the investigators for whom it matters how time passes."""
    every = (
        Pursuits(one, [] if therapy_refusal(one, state.house) else therapies(one), studies(state, one, languages))
        for one in state.investigators()
    )
    return [one for one in every if one.therapy or one.study or one.who.is_insane]
