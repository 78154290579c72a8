"""The ways in which a sheet can be changed by its player, as data. `advancement` judges and makes them.

Each move knows what stops it from making sense (`refusal`), the sheet that it leaves (`made`) and what it costs
(`price`). Names are spelt as on the sheet; a field is `Discipline` or `Discipline/Subdiscipline`.
"""

from enum import StrEnum
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from .character import FURTHER_ASPECTS, C, Character
from .drafts import field_blanks, skill_blanks
from .fate_points import refresh
from .house import HouseRules
from .ladder import AVERAGE, Rank
from .names import fold
from .refusal import Book, Refusal
from .sanity import SANITY
from .skills import Skill
from .stunts import Stunt

QUICK_START_STUNTS = 5


class Currency(StrEnum):
    """What moves are paid with."""

    SKILL_POINT = "skill point"
    CHANGE = "minor change"
    CAP_PASS = "step past the cap"
    CONCEPT_RENAME = "new high concept"
    EXTREME_RENAME = "renamed extreme consequence"
    FATE_POINT = "fate point"


class Pyramid(StrEnum):
    SKILLS = "skills"
    FIELDS = "fields"

    @classmethod
    def holding(cls, name: str, house: HouseRules) -> "Pyramid":
        """Whatever is not a skill is a field."""
        return cls.SKILLS if name in (*Skill, *house.extra_skills) else cls.FIELDS

    def of(self, character: Character) -> dict[str, Rank]:
        return character.skills if self is Pyramid.SKILLS else character.education

    def blanks(self, character: Character) -> dict[Rank, int]:
        """How many places of each rank a half-made investigator has yet to fill."""
        return skill_blanks(character) if self is Pyramid.SKILLS else field_blanks(character)

    def rated(self, character: C, changes: dict[str, Rank]) -> C:
        ranks = {name: rank for name, rank in (self.of(character) | changes).items() if rank}
        return replace(character, skills=ranks) if self is Pyramid.SKILLS else replace(character, education=ranks)


class _Move(Struct, frozen=True, omit_defaults=True, tag_field="move", tag=str.lower):
    def price(self, character: Character, house: HouseRules) -> Currency | None:
        return Currency.CHANGE


class Raise(_Move, frozen=True):
    """One step in a skill or a field, for a skill point. The first rank of Education brings three blank fields."""

    name: str
    pyramid: Pyramid = Pyramid.SKILLS

    def refusal(self, character: Character) -> Refusal | None:
        if refusal := _name_refusal(self.name):
            return refusal
        if waiting := self.pyramid.blanks(replace(character, in_play=True)):
            return Refusal(
                "blanks-first",
                "{who} still has blank {pyramid:term} at {ranks:ladder and}.",
                Book.CREATION,
                who=character.name,
                pyramid=self.pyramid,
                ranks=list(waiting),
            ).instead("Filling those is free, and the skill point will keep.")
        return None

    def made(self, character: C) -> C:
        if character.is_draft:
            earned = character.milestones
            character = replace(character, milestones=replace(earned, draft_steps=earned.draft_steps + 1))
        return self.pyramid.rated(character, {self.name: self.pyramid.of(character).get(self.name, 0) + 1})

    def price(self, character: Character, house: HouseRules) -> Currency | None:
        return Currency.SKILL_POINT


class Fill(_Move, frozen=True):
    """An unrated skill or field takes a blank place in its pyramid, for nothing."""

    name: str
    rank: Rank
    pyramid: Pyramid = Pyramid.SKILLS

    def refusal(self, character: Character) -> Refusal | None:
        if refusal := _name_refusal(self.name) or _rated_refusal(character, self.name, self.pyramid):
            return refusal
        if self.rank in self.pyramid.blanks(character):
            return None
        return Refusal(
            "no-blank",
            "{who} has no blank {pyramid:term} at {rank:ladder}.",
            Book.CREATION,
            who=character.name,
            pyramid=self.pyramid,
            rank=self.rank,
        )

    def made(self, character: C) -> C:
        return self.pyramid.rated(character, {self.name: self.rank})

    def price(self, character: Character, house: HouseRules) -> Currency | None:
        return None


