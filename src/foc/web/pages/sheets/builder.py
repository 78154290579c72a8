"""The investigator builder: a sheet's places, what may go into each, and which part of it each problem is about."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from msgspec import Struct

from foc.campaign.things import Person
from foc.campaign.views.shapes import Card
from foc.content import compendium
from foc.rules import HouseRules, Rank, Refusal, Skill, Stunt, Track
from foc.rules.advancement import advancement_refusals
from foc.rules.character import NAMELESS_PEAK
from foc.rules.checking import FURTHER_ASPECTS, finishing_refusal, problems
from foc.rules.education import first_shape, split_field
from foc.rules.fate_points import free_stunts_left, refresh
from foc.rules.harm import box_count, box_count_refusal, track_for
from foc.rules.ladder import LADDER
from foc.rules.moves import Fill, Move, Pyramid, TakeSpeciality, TakeStunt
from foc.rules.names import fold
from foc.rules.npcs import nameless_shape
from foc.rules.pyramid import SKILL_PYRAMID, Shape, rows, vacancies
from foc.rules.refusal import Book
from foc.rules.skills import BUNDLES
from foc.rules.specialities import free_slots, learnt
from foc.web.live.visit import Visit

from .registry import Gone, helper

_ANY_WORDS = "…"
_PARTS = {
    "skills": ("pyramid", "columns", "skill-cap", "negative-skill", "unknown-skill", "nameless-skills"),
    "specialities": ("not-a-bundle",),
    "aspects": ("aspects",),
    "stunts": ("stunt-prerequisite",),
    "refresh": ("refresh",),
}


class Row(Struct, frozen=True):
    rank: Rank
    names: list[str]
    blanks: int


class Bundle(Struct, frozen=True):
    skill: str
    names: tuple[str, ...]
    taken: int
    free: int

    @property
    def blanks(self) -> int:
        return max(0, self.free - self.taken)


class Boxes(Struct, frozen=True):
    track: Track
    count: int
    fewer: bool  # whether one can be taken away
    more: bool


class Discipline(Struct, frozen=True):
    name: str
    offered: bool  # the discipline itself, apart from what lies under it
    fields: list[str]


@dataclass(frozen=True)
class Build:
    """A sheet under the hands of one seat."""

    card: Card
    person: Person
    house: HouseRules
    by_keeper: bool

    @property
    def is_open(self) -> bool:
        """Whether what is written can be changed, and not only its blanks filled."""
        return not self.person.dead and (self.by_keeper or not self.person.in_play)

    @property
    def may_finish(self) -> bool:
        return self.person.is_draft and (self.by_keeper or not finishing_refusal(self.person, self.house))

    @property
    def boxes(self) -> list[Boxes]:
        tracks = dict.fromkeys(track_for(self.person, harm) for harm in Track)
        counts = {track: box_count(self.person, track, self.house) for track in tracks}
        return [
            Boxes(track, n, not box_count_refusal(n - 1), not box_count_refusal(n + 1)) for track, n in counts.items()
        ]

    @cached_property
    def _problems(self) -> list[Refusal]:
        return list(problems(self.person, self.house))

    def problems(self, part: str) -> list[Refusal]:
        return [problem for problem in self._problems if self._part_of(problem) == part]

    def _part_of(self, problem: Refusal) -> str:
        if problem.chapter is Book.EDUCATION:
            return Pyramid.FIELDS
        if problem.rule == "repeated" and problem.chapter is Book.SKILLS:
            return "specialities"
        if problem.rule == "repeated":
            return "stunts" if self.person.stunt(problem.problem.facts["name"]) else "aspects"
        return next((part for part, rules in _PARTS.items() if problem.rule in rules), "other")

    def at_fault(self, part: str) -> set[str]:
        """The skills, fields or stunts that a part's problems name."""
        named: set[str] = set()
        for facts in (problem.problem.facts for problem in self.problems(part)):
            named.update(facts.get("names", ()), facts.get("skills", ()))
            named.update(facts[key] for key in ("skill", "field", "stunt", "name") if key in facts)
            if "subdiscipline" in facts:
                named.add(f"{facts['discipline']}/{facts['subdiscipline']}")
        return named

    def allows(self, move: Move) -> bool:
        """Whether to offer a choice. A draft may take a subdiscipline first, and is then offered the discipline."""
        person, house = self.person, self.house
        if person.dead:
            return False
        if not self.is_open:
            return not move.price(person, house) and not advancement_refusals(person, [move], house)
        known = {problem.problem for problem in self._problems}
        new = {one.rule for one in problems(move.made(person), house) if one.problem not in known}
        return not new - {"subdiscipline"} or (self.by_keeper and not isinstance(move, Fill))

    def shape(self, pyramid: str) -> Shape:
        if not self.person.is_npc:
            return SKILL_PYRAMID if pyramid == Pyramid.SKILLS else first_shape(self.person)
        nameless = self.person.is_nameless and pyramid == Pyramid.SKILLS
        return nameless_shape(NAMELESS_PEAK[self.person.role]) if nameless else {}

    def blanks(self, pyramid: str) -> dict[Rank, int]:
        if self.person.dead:
            return {}
        if not self.person.is_npc:
            return Pyramid(pyramid).blanks(self.person)
        return vacancies(Pyramid(pyramid).of(self.person), self.shape(pyramid))

    def rows(self, pyramid: str) -> list[Row]:
        held, blanks = rows(Pyramid(pyramid).of(self.person)), self.blanks(pyramid)
        return [Row(rank, held.get(rank, []), blanks.get(rank, 0)) for rank in sorted({*held, *blanks}, reverse=True)]

    def rank(self, pyramid: str, name: str) -> Rank:
        """Of a place that can be changed."""
        if pyramid not in tuple(Pyramid) or not self.is_open:
            raise Gone(name)
        return Pyramid(pyramid).of(self.person)[name]

    def ranks(self, pyramid: str) -> Iterable[Rank]:
        """Where a filled place can be moved to."""
        return sorted(LADDER.keys() - {0} if self.by_keeper else self.shape(pyramid))

    def place(self, pyramid: str, wanted: str) -> Rank:
        """The rank being filled: the one that was tapped while it has room, and then the highest that has."""
        blanks = self.blanks(pyramid)
        if not blanks:
            raise Gone(pyramid)
        return next((rank for rank in blanks if str(rank) == wanted), max(blanks))

    def skills_for(self, rank: Rank) -> list[tuple[str, bool]]:
        """Every skill of the pyramid, so that none moves under the thumb, and whether it can take the place."""
        names = (*(skill.value for skill in Skill if skill is not Skill.MYTHOS), *self.house.extra_skills)
        return [(name, not self.person.rank(name) and self.allows(Fill(name, rank))) for name in names]

    def fields_for(self, rank: Rank) -> list[Discipline]:
        """The suggestions that can take a place; first those of disciplines that the sheet has begun on."""

        def fits(field: str) -> bool:
            room_for_disciplines = len({*begun, split_field(field)[0]} - {*held, field}) < room
            allowed = field not in held and self.allows(Fill(field, rank, Pyramid.FIELDS))
            return allowed and (room_for_disciplines or "/" not in field)

        held, room = self.person.education, sum(self.blanks(Pyramid.FIELDS).values())
        begun = {split_field(field)[0] for field in held}
        found = [
            Discipline(name, fits(name), [field for field in fields if field != name and fits(field)])
            for name, fields in groupby(compendium().fields, lambda field: split_field(field)[0])
        ]
        return sorted((one for one in found if one.offered or one.fields), key=lambda one: one.name not in begun)

    @property
    def wanted_disciplines(self) -> list[Fill]:
        """Each discipline that a subdiscipline lacks, at the lowest place that is free."""
        lacking = (one.problem.facts["discipline"] for one in self._problems if one.rule == "subdiscipline")
        blanks = self.blanks(Pyramid.FIELDS)
        moves = (Fill(name, min(blanks), Pyramid.FIELDS) for name in dict.fromkeys(lacking) if blanks)
        return [move for move in moves if self.allows(move)]

    @property
    def bundles(self) -> dict[str, Bundle]:
        person = self.person
        return {
            skill: Bundle(
                skill, person.specialities.get(skill, ()), len(learnt(person, skill)), free_slots(person, skill)
            )
            for skill in map(str, BUNDLES)
        }

    def may_learn(self, skill: str) -> bool:
        return self.allows(TakeSpeciality(skill, _ANY_WORDS))

    def specialities_for(self, skill: str) -> list[tuple[str, bool]]:
        had = {*map(fold, self.person.specialities.get(skill, ())), fold(self.person.native_language)}
        return [(one.name, fold(one.name) not in had) for one in compendium().specialities if one.skill == skill]

    def speciality_costs(self, skill: str) -> bool:
        after = TakeSpeciality(skill, _ANY_WORDS).made(self.person)
        return not after.is_npc and refresh(after, self.house) < refresh(self.person, self.house)

    @property
    def blank_stunts(self) -> int:
        return 0 if self.person.is_npc or self.person.dead else free_stunts_left(self.person, self.house)

    @property
    def may_take_stunt(self) -> bool:
        return self.allows(TakeStunt(Stunt(name=_ANY_WORDS)))

    def stunts_on_offer(self) -> dict[str, list[Stunt]]:
        """By skill, the sheet's best first."""
        offered = [
            one for one in compendium().stunts if not self.person.stunt(one.name) and self.allows(TakeStunt(one))
        ]
        offered.sort(key=lambda stunt: (-self.person.rank(stunt.skill), stunt.skill))
        return {skill: list(stunts) for skill, stunts in groupby(offered, lambda stunt: stunt.skill)}

    @property
    def blank_aspects(self) -> int:
        return 0 if self.person.dead else max(self.by_keeper, FURTHER_ASPECTS - len(self.person.aspects))

    def left(self, part: str) -> int:
        """How many choices an investigator has still to make in one part of the sheet."""
        person = self.person
        if part == "aspects":
            return [person.high_concept, person.trouble].count("") + max(0, FURTHER_ASPECTS - len(person.aspects))
        if part == "specialities":
            return sum(bundle.blanks for bundle in self.bundles.values())
        return self.blank_stunts if part == "stunts" else sum(self.blanks(part).values())


@helper
def building(visit: Visit) -> Build | None:
    """A player's own sheet, or the one that the Keeper asked for. `sheet` outlasts a panel, which `who` does not."""
    view = visit.view
    wanted = view.character or visit.query.get("sheet") or visit.query.get("who")
    cards: Iterable[Card] = (*view.investigators, *view.npcs, *view.archive)
    if card := next((card for card in cards if card.id == wanted and card.sheet), None):
        state = visit.state
        return Build(card, state.get(Person, card.id), state.house, visit.seat.is_keeper)
    return None


@helper
def built(visit: Visit) -> Build:
    """The same for a panel, which closes when there is none."""
    if build := building(visit):
        return build
    raise Gone("sheet")
