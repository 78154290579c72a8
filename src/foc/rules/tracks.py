"""The marks that harm leaves on a sheet: stress boxes, consequences and Psychoses."""

from enum import StrEnum

from msgspec import Struct


class Track(StrEnum):
    PHYSICAL = "physical"
    MENTAL = "mental"
    SANITY = "sanity"


class Severity(StrEnum):
    MILD = "mild"
    MODERATE = "moderate"
    SEVERE = "severe"
    EXTREME = "extreme"

    @property
    def shifts(self) -> int:
        return _SHIFTS[self]


_SHIFTS = {Severity.MILD: 2, Severity.MODERATE: 4, Severity.SEVERE: 6, Severity.EXTREME: 8}
SLOTS = (Severity.MILD, Severity.MODERATE, Severity.SEVERE)


class Recovery(StrEnum):
    """How far healing has come. The rest must fill one whole scene, game session or scenario."""

    UNTREATED = "untreated"
    TREATED = "treated"
    RESTING = "resting"


class Box(Struct, frozen=True, order=True, forbid_unknown_fields=True):
    """A marked stress box."""

    track: Track
    value: int


class Consequence(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    severity: Severity
    text: str = ""
    track: Track = Track.PHYSICAL
    recovery: Recovery = Recovery.UNTREATED
    hidden: bool = False  # an NPC took it out of the players' sight


class Psychosis(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Its text is empty until the player has found the words."""

    severity: Severity
    text: str = ""
    therapy_days: int = 0
    recovery: Recovery = Recovery.UNTREATED
