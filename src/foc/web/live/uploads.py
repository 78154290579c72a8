"""The files that a command reaches from a browser: the one sent with it, and the one sent back. Never the disk."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, TypeVar, cast

from msgspec import Struct

from foc import files
from foc.campaign.treatments import Treatment
from foc.content import compendium
from foc.files.chapters import chapter_file
from foc.files.packing import Archive, is_zip
from foc.files.pictures import clean_picture
from foc.files.writing import notation_of
from foc.rules import BadInput, Character, HouseRules, Spell
from foc.rules.chapters import Chapter

from .picture_queue import in_picture_queue

T = TypeVar("T")
_Runner = Callable[[Callable[[], object]], Awaitable[object]]


class File(Struct, frozen=True):
    name: str
    base64: bytes  # msgspec does the coding


class _Unread(Exception):
    """Ends a command, with nothing changed, until what it asked for has been read."""

    def __init__(self, asked: object, read: Callable[[], object], run: _Runner) -> None:
        self.asked, self.read, self.run = asked, read, run


class Uploads:
    """Reading a file can last seconds, and only its command knows what to read it as."""

    def __init__(self, sent: File | None) -> None:
        self._sent = sent
        self._results: list[tuple[object, Any]] = []
        self.written: File | None = None

    async def serve(self, command: Callable[[], Awaitable[T]]) -> T:
        """Whenever the command asks for something new, that is read in a thread, and the command begins again."""
        while True:
            try:
                return await command()
            except _Unread as unread:
                try:
                    result = await unread.run(unread.read)
                except BadInput as refusal:
                    result = refusal
                self._results.append((unread.asked, result))

    def read_character(self, name: str, house: HouseRules) -> Character:
        return self._typed(files.character_from_bytes, name, house)

    def read_spells(self, name: str, house: HouseRules) -> list[Spell]:
        return list(self._typed(files.spells_from_bytes, name, house))

    def read_chapter(self, name: str, house: HouseRules) -> Chapter:
        return self._typed(files.chapter_from_bytes, name, house)

    def read_picture(self, name: str, treatment: Treatment) -> bytes:
        return self._read((name, treatment), lambda data: clean_picture(data, name, treatment), in_picture_queue)

    def read_pictures(self, chapter: str, names: Sequence[str], exact: Sequence[str] = ()) -> dict[str, bytes]:
        return self._read(
            list(names), lambda data: Archive(data, chapter).pictures(names, exact) if is_zip(data) else {}
        )

    def write_character(self, name: str, character: Character, house: HouseRules) -> None:
        self._write(name, files.character_to_bytes(character, notation_of(name), house=house))

    def write_chapter(
        self, name: str, chapter: Chapter, house: HouseRules, pictures: Mapping[str, bytes] | None = None
    ) -> None:
        self._write(name, chapter_file(chapter, name, house, pictures or {}))

    def write_text(self, name: str, text: str) -> None:
        self._write(name, text.encode())

    def _typed(self, reader: Callable[..., T], name: str, house: HouseRules) -> T:
        return self._read((reader, name, house), lambda data: reader(data, name, house=house, compendium=compendium()))

    def _read(self, asked: object, read: Callable[[bytes], T], run: _Runner = asyncio.to_thread) -> T:
        if (sent := self._sent) is None:
            raise BadInput("no-file", "No file came with the command.").instead("Choose one to send with it.")
        for earlier, result in self._results:
            if earlier == asked:
                if isinstance(result, BadInput):
                    raise result
                return cast(T, result)
        raise _Unread(asked, lambda: read(sent.base64), run)

    def _write(self, name: str, data: bytes) -> None:
        self.written = File(re.split(r"[/\\]", name)[-1] or "download", data)
