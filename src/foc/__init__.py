"""Fate of Cthulhu: the rules, a campaign file, a terminal and a live table."""

__version__ = "0.1.0"
