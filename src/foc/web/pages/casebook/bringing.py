"""“Bring on”, wherever the casebook offers it."""

from foc.campaign.cast import can_come
from foc.campaign.state import State
from foc.campaign.things import Id, Person


def way_on(state: State, id: Id) -> str | None:
    """The verb that puts an NPC before the players in this scene, unless they are there already or cannot come."""
    npc = state.find(Person, id)
    if not (npc and can_come(npc) and (npc.hidden or npc.scene != state.focus)):
        return None
    return "bring" if state.is_onstage(npc) and npc.scene != state.focus else "reveal"