class Swap(_Move, frozen=True):
    """Two rated skills, or two fields, trade ranks: a minor change."""

    one: str
    other: str
    pyramid: Pyramid = Pyramid.SKILLS

    def refusal(self, character: Character) -> Refusal | None:
        ranks = self.pyramid.of(character)
        for name in (self.one, self.other):
            if refusal := _name_refusal(name) or _absence_refusal(character, name, bool(ranks.get(name))):
                return refusal
        if ranks[self.one] != ranks[self.other]:
            return None
        return Refusal(
            "same-rank", "{names:term and} have the same rank already.", Book.CORE, names=(self.one, self.other)
        )

    def made(self, character: C) -> C:
        ranks = self.pyramid.of(character)
        return self.pyramid.rated(character, {self.one: ranks.get(self.other, 0), self.other: ranks.get(self.one, 0)})


class Replace(_Move, frozen=True):
    """An Average skill or field gives way to an unrated one: a minor change."""

    old: str
    new: str
    pyramid: Pyramid = Pyramid.SKILLS

    def refusal(self, character: Character) -> Refusal | None:
        if refusal := _itself_refusal(self.old, self.new):
            return refusal
        if self.pyramid.of(character).get(self.old) != AVERAGE:
            return Refusal(
                "replace-average",
                "{name:term} is not Average (+1), so it cannot be replaced.",
                Book.CORE,
                name=self.old,
            )
        return _name_refusal(self.new) or _rated_refusal(character, self.new, self.pyramid)

    def made(self, character: C) -> C:
        return Swap(self.old, self.new, self.pyramid).made(character)


class TakeStunt(_Move, frozen=True):
    """A stunt. One of the three free ones costs nothing; one more, or one `instead_of` another, is a minor change.

    `at_once` is the quick start: a fourth or fifth stunt in mid-play, for a fate point in place of the change.
    """

    stunt: Stunt
    instead_of: str = ""
    at_once: bool = False

    def refusal(self, character: Character) -> Refusal | None:
        if self.at_once and (self.instead_of or len(character.stunts) >= QUICK_START_STUNTS):
            return Refusal("stunt-at-once", "Only the first five stunts can be filled in during play.", Book.CORE)
        if self.instead_of and not character.stunt(self.instead_of):
            return _absence_refusal(character, self.instead_of, False)
        return _words_refusal(self.stunt.name) or _itself_refusal(self.instead_of, self.stunt.name)

    def made(self, character: C) -> C:
        old = character.stunt(self.instead_of) if self.instead_of else None
        return replace(character, stunts=(*(stunt for stunt in character.stunts if stunt is not old), self.stunt))

    def price(self, character: Character, house: HouseRules) -> Currency | None:
        if not self.instead_of and refresh(self.made(character), house) == refresh(character, house):
            return None
        return Currency.FATE_POINT if self.at_once else Currency.CHANGE


class TakeSpeciality(_Move, frozen=True):
    """A speciality. An empty slot is filled for nothing; one more, or one `instead_of` another, is a minor change."""

    skill: str
    name: str
    instead_of: str = ""

    def refusal(self, character: Character) -> Refusal | None:
        held = character.specialities.get(self.skill, ())
        if self.instead_of and self.instead_of not in held:
            return _absence_refusal(character, self.instead_of, False)
        if refusal := _itself_refusal(self.instead_of, self.name):
            return refusal
        if fold(self.name) in map(fold, held):
            return Refusal("repeated", "{name:term} is on the sheet already.", Book.SKILLS, name=self.name)
        return _words_refusal(self.name)

    def made(self, character: C) -> C:
        kept = (name for name in character.specialities.get(self.skill, ()) if name != self.instead_of)
        return replace(character, specialities={**character.specialities, self.skill: (*kept, self.name)})

    def price(self, character: Character, house: HouseRules) -> Currency | None:
        free = not self.instead_of and refresh(self.made(character), house) == refresh(character, house)
        return None if free else Currency.CHANGE


