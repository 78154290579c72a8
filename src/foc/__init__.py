"""Fate of Cthulhu: the rules, a campaign file, a terminal and a live table."""
