"""Conflicts: who acts first, what reaches whom, and what defends against what."""

from collections.abc import Sequence

from .character import Character
from .ladder import Rank
from .refusal import Book, Refusal
from .rolls import Cause, Modifier, mob_bonus
from .skills import Skill
from .tracks import Track

FULL_DEFENCE = Modifier(Cause.FULL_DEFENCE, 2)
FREE_MOVE = 1  # in zones
REACH: dict[str, int] = {Skill.FIGHT: 0, Skill.SHOOT: 2}

_ORDER = {
    Track.PHYSICAL: (Skill.NOTICE, Skill.ATHLETICS, Skill.PHYSIQUE),
    Track.MENTAL: (Skill.NOTICE, Skill.INFLUENCE, Skill.WILL),
}


def initiative(character: Character, kind: Track, first: str = "") -> tuple[Rank, ...]:
    """Higher acts sooner. A stunt may put another skill `first`."""
    usual, *tie_breaks = _ORDER[kind]
    return tuple(character.rank(skill) + mob_bonus(character, skill) for skill in (first or usual, *tie_breaks))


def harm_of(attack_skill: str) -> Track:
    return Track.MENTAL if attack_skill == Skill.INFLUENCE else Track.PHYSICAL


def defences(attack_skill: str, harm: Track) -> tuple[str, ...]:
    """What anyone may defend with. Fight meets only Fight."""
    if harm is not Track.PHYSICAL:
        return (Skill.WILL,)
    return (Skill.ATHLETICS, Skill.FIGHT) if attack_skill == Skill.FIGHT else (Skill.ATHLETICS,)


def defence_refusal(skill: str, usual: Sequence[str]) -> Refusal | None:
    """Drive and Crafts stand in for Athletics behind a wheel or a machine."""
    if skill in usual or (Skill.ATHLETICS in usual and skill in (Skill.DRIVE, Skill.CRAFTS)):
        return None
    return Refusal("defence", "{skill:term} does not defend against this.", Book.CORE, skill=skill).instead(
        "Use {skills:term or}.", skills=usual
    )


def reach_refusal(what: str, reach: int | None, distance: int | None) -> Refusal | None:
    if reach is None or distance is None or distance <= reach:
        return None
    return Refusal(
        "out-of-reach",
        "The target is {distance:zone|zones} away, and {what:term} reaches {reach}.",
        Book.CORE,
        distance=distance,
        what=what,
        reach=reach,
    )


def split_total(total: Rank, targets: int, chosen: Sequence[int] = ()) -> list[int]:
    """An attack on several splits its total, not its shifts: as `chosen`, and what is left evenly.

    The last target always takes what is left, so that the shares add up even after an invoke has changed the total.
    """
    chosen = chosen[: targets - 1]
    share, odd = divmod(total - sum(chosen), targets - len(chosen))
    return [*chosen, *(share + (number < odd) for number in range(targets - len(chosen)))]


def concession_refusal(*, dice_rolled: bool) -> Refusal | None:
    if not dice_rolled:
        return None
    return Refusal("concede-late", "It is too late to concede once the dice are rolled.", Book.CORE).instead(
        "Settle this attack first."
    )
