"""The states that one investigator's mind can be in, and what the rules make of each thing that befalls it."""

from enum import StrEnum
from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from foc.rules import (
    Character,
    HouseRules,
    Payment,
    Rank,
    Severity,
    Track,
    Unit,
    absorb,
    days_insane,
    go_insane,
    sanity_spoils,
    sanity_test,
    therapy_weeks,
    ways_to_absorb,
)
from foc.rules.chapters import Rest
from foc.rules.harm import box_count, clear_stress, open_boxes, open_slots
from foc.rules.possessions import Possession
from foc.rules.recovery import finish_tome, unit_passes


class Case(StrEnum):
    """How many of an investigator's Psychoses tell on each test."""

    KIND = "kind"  # none
    CRUEL = "cruel"  # exactly one, whenever they have any
    ALL_APPLY = "all_apply"


_APPLYING = {Case.KIND: 0, Case.CRUEL: 1, Case.ALL_APPLY: None}


class MindState(Struct, frozen=True, kw_only=True):
    sanity: Rank
    mythos: Rank
    stress: tuple[int, ...]  # the marked Sanity boxes
    psychoses: tuple[Severity, ...]
    reserve: int  # all the shifts that open boxes and slots could still absorb: the height of the chart
    limit: int  # the largest single hit that they could bear
    insane: bool


class Blow(Struct, frozen=True):
    """What one hit does."""

    mind: "Mind"
    payment: Payment | None = None  # none if there was no hit, or no way to pay
    weeks: int = 0  # of therapy


class Mind:
    """One state, of which there are few. Each question is put to the rules once, however long the chapter."""

    def __init__(self, sheet: Character, minds: "Minds") -> None:
        self.sheet, self.minds, self.house = sheet, minds, minds.house
        self.insane = sheet.is_insane
        boxes = open_boxes(sheet, Track.SANITY, self.house)
        slots = sum(slot.shifts for slot in open_slots(sheet, Track.SANITY))
        self.state = MindState(
            sanity=sheet.sanity,
            mythos=sheet.mythos,
            stress=tuple(sorted(box.value for box in sheet.stress if box.track is Track.SANITY)),
            psychoses=tuple(sorted((one.severity for one in sheet.psychoses), key=lambda slot: slot.shifts)),
            reserve=0 if self.insane else sum(boxes) + slots,
            limit=0 if self.insane else max(boxes, default=0) + slots,
            insane=self.insane,
        )
        self._shifts: dict[tuple[Case, Rank], int] = {}
        self._blows: dict[int, Blow] = {0: Blow(self)}
        self._later: dict[object, Mind] = {}

    def shifts(self, value: Rank, case: Case) -> int:
        """The test's margin before any die or invoke."""
        if (case, value) not in self._shifts:
            applying = self.sheet.psychoses[: _APPLYING[case]]
            self._shifts[case, value] = sanity_test(self.sheet, value, psychoses=applying).shifts
        return self._shifts[case, value]

    def blow(self, shifts: int) -> Blow:
        """What follows a test with this margin."""
        if shifts not in self._blows:
            self._blows[shifts] = self._struck(sanity_spoils(shifts).hit)
        return self._blows[shifts]

    @cached_property
    def _ways(self) -> list[tuple[int, Payment]]:
        return [(way.absorbs, way) for way in ways_to_absorb(self.sheet, Track.SANITY, 1, self.house)]

    def _struck(self, hit: int) -> Blow:
        if not hit:
            return Blow(self)
        if not (payment := next((way for absorbs, way in self._ways if absorbs >= hit), None)):
            return Blow(self.minds.of(go_insane(self.sheet, days_insane(hit), house=self.house)))
        weeks = sum(map(therapy_weeks, payment.slots)) if self.house.psychosis_recovery == "therapy" else 0
        return Blow(self.minds.of(absorb(self.sheet, Track.SANITY, payment)), payment, weeks)

    def after(self, event: Rest | Possession | Unit) -> "Mind":
        """After a rest, the reading of a tome, or a whole scene's healing."""
        if event not in self._later:
            self._later[event] = self.minds.of(self._sheet_after(event))
        return self._later[event]

    def _sheet_after(self, event: Rest | Possession | Unit) -> Character:
        if isinstance(event, Possession):
            return finish_tome(self.sheet, event, self.house)
        if isinstance(event, Rest):
            return clear_stress(self.sheet, event.clears(self.house))
        return unit_passes(self.sheet, event, self.house)


class Minds:
    """The states met so far in one forecast. Sheets that are alike in all that bears on Sanity share one."""

    def __init__(self, house: HouseRules) -> None:
        self.house = house
        self._known: dict[object, Mind] = {}
        self._notes: dict[object, dict[Mind, Any]] = {}

    def notes(self, question: object) -> dict[Mind, Any]:
        """Where to keep each state's answer to a question, so that the whole party shares it."""
        return self._notes.setdefault(question, {})

    def of(self, sheet: Character) -> Mind:
        psychoses = tuple(sorted((one.severity, one.recovery) for one in sheet.psychoses))
        stress = frozenset(box for box in sheet.stress if box.track is Track.SANITY)
        room = sheet.extra_psychosis_slots, box_count(sheet, Track.SANITY, self.house)
        key = sheet.sanity, sheet.mythos, stress, psychoses, room, sheet.is_insane
        if key not in self._known:
            self._known[key] = Mind(replace(sheet, tomes_read=()), self)  # who has read what is the path's concern
        return self._known[key]
