"""Format 1 closed each side's roll of a contest by itself, and kept a number. Today the roll waits for the others."""

from collections.abc import Iterator

from ..clerk.telling import PASSIVE
from ..effects import Remove
from ..entries import Entry
from ..events import Sum
from ..things import Roll, RollKind, Side
from . import things as old


def waiting_roll(team: old.Team, closing: Entry) -> Iterator[Roll | Side]:
    """The entry that closed it shows who rolled, and against what."""
    assert team.result is not None
    gone = [effect.thing for effect in closing.effects if isinstance(effect, Remove)]
    rolls = {thing.id for thing in gone if thing.parent == team.id}
    sides = [thing for thing in gone if isinstance(thing, Side) and thing.parent in rolls]
    told = (event.facts["against"] for event in closing.events if event.code == PASSIVE)
    obstacles = [side.total for side in sides if not side.who] or [one.effort.total for one in told if type(one) is Sum]
    who = next((side.who for side in sides if side.who), team.runners[0])

    roll = Roll(id=old.id_for(team.id, "roll"), parent=team.id, order=team.order, kind=RollKind.CONTEST, closing=True)
    total = team.result + sum(obstacles[:1])
    yield roll
    yield Side(id=old.id_for(team.id, "side"), parent=roll.id, order=team.order, who=who, rank=total, ready=True)
    for rank in obstacles[:1]:
        yield Side(id=old.id_for(team.id, "obstacle"), parent=roll.id, order=team.order + 1, rank=rank, ready=True)
