"""Milestones: what each brings, what it may be spent on, and the spending. The moves themselves are in `moves`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import combinations

from msgspec.structs import replace

from .character import C, Character, after_play
from .checking import problems, steps_past_cap
from .fate_points import spending_refusal
from .house import BY_THE_BOOK, HouseRules
from .ladder import AVERAGE
from .moves import Currency, Fill, Move, Pyramid, Raise, Rename, Replace, Swap, TakeSpeciality, TakeStunt, Write
from .recovery import recover_unrolled
from .refusal import Book, Refusal
from .sanity import follow_on
from .skills import BUNDLES, Skill
from .stunts import Stunt
from .tracks import Severity


class Milestone(StrEnum):
    MINOR = "minor"  # a game session
    SIGNIFICANT = "significant"  # a scenario
    MAJOR = "major"  # an arc


def reach_milestone(character: C, milestone: Milestone, house: HouseRules = BY_THE_BOOK) -> C:
    """Bank what a milestone grants, and start the recoveries that it allows.

    Minor: one minor change; moderate wounds start to heal. Significant: also a skill point, and severe wounds.
    Major: also a refresh, a step past the cap, a new high concept, and an extreme consequence renamed and restored.
    """
    earned = replace(character.milestones, changes=character.milestones.changes + 1)
    if milestone is Milestone.MAJOR:
        earned = replace(
            earned,
            major=earned.major + 1,
            cap_passes=earned.cap_passes + 1,
            concept_renames=earned.concept_renames + 1,
            extreme_renames=int(bool(character.extreme)),
        )
    greater = milestone is not Milestone.MINOR
    character = replace(after_play(character), milestones=earned, skill_points=character.skill_points + greater)
    return recover_unrolled(character, (Severity.MODERATE, Severity.SEVERE) if greater else (Severity.MODERATE,), house)


def purse(character: Character) -> Counter[Currency]:
    """What a character has to spend on moves."""
    earned = character.milestones
    return Counter(
        {
            Currency.SKILL_POINT: character.skill_points,
            Currency.CHANGE: earned.changes,
            Currency.CAP_PASS: earned.cap_passes,
            Currency.CONCEPT_RENAME: earned.concept_renames,
            Currency.EXTREME_RENAME: earned.extreme_renames,
            Currency.FATE_POINT: character.fate_points,
        }
    )


def price(character: Character, moves: Sequence[Move], house: HouseRules = BY_THE_BOOK) -> Counter[Currency]:
    """What the moves cost together; empty if they only fill blanks. Refresh is derived, so it is not listed."""
    sheets = sheets_along(character, moves, house)
    cost = Counter(filter(None, (move.price(sheet, house) for move, sheet in zip(moves, sheets, strict=False))))
    if not character.is_npc:
        cost[Currency.CAP_PASS] = steps_past_cap(sheets[-1], house) - steps_past_cap(character, house)
    return +cost


def advance(character: C, moves: Sequence[Move], house: HouseRules = BY_THE_BOOK) -> C:
    """Make the moves in order and pay for them, with all that follows for boxes, slots and refresh.

    It judges nothing: ask `advancement_refusals` first. Overridden, it takes what there is and leaves no debt.
    """
    cost = price(character, moves, house)
    left = purse(character) - cost
    after = sheets_along(character, moves, house)[-1]
    return replace(
        after_play(after) if cost else after,
        skill_points=left[Currency.SKILL_POINT],
        fate_points=left[Currency.FATE_POINT],
        milestones=replace(
            after.milestones,
            changes=left[Currency.CHANGE],
            cap_passes=left[Currency.CAP_PASS],
            concept_renames=left[Currency.CONCEPT_RENAME],
            extreme_renames=left[Currency.EXTREME_RENAME],
        ),
    )


def advancement_refusals(character: Character, moves: Sequence[Move], house: HouseRules = BY_THE_BOOK) -> list[Refusal]:
    """Everything against a purchase; none if it is legal.

    The sheet is judged after the last move, and only for faults that it did not have before the first.
    """
    for move, sheet in zip(moves, sheets_along(character, moves, house), strict=False):
        if refusal := move.refusal(sheet):
            return [refusal]
    cost, held = price(character, moves, house), purse(character)
    unpaid = filter(None, (_short_of(character, currency, cost[currency], held[currency]) for currency in cost - held))
    buyer = _as_buyer(character) if cost else character
    after = advance(buyer, moves, house)
    old = {fault.problem for fault in problems(buyer, house)}
    # A step past the cap is a matter of price here, which is judged above.
    return [*unpaid, *(new for new in problems(after, house) if new.problem not in old and new.rule != "skill-cap")]


def legal_moves(character: Character, house: HouseRules = BY_THE_BOOK) -> list[Move]:
    """Every single move that is legal now, in both pyramids, the minor changes and the blanks.

    Where the player chooses the words (a new field, stunt, speciality or aspect), the move has "" in their place.
    """
    held = purse(character)
    return [
        move
        for move, tried in zip(_moves(character, house, ""), _moves(character, house, "…"), strict=True)
        if ((currency := tried.price(character, house)) is None or held[currency] > 0)
        and not advancement_refusals(character, [tried], house)
    ]


def _moves(character: Character, house: HouseRules, words: str) -> Iterator[Move]:
    """All that might be legal, with `words` where the player has a free hand."""
    skills = [*(skill.value for skill in Skill), *house.extra_skills]
    for pyramid, names in ((Pyramid.SKILLS, skills), (Pyramid.FIELDS, [*character.education, words])):
        ranks = pyramid.of(character)
        unrated = [name for name in names if not ranks.get(name)]
        yield from (Fill(name, rank, pyramid) for rank in pyramid.blanks(character) for name in unrated)
        yield from (Raise(name, pyramid) for name in names)
        yield from (Swap(one, other, pyramid) for one, other in combinations(ranks, 2))
        yield from (Replace(old, new, pyramid) for old in ranks if ranks[old] == AVERAGE for new in unrated)
    yield from (TakeStunt(Stunt(name=words), old) for old in ("", *(stunt.name for stunt in character.stunts)))
    for skill in BUNDLES:
        yield from (TakeSpeciality(skill.value, words, old) for old in ("", *character.specialities.get(skill, ())))
    yield from (Rename(old, words) for old in (character.high_concept, character.trouble, *character.aspects) if old)
    yield from (Write(line, words) for line in ("high_concept", "trouble", "aspects", "native_language"))


def sheets_along(character: C, moves: Sequence[Move], house: HouseRules) -> list[C]:
    """The sheet before each move, and after the last."""
    sheets = [character]
    for move in moves:
        before = sheets[-1]
        buyer = _as_buyer(before) if move.price(before, house) else before
        sheets.append(follow_on(buyer, move.made(before), house))
    return sheets


def _as_buyer(character: C) -> C:
    """What is paid for is bought by the rules of play, even on a draft."""
    return replace(character, in_play=True)


def _short_of(character: Character, currency: Currency, cost: int, held: int) -> Refusal | None:
    match currency:
        case Currency.FATE_POINT:
            return spending_refusal(character.name, held, cost)
        case Currency.SKILL_POINT:
            return Refusal(
                "skill-points",
                "{who} has {held:skill point|skill points}, and this costs {cost}.",
                Book.CORE,
                who=character.name,
                held=held,
                cost=cost,
            ).instead("A significant or a major milestone brings one.")
        case Currency.CHANGE:
            return Refusal(
                "minor-change",
                "{who} has {held:minor change|minor changes} to make, and this takes {cost}.",
                Book.CORE,
                who=character.name,
                held=held,
                cost=cost,
            ).instead("Every milestone allows one.")
        case Currency.CAP_PASS:
            return Refusal("skill-cap", "Each step past the skill cap takes a major milestone.", Book.CHANGES)
        case Currency.CONCEPT_RENAME:
            return Refusal("high-concept", "Only a major milestone changes the high concept.", Book.CORE)
        case Currency.EXTREME_RENAME:
            return Refusal("extreme", "An extreme consequence keeps its words until a major milestone.", Book.CORE)
