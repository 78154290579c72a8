"""The campaign that a newcomer opens first: the starter chapter, ready at its first scene."""

from collections.abc import Iterable, Iterator
from importlib.resources.abc import Traversable

from foc.campaign.language.lexer import quote
from foc.content import compendium, starter
from foc.files import character_from_bytes
from foc.files.chapters import chapter_from_bytes
from foc.rules import Character, HouseRules
from foc.rules.chapters import Chapter, Scene

from .campaign import Campaign
from .shelf import DiskShelf

DATE = "1 November 1923"


def set_up(campaign: Campaign) -> None:
    """Make a new campaign ready to play, by commands that a Keeper could have typed."""
    chapter = chapter_from_bytes(starter.CHAPTER.read_bytes(), starter.CHAPTER.name, compendium=compendium())
    party, spares = _sheets(starter.PARTY), _sheets(starter.SPARES)
    cast = {sheet.name: sheet for sheet in (*party, *spares)}
    cast |= {npc.sheet.name: npc.sheet for scene in chapter.scenes for npc in scene.npcs}
    lines = (
        f"title {quote(chapter.title)}",
        f"date {DATE}",
        *(f"import {quote(name)}" for name in cast),
        f"session start --absent {' '.join(quote(sheet.name) for sheet in spares)}",
        *_opening(chapter.scenes[0], party),
        *_tray(chapter),
    )
    shelf = _Cast(cast)
    for line in lines:
        campaign.do(line, shelf=shelf)


class _Cast(DiskShelf):
    """Lets `import` find the starter's sheets by their names."""

    def __init__(self, sheets: dict[str, Character]) -> None:
        super().__init__()
        self.sheets = sheets

    def read_character(self, name: str, house: HouseRules) -> Character:
        return self.sheets[name]


def _sheets(files: Iterable[Traversable]) -> list[Character]:
    return [character_from_bytes(file.read_bytes(), file.name, compendium=compendium()) for file in files]


def _opening(scene: Scene, party: list[Character]) -> Iterator[str]:
    yield f"scene start {quote(scene.name)} --place {quote(scene.place)}"
    for aspect in scene.aspects:
        yield f"aspect add {quote(aspect.text)}{' --hidden' * aspect.hidden}"
    yield f"zone add {', '.join(quote(zone.name) for zone in scene.zones)}"
    for zone in scene.zones:
        yield from (f"aspect add {quote(aspect.text)} --on {quote(zone.name)}" for aspect in zone.aspects)
    for sheet in party:
        yield f"move {quote(sheet.name)} to {quote(scene.zones[0].name)}"
    for npc in scene.npcs:
        yield f"reveal {quote(npc.sheet.name)}"
        yield f"move {quote(npc.sheet.name)} to {quote(npc.zone)}"


def _tray(chapter: Chapter) -> Iterator[str]:
    for scene in chapter.scenes:
        for horror in scene.horrors:
            yield f"tray add {quote(horror.name)} {horror.sanity_value} --notes {_one_line(horror.notes)}"
        for shock in scene.shocks:
            yield f"tray add {quote(shock.name)} {shock.shock_value} --shock --notes {_one_line(shock.notes)}"


def _one_line(notes: str) -> str:
    return quote(" ".join(notes.split()))
