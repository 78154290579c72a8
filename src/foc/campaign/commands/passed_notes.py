"""Passed notes"""

from foc.rules.refusal import Refusal

from ..language.values import Text
from ..language.verbs import verb
from ..passed_notes import REPLIED
from ..table import Table


@verb("reply", players=True, while_insane=True, examples=["reply I pocket the key"])
def reply(table: Table, text: Text) -> None:
    """Pass the Keeper a note, in answer or unasked. No other player learns of it. The Keeper's way is “note --to”."""
    if not (own := table.sight.own):
        raise Refusal("players-only", "A reply is a player's note to the Keeper.").typed("Pass one with “note --to”.")
    table.whisper(REPLIED, own, who=own, text=text)
