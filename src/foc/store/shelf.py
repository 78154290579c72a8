"""The files that commands such as `import` and `export` reach from a terminal."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from foc import files
from foc.campaign.treatments import Treatment
from foc.content import compendium
from foc.files.disk import read_bytes, write_new
from foc.files.packing import read_pictures
from foc.files.pictures import MOST_PICTURE_BYTES, clean_picture
from foc.rules import Character, HouseRules, Spell
from foc.rules.chapters import Chapter


class DiskShelf:
    """Names are relative to a folder. Nothing is ever overwritten."""

    def __init__(self, folder: Path = Path()) -> None:
        self.folder = folder

    def read_character(self, name: str, house: HouseRules) -> Character:
        return files.read_character(self._path(name), house=house, compendium=compendium())

    def read_spells(self, name: str, house: HouseRules) -> list[Spell]:
        return list(files.read_spells(self._path(name), house=house, compendium=compendium()))

    def read_picture(self, name: str, treatment: Treatment) -> bytes:
        return clean_picture(read_bytes(self._path(name), MOST_PICTURE_BYTES), name, treatment)

    def write_character(self, name: str, character: Character, house: HouseRules) -> None:
        files.write_character(character, self._path(name), house=house)

    def read_chapter(self, name: str, house: HouseRules) -> Chapter:
        return files.read_chapter(self._path(name), house=house, compendium=compendium())

    def read_pictures(self, chapter: str, names: Sequence[str], exact: Sequence[str] = ()) -> dict[str, bytes]:
        return read_pictures(self._path(chapter), names, exact)

    def write_chapter(
        self, name: str, chapter: Chapter, house: HouseRules, pictures: Mapping[str, bytes] | None = None
    ) -> None:
        files.write_chapter(chapter, self._path(name), house=house, pictures=pictures)

    def write_text(self, name: str, text: str) -> None:
        write_new(self._path(name), text.encode())

    def _path(self, name: str) -> Path:
        return self.folder / (Path.home() / name[2:] if name.startswith(("~/", "~\\")) else name)


class ReadyShelf(DiskShelf):
    """For `chapter load`, of a chapter that is in no file."""

    def __init__(self, chapter: Chapter, pictures: Mapping[str, bytes]) -> None:
        super().__init__()
        self._chapter, self._pictures = chapter, pictures

    def read_chapter(self, name: str, house: HouseRules) -> Chapter:
        return self._chapter

    def read_pictures(self, chapter: str, names: Sequence[str], exact: Sequence[str] = ()) -> dict[str, bytes]:
        return {name: self._pictures[name] for name in names if name in self._pictures}
