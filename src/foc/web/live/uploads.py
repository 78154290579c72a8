"""The files that a command reaches from a browser: the one sent with it, and the one sent back. Never the disk."""

import asyncio
import re

from msgspec import Struct

from foc import files
from foc.content import compendium
from foc.files.pictures import clean_picture
from foc.files.writing import notation_of
from foc.rules import BadInput, Character, HouseRules, Spell
from foc.rules.chapters import Chapter


class File(Struct, frozen=True):
    name: str
    base64: bytes  # msgspec does the coding


class Uploads:
    def __init__(self, sent: File | None) -> None:
        self._sent = sent
        self._picture: bytes | BadInput | None = None
        self.written: File | None = None

    async def draw_picture(self) -> None:
        """Beforehand and in a thread, in case the command takes the file for one: it can last seconds."""
        if self._sent is None:
            return
        try:
            self._picture = await asyncio.to_thread(clean_picture, self._sent.base64, self._sent.name)
        except BadInput as refusal:
            self._picture = refusal

    def read_character(self, name: str, house: HouseRules) -> Character:
        return files.character_from_bytes(self._read(), name, house=house, compendium=compendium())

    def read_spells(self, name: str, house: HouseRules) -> list[Spell]:
        return list(files.spells_from_bytes(self._read(), name, house=house, compendium=compendium()))

    def read_picture(self, name: str) -> bytes:
        data = self._read()
        if isinstance(self._picture, BadInput):
            raise self._picture
        return self._picture or clean_picture(data, name)

    def write_character(self, name: str, character: Character, house: HouseRules) -> None:
        self._write(name, files.character_to_bytes(character, notation_of(name), house=house))

    def read_chapter(self, name: str, house: HouseRules) -> Chapter:
        data, self._sent = self._read(), None  # it is not also the pictures that it names
        return files.chapter_from_bytes(data, name, house=house, compendium=compendium())

    def write_chapter(self, name: str, chapter: Chapter, house: HouseRules) -> None:
        self._write(name, files.chapter_to_bytes(chapter, notation_of(name), house=house))

    def write_text(self, name: str, text: str) -> None:
        self._write(name, text.encode())

    def _read(self) -> bytes:
        if self._sent is None:
            raise BadInput("no-file", "No file came with the command.").instead("Choose one to send with it.")
        return self._sent.base64

    def _write(self, name: str, data: bytes) -> None:
        self.written = File(re.split(r"[/\\]", name)[-1] or "download", data)
