"""Material from files: a Keeper's own, or the starter's."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from foc.campaign.secrecy import for_its_player
from foc.content import compendium, starter
from foc.files import chapter_from_bytes, character_from_bytes, read_character
from foc.files.kinds import read_any
from foc.files.packing import read_pictures
from foc.rules import BadInput, Character
from foc.rules.chapters import Chapter

from .material import Material, pictures_wanted, with_chapter, with_pictures

_WITH_SHEETS = ("party", "all")


def the_starter() -> Material:
    chapter = chapter_from_bytes(starter.CHAPTER.read_bytes(), starter.CHAPTER.name, compendium=compendium())
    sheets = tuple(
        character_from_bytes(file.read_bytes(), file.name, compendium=compendium()) for file in starter.INVESTIGATORS
    )
    portraits = {sheet.name: starter.portrait_of(sheet.name) for sheet in sheets}
    material = with_chapter(Material(investigators=sheets, party=sheets, portraits=portraits), chapter)
    return with_pictures(material, "all", starter.picture)


def with_characters(material: Material, paths: Iterable[str]) -> Material:
    sheets = (read_character(path, house=material.house, compendium=compendium()) for path in paths)
    return replace(material, investigators=tuple(map(_to_hand_out, sheets)))


def from_files(material: Material, paths: Sequence[str], wanted: str) -> Material:
    """What the files hold takes the place of its like. A sheet is taken for what is `wanted`, whatever its role."""
    maybe_spells = wanted in ("spells", "all")
    found = [read_any(path, material.house, compendium(), maybe_spells=maybe_spells) for path in paths]
    chapters = [one for one in found if isinstance(one, Chapter)]
    if len(chapters) > 1:
        raise BadInput("chapters", "Print one chapter at a time.")
    sheets = [one for one in found if isinstance(one, Character)]
    as_npc = {"npcs": True, "party": False, "forecast": False}
    party = tuple(sheet for sheet in sheets if not as_npc.get(wanted, sheet.is_npc))
    npcs = tuple(sheet for sheet in sheets if as_npc.get(wanted, sheet.is_npc))
    spells = tuple(spell for one in found if isinstance(one, tuple) for spell in one)
    if found and wanted == "spells":  # of these files alone
        material = Material(house=material.house)
    if chapters:
        written = with_chapter(material, chapters[0])
        material, npcs = replace(written, npcs=material.npcs), (*npcs, *written.npcs)
    material = replace(
        material,
        investigators=(tuple(map(_to_hand_out, party)) if wanted in _WITH_SHEETS else party) or material.investigators,
        party=party or material.party,
        npcs=npcs or material.npcs,
        spells=spells or material.spells,
        foresee=None if party else material.foresee,
    )
    if chapters:  # a picture that is not there is no reason to print nothing: its slip says so
        its_own = sorted(pictures_wanted(with_chapter(Material(), chapters[0]), wanted))
        pictures = read_pictures(paths[found.index(chapters[0])], its_own) if its_own else {}
        return replace(material, pictures=material.pictures | pictures)
    return material


def _to_hand_out(sheet: Character) -> Character:
    return sheet if sheet.is_npc else for_its_player(sheet)
