"""All of an old log plays in the scene that a campaign begins with. Each staging but the present one has been left."""

from typing import Any

from msgspec.structs import replace

from ..things import FIRST_SCENE, GAME, Aspect, Handout, Horror, Id, Item, Person, Scene, Thing
from . import things as old
from .chapters import Recast
from .stored import Stored

_ORDERS_AN_ENTRY = 1000  # in format 1


class Whereabouts:
    """Which scene each thing is in, going by what the latest staging called for."""

    def __init__(self, stored: Stored) -> None:
        self._stored = stored
        self.present: old.Staging | None = None
        self._called_for: set[Id] = set()
        self._cast: set[Id] = set()
        self._ever_wanted: set[Id] = set()

    def restage(self) -> list[Id]:
        """Gives what may have another place now."""
        stagings = self._stored.all(old.Staging)
        latest = next((staging for staging in reversed(stagings) if staging.name), None)
        since = [staging for staging in stagings if latest is None or staging.order >= latest.order]
        called_for = {id for staging in since for id in staging.made.values()}
        cast = {id for chapter in self._stored.all(old.KeptChapter) for id in chapter.cast.values()}
        present = latest if latest and latest.name == self._stored.things[GAME].scene else None
        moved = sorted((called_for ^ self._called_for) | (cast ^ self._cast))
        chapters = [self._stored.chapter_of(one) for one in (self.present, present) if one]
        self.present, self._called_for, self._cast = present, called_for, cast
        return [GAME, *moved, *filter(None, chapters)]

    def placed(self, thing: Thing) -> Thing:
        return replace(thing, **self._place(thing))

    def _place(self, thing: Thing) -> dict[str, Any]:
        """What no scene has wanted stays in every scene's tray, as it did."""
        if isinstance(thing, Item) and thing.parent:
            return {"waiting": self._is_offstage(self._stored.things[thing.parent])}
        if thing.parent or not hasattr(thing, "scene") or (isinstance(thing, Item) and not thing.hidden):
            return {}
        if isinstance(thing, Person) and self._is_offstage(thing):
            return {"waiting": True}
        if self._is_wanted(thing) or not (
            thing.hidden and isinstance(thing, Person | Item | Aspect | Horror | Handout)
        ):
            self._ever_wanted.add(thing.id)
        return {"scene": FIRST_SCENE if thing.id in self._ever_wanted else None}

    def _is_wanted(self, thing: Thing) -> bool:
        return bool(thing.id in self._called_for or getattr(thing, "zone", None) or self._stored.is_involved(thing.id))

    def _is_offstage(self, person: Person) -> bool:
        return person.hidden and not person.dead and person.id in self._cast and not self._is_wanted(person)

    def as_a_scene(self, staging: old.Staging, chapter: Recast) -> Scene:
        """Format 1 swept a scene's zones and aspects away, and set them out anew on the next visit."""
        made = {}
        for key, id in staging.made.items():
            prop, aspect = ".".join(key.split(".")[:3]), key.split(".", 3)[3:]
            is_swept = id not in self._stored.things and prop.split(".")[1] in ("zones", "aspects", "npcs")
            if prop in chapter.renamed and (staging == self.present or not is_swept):
                made[".".join((chapter.renamed[prop], *aspect))] = chapter.made_of.get(prop, id)
        scene = self._stored.things[str(staging.parent)]
        return Scene(
            id=old.id_for(scene.id, "played"),
            order=scene.order,
            name=staging.name or None,
            place=scene.place,
            prepared=scene.id,
            made=made,
            running=False,
            begun=staging.order // _ORDERS_AN_ENTRY if staging.name else 0,
        )
