"""Nameless NPCs and mobs."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from .character import NAMELESS_PEAK, C, Character, Role
from .harm import mark, open_boxes
from .ladder import AVERAGE, Rank
from .pyramid import Shape, overfull
from .refusal import Book, Refusal
from .tracks import Box, Track


def nameless_shape(peak: int) -> Shape:
    """One skill at each rank from the peak down, and two at Average."""
    return {rank: 2 if rank == AVERAGE else 1 for rank in range(peak, 0, -1)}


def nameless_tier(ranks: Iterable[Rank]) -> Role:
    """The lowest tier that has room for the best of these skills, or else the highest."""
    peak = max(ranks, default=AVERAGE)
    return next((role for role, rank in NAMELESS_PEAK.items() if rank >= peak), Role.GOOD)


def strike_nameless(npc: C, shifts: int) -> C:
    """Dropping a member costs its highest open box and one more; the surplus spills to the next."""
    while shifts > 0 and npc.members > 0:
        boxes = open_boxes(npc, Track.PHYSICAL)
        if fitting := [box for box in boxes if box >= shifts]:
            return mark(npc, Box(Track.PHYSICAL, fitting[0]))
        shifts -= max(boxes, default=0) + 1
        npc = replace(npc, members=npc.members - 1, stress=())
    return npc


def mob_refusal(npc: Character) -> Refusal | None:
    if npc.members > 1 and not npc.is_nameless:
        refusal = Refusal("mob", "Only nameless NPCs form mobs.", Book.CORE)
        return refusal.instead("Make its tier Average, Fair or Good, or add them one by one.")
    return None


def npc_refusals(npc: Character) -> Iterator[Refusal]:
    if refusal := mob_refusal(npc):
        yield refusal
    if not npc.is_nameless:
        return
    shape = nameless_shape(NAMELESS_PEAK[npc.role])
    for rank, names in overfull(npc.skills, shape).items():
        yield Refusal(
            "nameless-skills",
            "A nameless NPC of the {tier:term} tier has room for {room} at {rank:ladder}, not {names:term and}.",
            Book.CORE,
            tier=npc.role,
            room=shape.get(rank, 0),
            rank=rank,
            names=names,
        )
