"""The game on paper: sheets, cards, the forecast and a summary of the rules, as PDFs."""

from .cards import card_deck
from .forecast import forecast_page
from .press import Press, Printed
from .sheets import blank_sheet, filled_sheets
from .summary import rules_summary

__all__ = ["Press", "Printed", "blank_sheet", "card_deck", "filled_sheets", "forecast_page", "rules_summary"]
