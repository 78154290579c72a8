"""The small rules of play that say no: to a needless roll, a second try, a long move or a misused boost."""

from collections.abc import Sequence

from .conflict import FREE_MOVE
from .ladder import Rank
from .refusal import Book, Refusal
from .specialities import Training


def native_tongue_refusal(trained: Training) -> Refusal | None:
    if trained is not Training.NATIVE:
        return None
    return Refusal("native-tongue", "One's native tongue needs no roll.", Book.SKILLS)


def second_try_refusal(who: str, *, braced: bool) -> Refusal | None:
    if not braced:
        return None
    return Refusal("braced", "{who} has had the one try before this test.", Book.SANITY, who=who)


def boost_refusal(*, is_boost: bool) -> Refusal | None:
    """For anything but its one use: a paid invoke, a compel, another free invoke."""
    if not is_boost:
        return None
    return Refusal("boost", "A boost is one free use for whoever holds it, and nothing more.", Book.CORE)


def free_move_refusal(zone: str, distance: int | None) -> Refusal | None:
    if distance is None or distance <= FREE_MOVE:
        return None
    return (
        Refusal("too-far", "{zone} is {n:zone|zones} away, and only one is free.", Book.CORE, zone=zone, n=distance)
        .instead("Move with a roll of Athletics.")
        .typed("Typed: add “vs” and a difficulty.")
    )


def out_refusal(who: str, *, out: bool) -> Refusal | None:
    return Refusal("out", "{who} is out of the conflict.", Book.CORE, who=who) if out else None


def shares_refusal(total: Rank, shares: Sequence[int]) -> Refusal | None:
    if min(shares) >= 0 and sum(shares) <= max(0, total):
        return None
    return Refusal("split", "There is only {total} to share, and no share is below 0.", Book.CORE, total=total)
