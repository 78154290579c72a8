"""The game on paper: sheets, cards, the forecast and a summary of the rules, as PDFs."""

from .cards import print_cards
from .forecast import print_forecast
from .press import PAPERS, Press, Printed
from .sheets import print_blank, print_sheets
from .summary import print_summary

__all__ = [
    "PAPERS",
    "Press",
    "Printed",
    "print_blank",
    "print_cards",
    "print_forecast",
    "print_sheets",
    "print_summary",
]
