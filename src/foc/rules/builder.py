"""Making a character by choosing: a sheet's blank places, and what may go into each."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from .advancement import advancement_refusals
from .character import FURTHER_ASPECTS, NAMELESS_PEAK, Character
from .checking import finishing_refusal, problems
from .education import first_shape, split_field
from .fate_points import free_stunts_left, refresh
from .faults import SheetPart, part_of
from .house import HouseRules
from .ladder import LADDER, Rank
from .moves import Fill, Move, Pyramid, TakeSpeciality, TakeStunt
from .names import fold
from .npcs import nameless_shape
from .pyramid import SKILL_PYRAMID, Shape, vacancies
from .refusal import Refusal
from .skills import BUNDLES, Skill
from .specialities import free_slots, learnt
from .stunts import Stunt

_ANY_WORDS = "…"


def may_rewrite(character: Character, *, by_keeper: bool) -> bool:
    """Whether what is written can be changed, and not only the blanks filled."""
    return by_keeper or not character.in_play


@dataclass(frozen=True)
class Builder:
    """A sheet in the hands of its player or the Keeper."""

    character: Character
    house: HouseRules
    by_keeper: bool

    @property
    def is_open(self) -> bool:
        return not self.character.dead and may_rewrite(self.character, by_keeper=self.by_keeper)

    @property
    def may_finish(self) -> bool:
        return self.character.is_draft and (self.by_keeper or not finishing_refusal(self.character, self.house))

    @cached_property
    def _problems(self) -> list[Refusal]:
        return list(problems(self.character, self.house))

    def problems(self, part: SheetPart) -> list[Refusal]:
        return [problem for problem in self._problems if part_of(problem, self.character) is part]

    def allows(self, move: Move) -> bool:
        """Whether to offer a choice. A draft may take a subdiscipline first, and is then offered the discipline."""
        character, house = self.character, self.house
        if character.dead:
            return False
        if not self.is_open:
            return not move.price(character, house) and not advancement_refusals(character, [move], house)
        if self.by_keeper and not isinstance(move, Fill):
            return True
        known = {problem.problem for problem in self._problems}
        return all(one.problem in known or one.rule == "subdiscipline" for one in problems(move.made(character), house))

    def left(self, part: SheetPart) -> int:
        """How many choices an investigator has still to make in one part."""
        character = self.character
        match part:
            case SheetPart.ASPECTS:
                return [character.high_concept, character.trouble].count("") + self._unwritten_aspects
            case SheetPart.SKILLS | SheetPart.FIELDS:
                return sum(self.blanks(Pyramid(part)).values())
            case SheetPart.SPECIALITIES:
                return sum(map(self.blank_specialities, BUNDLES))
            case SheetPart.STUNTS:
                return self.blank_stunts
        return 0

    # Aspects

    @property
    def _unwritten_aspects(self) -> int:
        return max(0, FURTHER_ASPECTS - len(self.character.aspects))

    @property
    def blank_aspects(self) -> int:
        """The Keeper can always write one more."""
        return 0 if self.character.dead else max(int(self.by_keeper), self._unwritten_aspects)

    # The two pyramids

    def _shape(self, pyramid: Pyramid) -> Shape:
        character = self.character
        if not character.is_npc:
            return SKILL_PYRAMID if pyramid is Pyramid.SKILLS else first_shape(character)
        nameless = character.is_nameless and pyramid is Pyramid.SKILLS
        return nameless_shape(NAMELESS_PEAK[character.role]) if nameless else {}

    def blanks(self, pyramid: Pyramid) -> dict[Rank, int]:
        if self.character.dead:
            return {}
        if self.character.is_npc:
            return vacancies(pyramid.of(self.character), self._shape(pyramid))
        return pyramid.blanks(self.character)

    def ranks(self, pyramid: Pyramid) -> list[Rank]:
        """Where a filled place can be moved to."""
        return sorted(LADDER.keys() - {0} if self.by_keeper else self._shape(pyramid))

    def skills_for(self, rank: Rank) -> dict[str, bool]:
        """Every skill of the pyramid, and whether it can take a place."""
        names = (*(skill.value for skill in Skill if skill is not Skill.MYTHOS), *self.house.extra_skills)
        return {name: not self.character.rank(name) and self.allows(Fill(name, rank)) for name in names}

    def fields_for(self, rank: Rank, fields: Iterable[str]) -> list[str]:
        """Those that can take a place, and leave room for every discipline that is then needed."""
        held, room = self.character.education, self.left(SheetPart.FIELDS)
        begun = {split_field(field)[0] for field in held}

        def leaves_room(field: str) -> bool:
            discipline, subdiscipline = split_field(field)
            return not subdiscipline or len({*begun, discipline} - {*held}) < room

        unrated = (field for field in fields if field not in held and leaves_room(field))
        return [field for field in unrated if self.allows(Fill(field, rank, Pyramid.FIELDS))]

    @property
    def wanted_disciplines(self) -> list[Fill]:
        """Each discipline that a subdiscipline lacks, at the lowest place that is free."""
        lacking = (one.problem.facts["discipline"] for one in self._problems if one.rule == "subdiscipline")
        blanks = self.blanks(Pyramid.FIELDS)
        moves = (Fill(name, min(blanks), Pyramid.FIELDS) for name in dict.fromkeys(lacking) if blanks)
        return [move for move in moves if self.allows(move)]

    # Specialities and stunts

    def blank_specialities(self, skill: str) -> int:
        character = self.character
        return 0 if character.is_npc else max(0, free_slots(character, skill) - len(learnt(character, skill)))

    def may_learn(self, skill: str) -> bool:
        return self.allows(TakeSpeciality(skill, _ANY_WORDS))

    def has_speciality(self, skill: str, name: str) -> bool:
        return fold(name) in map(fold, (*self.character.specialities.get(skill, ()), self.character.native_language))

    def speciality_costs_refresh(self, skill: str) -> bool:
        after = TakeSpeciality(skill, _ANY_WORDS).made(self.character)
        return not after.is_npc and refresh(after, self.house) < refresh(self.character, self.house)

    @property
    def blank_stunts(self) -> int:
        character = self.character
        return 0 if character.is_npc or character.dead else free_stunts_left(character, self.house)

    @property
    def may_take_stunt(self) -> bool:
        return self.allows(TakeStunt(Stunt(name=_ANY_WORDS)))

    def stunts_for(self, stunts: Iterable[Stunt]) -> list[Stunt]:
        return [one for one in stunts if not self.character.stunt(one.name) and self.allows(TakeStunt(one))]
