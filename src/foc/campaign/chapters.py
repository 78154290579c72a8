"""The chapters that a campaign keeps: what is in them, and how far play has come."""

from collections.abc import Iterator
from zlib import crc32

from msgspec import Struct

from foc.rules import chapters as written
from foc.rules.names import fold

from .state import State
from .things import Id, KeptChapter, KeptScene

Written = written.Aspect | written.Zone | written.Npc | written.Horror | written.Shock | written.Find | written.Handout
# The trait of a scene that lists each kind.
LISTS: dict[type[Written], str] = {
    written.Zone: "zones",
    written.Aspect: "aspects",
    written.Npc: "npcs",
    written.Horror: "horrors",
    written.Shock: "shocks",
    written.Find: "possessions",
    written.Handout: "handouts",
}


class Prop(Struct, frozen=True):
    """One of the things that are written into a scene, with an id for commands to name it by."""

    scene: KeptScene
    item: Written

    @property
    def listed_in(self) -> str:
        return LISTS[type(self.item)]

    @property
    def id(self) -> Id:
        return f"{self.scene.id}.{self.listed_in}.{crc32(fold(self.item.identity).encode()):x}"

    @property
    def name(self) -> str:
        return self.item.name

    @property
    def notes(self) -> str:
        return self.item.notes


def props(scene: KeptScene) -> Iterator[Prop]:
    """Zones first, since the rest may stand in them."""
    return (Prop(scene, item) for trait in LISTS.values() for item in getattr(scene, trait))


def holds_together(scene: KeptScene) -> bool:
    """No two props are known alike, and every zone that is named is there. Only an undo could break this."""
    ids = [prop.id for prop in props(scene)]
    named = {npc.zone for npc in scene.npcs if npc.zone}.union(*(zone.borders for zone in scene.zones))
    return len(set(ids)) == len(ids) and named <= {zone.name for zone in scene.zones}


def scenes_of(state: State, chapter: KeptChapter) -> list[KeptScene]:
    return state.children(KeptScene, chapter.id)


def as_scene(scene: KeptScene) -> written.Scene:
    return written.Scene(**{trait: getattr(scene, trait) for trait in written.Scene.__struct_fields__})


def as_chapter(state: State, chapter: KeptChapter) -> written.Chapter:
    """The whole chapter, free of the campaign."""
    scenes = tuple(map(as_scene, scenes_of(state, chapter)))
    return written.Chapter(title=chapter.title, key=chapter.key, notes=chapter.notes, scenes=scenes)


def pictures_of(state: State, chapter: KeptChapter) -> list[str]:
    """The files that its handouts name."""
    named = (handout.picture for scene in scenes_of(state, chapter) for handout in scene.handouts)
    return list(dict.fromkeys(filter(None, named)))
