"""Advice on a roll that is open at the table."""

from foc.campaign.views.shapes import RollView, SideView
from foc.rules.words import Phrase

from .rolls import invoke_odds


def invoke_advice(roll: RollView, side: SideView) -> Phrase | None:
    """+2 against a reroll. It reads only a seat's view, and so tells nobody a number that is hidden from them.

    There is none until all the dice have fallen, nor for one who acts against several, with a margin over each.
    """
    acting = side is roll.actor
    against = roll.opposition[0] if acting and len(roll.opposition) == 1 else side
    if side.dice is None or against.shifts is None:
        return None
    return invoke_odds(against.shifts if acting else -against.shifts, side.dice, side.dice_count).advice
