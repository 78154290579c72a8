"""Characters, spells and chapters as people type them, in YAML or JSON."""

from foc.rules.chapters import Chapter

from .chapters import (
    chapter_from_bytes,
    chapter_from_data,
    chapter_to_bytes,
    chapter_to_data,
    read_chapter,
    write_chapter,
)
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
    "Chapter",
    "Fault",
    "Unreadable",
    "chapter_from_bytes",
    "chapter_from_data",
    "chapter_to_bytes",
    "chapter_to_data",
    "character_from_bytes",
    "character_from_data",
    "character_to_bytes",
    "character_to_data",
    "read_chapter",
    "read_character",
    "read_house_rules",
    "read_spells",
    "spells_from_bytes",
    "write_chapter",
    "write_character",
]
