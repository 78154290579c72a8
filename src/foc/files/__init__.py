"""Characters and spells as people type them, in YAML or JSON."""

from .disk import decode, read_bytes, write_new
from .faults import Fault, Unreadable
from .reading import (
    character_from_bytes,
    character_from_data,
    read_character,
    read_house_rules,
    read_spells,
    spells_from_bytes,
)
from .writing import character_to_bytes, character_to_data, write_character

__all__ = [
    "Fault",
    "Unreadable",
    "character_from_bytes",
    "character_from_data",
    "character_to_bytes",
    "character_to_data",
    "decode",
    "read_bytes",
    "read_character",
    "read_house_rules",
    "read_spells",
    "spells_from_bytes",
    "write_character",
    "write_new",
]
