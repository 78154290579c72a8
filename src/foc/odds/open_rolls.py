"""Advice on a roll that is open at the table."""

from functools import cache

from foc.campaign.clerk.margins import ENDURED
from foc.campaign.events import Margin, worded
from foc.campaign.things import RollKind
from foc.campaign.views.shapes import RollView, SideView
from foc.rules.fate_points import INVOKE_BONUS
from foc.rules.words import Phrase

from .rolls import invoke_odds, percent, shift_chances


def invoke_advice(roll: RollView, side: SideView) -> Phrase | None:
    """+2 against a reroll. It reads only a seat's view, and so tells nobody a number that is hidden from them.

    There is none until all the dice have fallen, nor for one who acts against several, with a margin over each.
    """
    acting = side is roll.actor
    against = roll.opposition[0] if acting and len(roll.opposition) == 1 else side
    if against.shifts is None or not side.who:
        return None
    lead = against.shifts if acting else -against.shifts
    margin = worded(Margin(lead + INVOKE_BONUS))
    if side.dice is None:
        return Phrase("With +2: {margin}.", margin=margin)
    if roll.kind not in (RollKind.ATTACK, *ENDURED):
        return invoke_odds(lead, side.dice, side.dice_count).advice
    # Where harm is done every shift counts, and not only the outcome.
    if better := _reroll_beats(side.dice, side.dice_count):
        return Phrase("With +2: {margin}. A reroll beats that {n} of the time.", margin=margin, n=better)
    return Phrase("With +2: {margin}. A reroll cannot beat that.", margin=margin)


@cache
def _reroll_beats(dice: int, count: int) -> str:
    chance = sum(chance for gain, chance in shift_chances(-dice, count).items() if gain > INVOKE_BONUS)
    return percent(chance) if chance else ""
