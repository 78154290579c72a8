"""Clues and revelations: who knows a clue, what it points to, and the map of a chapter."""
