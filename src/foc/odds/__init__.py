"""Foresight: the odds of rolls, contests and fights, and the dread forecast. Pure, and by the same rules as play."""

from foc.rules.chapters import Rest

from .contests import ContestOdds, contest_odds
from .course import Adjust, Assign, Move, Pause, Skip, WhatIf
from .duels import Duel, duel
from .forecasts import Forecast, forecast
from .minds import Case
from .rolls import InvokeOdds, Odds, invoke_odds, percent, roll_odds
from .sentences import cost_phrase, omens, remarks
from .skirmishes import Danger, Skirmish, skirmish
from .tactics import Terms

__all__ = [
    "Adjust",
    "Assign",
    "Case",
    "ContestOdds",
    "Danger",
    "Duel",
    "Forecast",
    "InvokeOdds",
    "Move",
    "Odds",
    "Pause",
    "Rest",
    "Skip",
    "Skirmish",
    "Terms",
    "WhatIf",
    "contest_odds",
    "cost_phrase",
    "duel",
    "forecast",
    "invoke_odds",
    "omens",
    "percent",
    "remarks",
    "roll_odds",
    "skirmish",
]
