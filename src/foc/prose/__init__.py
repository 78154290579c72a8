"""Checks, Sanity losses and mentions of handouts, found in running text. Pure."""

from .foundry import as_printed
from .model import Call, Check, Doubt, Loss, Mention, Opponent, Prose
from .reading import language_of, read_prose

__all__ = ["Call", "Check", "Doubt", "Loss", "Mention", "Opponent", "Prose", "as_printed", "language_of", "read_prose"]
