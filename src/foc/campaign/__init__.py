"""A game in progress: its state, commands, entries and views. Pure; `foc.store` keeps it in a file."""

from . import commands as commands
from .seats import KEEPER, SCREEN, Forbidden, Seat, player
from .views.shapes import View

__all__ = ["KEEPER", "SCREEN", "Forbidden", "Seat", "View", "player"]
