"""The campaign that a newcomer opens first: the starter chapter, ready at its first scene."""

from collections.abc import Sequence
from pathlib import Path

from foc.campaign.language.lexer import quote
from foc.content import compendium, starter
from foc.files import chapter_from_bytes, character_from_bytes
from foc.rules import Character, HouseRules
from foc.rules.chapters import Chapter

from .campaign import Campaign
from .shelf import DiskShelf

TITLE, DATE = "The Long Minute", "1 November 1923 at 23:00"


def make_demo(path: Path, title: str = "") -> None:
    """It is set up in memory, so that the file is whole or absent."""
    with Campaign.in_memory() as campaign:
        set_up(campaign)
        if title.strip():
            campaign.do(f"title {quote(title)}")
        campaign.save_as(path)


def set_up(campaign: Campaign) -> None:
    """Make a new campaign ready to play, by commands that a Keeper could have typed."""
    shelf = _Starter()
    names = {file: shelf.read_character(file.name, HouseRules()).name for file in starter.INVESTIGATORS}
    lines = (
        f"title {TITLE}",
        f"date {DATE}",
        *(f"import {file.name}" for file in starter.INVESTIGATORS),
        *(f"sheet done {quote(name)}" for name in names.values()),
        *(f"picture {quote(name)} --file {starter.portrait_of(name)}" for name in names.values()),
        f"chapter load {starter.CHAPTER.name}",
        f"session start --absent {' '.join(quote(names[file]) for file in starter.SPARES)}",
        "stage",
    )
    for line in lines:
        campaign.do(line, shelf=shelf)


class _Starter(DiskShelf):
    """The package's own files, which need not lie in a folder. Its pictures need no cleaning."""

    def read_character(self, name: str, house: HouseRules) -> Character:
        [file] = (file for file in starter.INVESTIGATORS if file.name == name)
        return character_from_bytes(file.read_bytes(), name, house=house, compendium=compendium())

    def read_chapter(self, name: str, house: HouseRules) -> Chapter:
        return chapter_from_bytes(starter.CHAPTER.read_bytes(), name, house=house, compendium=compendium())

    def read_picture(self, name: str, *_: object) -> bytes:
        return starter.picture(name)

    def read_pictures(self, chapter: str, names: Sequence[str], exact: Sequence[str] = ()) -> dict[str, bytes]:
        return {name: starter.picture(name) for name in names}
