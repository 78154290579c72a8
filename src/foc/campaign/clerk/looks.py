"""An NPC has one description that is yet to be revealed, and one tap reveals all of it."""

from foc.rules.marks import with_notes

from ..events import event
from ..table import Table
from ..things import Person

SET_ASIDE = event("npc.looks-set-aside", "The earlier hidden description of {who} is now among your notes on them.")


def make_room_for_hidden_looks(table: Table, npc: Person, looks: str) -> Person:
    """So that an earlier secret is neither lost nor revealed along with these."""
    if npc.hidden_description in ("", looks):
        return npc
    table.whisper(SET_ASIDE, who=npc)
    return table.change(npc, hidden_description="", notes=with_notes(npc.notes, npc.hidden_description))
