"""A file that might be a chapter, a character or spells: its keys tell which."""

from foc.rules import Character, HouseRules, Spell
from foc.rules.chapters import Chapter
from foc.rules.compendium import Compendium

from .chapters import chapter_from_bytes
from .nodes import Pairs
from .packing import chapter_text, read_whole
from .parsing import parse
from .reading import character_from_bytes, spells_from_bytes
from .spelling import key_of

_A_SPELL_MAY_HAVE = (*Spell.__struct_fields__, "description", "sanity")
_ONLY_A_SHEET_HAS = {key_of(name) for name in Character.__struct_fields__ if name not in _A_SPELL_MAY_HAVE}


def read_any(
    path: str, house: HouseRules, compendium: Compendium, *, maybe_spells: bool
) -> Chapter | Character | tuple[Spell, ...]:
    """A name alone could be a sheet or a spell, and is a sheet unless `maybe_spells`."""
    data, path = chapter_text(read_whole(path), path)
    node = parse(data, path)
    keys = {key_of(key.text) for key, _ in node.pairs} if isinstance(node, Pairs) else set()
    if keys & {"scenes", "scene"} or (keys & {"title", "chapter"} and "name" not in keys):
        return chapter_from_bytes(data, path, house=house, compendium=compendium)
    is_sheet = "name" in keys and keys & _ONLY_A_SHEET_HAS
    if maybe_spells and not is_sheet:
        return spells_from_bytes(data, path, house=house, compendium=compendium)
    return character_from_bytes(data, path, house=house, compendium=compendium)