class Rename(_Move, frozen=True):
    """New words for an aspect: a minor change. The high concept and an extreme consequence need a major milestone."""

    old: str
    new: str

    def refusal(self, character: Character) -> Refusal | None:
        held = self.old in (character.high_concept, character.trouble, *character.aspects)
        if fold(self.old) == fold(self.new) != "":
            return Refusal("same-words", "{aspect} is worded so already.", Book.CORE, aspect=self.old)
        if self.old == character.extreme and self.new and fold(self.new) == fold(character.extreme_replaced):
            return Refusal("extreme", "An extreme consequence cannot turn back into the aspect it replaced.", Book.CORE)
        return _words_refusal(self.old) or _absence_refusal(character, self.old, held) or _words_refusal(self.new)

    def made(self, character: C) -> C:
        def worded(aspect: str) -> str:
            return self.new if aspect and aspect == self.old else aspect

        mended = self.old == character.extreme and character.milestones.extreme_renames
        return replace(
            character,
            high_concept=worded(character.high_concept),
            trouble=worded(character.trouble),
            aspects=tuple(map(worded, character.aspects)),
            revealed=tuple(map(worded, character.revealed)),
            extreme="" if mended else worded(character.extreme),
            extreme_replaced="" if mended else character.extreme_replaced,
        )

    def price(self, character: Character, house: HouseRules) -> Currency | None:
        if self.old == character.high_concept:
            return Currency.CONCEPT_RENAME
        return Currency.EXTREME_RENAME if self.old == character.extreme else Currency.CHANGE


class Write(_Move, frozen=True):
    """Words for a line of the sheet that is still blank, for nothing."""

    line: Literal["high_concept", "trouble", "aspects", "native_language"]
    text: str

    def refusal(self, character: Character) -> Refusal | None:
        full = len(character.aspects) >= FURTHER_ASPECTS if self.line == "aspects" else getattr(character, self.line)
        if full:
            return Refusal("no-blank", "That part of {who}'s sheet is filled in.", Book.CREATION, who=character.name)
        return _words_refusal(self.text)

    def made(self, character: C) -> C:
        words = (*character.aspects, self.text) if self.line == "aspects" else self.text
        return replace(character, **{self.line: words})

    def price(self, character: Character, house: HouseRules) -> Currency | None:
        return None


Move = Raise | Fill | Swap | Replace | TakeStunt | TakeSpeciality | Rename | Write


def _name_refusal(name: str) -> Refusal | None:
    if name == Skill.MYTHOS:
        return Refusal("mythos-not-for-sale", "Mythos is never chosen.", Book.SKILLS).instead(
            "It comes from tomes and from what is seen."
        )
    if name == SANITY:
        return Refusal("sanity-not-for-sale", "Only the Keeper's award restores Sanity.", Book.SANITY)
    return _words_refusal(name)


def _words_refusal(words: str) -> Refusal | None:
    return None if words.strip() else Refusal("unnamed", "That change needs a name or some words.", Book.CORE)


def _itself_refusal(old: str, new: str) -> Refusal | None:
    if old and fold(old) == fold(new):
        return Refusal("repeated", "{name:term} cannot be exchanged for itself.", Book.CORE, name=old).instead(
            "Choose another."
        )
    return None


def _absence_refusal(character: Character, name: str, held: bool) -> Refusal | None:
    if held:
        return None
    return Refusal("not-on-sheet", "{name:term} is not on {who}'s sheet.", Book.CORE, name=name, who=character.name)


def _rated_refusal(character: Character, name: str, pyramid: Pyramid) -> Refusal | None:
    if rank := pyramid.of(character).get(name):
        return Refusal("rated", "{name:term} is {rank:ladder} already.", Book.CORE, name=name, rank=rank)
    return None
