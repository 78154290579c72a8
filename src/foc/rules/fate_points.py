"""Refresh, and the other sums of the fate point economy."""

from .character import Character
from .house import BY_THE_BOOK, HouseRules
from .refusal import Book, Refusal
from .specialities import paid_specialities

STARTING_REFRESH = 3
FREE_STUNTS = 3
INVOKE_BONUS = 2


def refresh(character: Character, house: HouseRules = BY_THE_BOOK) -> int:
    """Derived from today's sheet, so a rise in a bundle skill refunds a paid speciality."""
    used = FREE_STUNTS - free_stunts_left(character, house)
    return STARTING_REFRESH + character.milestones.major - (len(character.stunts) + paid_specialities(character) - used)


def starting_points(character: Character, house: HouseRules) -> int:
    """NPCs draw on the Keeper's pool instead."""
    return 0 if character.is_npc else max(0, refresh(character, house))


def free_stunts_left(character: Character, house: HouseRules = BY_THE_BOOK) -> int:
    specialities = paid_specialities(character) if house.extra_speciality == "stunt" else 0
    return max(0, FREE_STUNTS - len(character.stunts) - specialities)


def refresh_refusal(character: Character, house: HouseRules = BY_THE_BOOK) -> Refusal | None:
    left = refresh(character, house)
    if left >= 1 or character.is_npc:
        return None
    return Refusal(
        "refresh",
        "{stunts:stunt|stunts} and {paid:paid speciality|paid specialities} leave a refresh of {left}.",
        Book.CHANGES,
        stunts=len(character.stunts),
        paid=paid_specialities(character),
        left=left,
    ).instead("Refresh may not fall below 1.")


def points_at_session_start(character: Character, house: HouseRules = BY_THE_BOOK) -> int:
    return max(character.fate_points, refresh(character, house))


def points_at_scenario_start(character: Character, house: HouseRules = BY_THE_BOOK) -> int:
    """Exactly refresh, even if that is a loss."""
    return max(0, refresh(character, house))


def keeper_pool(investigators_present: int, carried_over: int = 0) -> int:
    return investigators_present + carried_over


def concession_points(consequences_taken: int) -> int:
    """Those of this conflict count, an extreme one included; Psychoses do not."""
    return 1 + consequences_taken


def spending_refusal(who: object, points: int, cost: int) -> Refusal | None:
    if points >= cost:
        return None
    return Refusal(
        "no-fate-point",
        "{who} has {points:fate point|fate points}, and this costs {cost}.",
        Book.CORE,
        who=who,
        points=points,
        cost=cost,
    )
