"""Each old entry leads from one state to the next. Both are put in today's shape, and the entry is their difference.

So old entries can still be undone, and their lines and events stay as they were. The whole of an old log plays in the
one scene that a campaign begins with; each staging but the present one is a scene that has been left.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from foc.prose.horrors import with_losses
from foc.rules import chapters as written
from foc.rules.compendium import Compendium
from foc.rules.names import fold

from ..effects import Add, Remove, Set, difference
from ..entries import Entry
from ..state import State
from ..things import (
    FIRST_SCENE,
    GAME,
    HOUSE,
    Aspect,
    Contest,
    Game,
    Handout,
    Horror,
    Id,
    Item,
    Person,
    Scene,
    Team,
    Thing,
)
from . import things as old
from .chapters import Recast
from .contests import waiting_roll
from .names import relisted

_ORDERS_AN_ENTRY = 1000
_PREPARED = (old.KeptChapter, old.KeptScene, old.Staging)


class Upgrade:
    """Apply each entry to `stored`, and then ask for it `rewritten`."""

    def __init__(self, compendium: Compendium) -> None:
        self.stored, self._compendium = old.at_the_start(), compendium
        self._today = State().things
        self._became: dict[Id, list[Id]] = {GAME: [GAME, FIRST_SCENE], HOUSE: [HOUSE]}
        self._of_kind: dict[type, dict[Id, Any]] = defaultdict(dict)
        self._children: dict[Id | None, dict[Id, Any]] = defaultdict(dict)
        self._named_by: dict[Id, set[Id]] = defaultdict(set)  # the rolls' sides, hits and so on of each person
        self._npcs: dict[str, dict[Id, Person]] = defaultdict(dict)
        self._chapters: dict[Id, Recast] = {}
        self._copied: set[tuple[Id, Id]] = set()
        self._closings: dict[Id, Entry] = {}
        self._known: dict[Id, old.Thing] = {}
        self._present: old.Staging | None = None
        self._called_for: set[Id] = set()
        self._cast: set[Id] = set()
        self._listed: dict[Id, tuple[Thing, Thing]] = {}
        self._read: dict[Id, tuple[old.KeptScene, tuple[written.Horror, ...]]] = {}
        self._notes: dict[Id, str] = {}
        self._in_the_scene: set[Id] = set()
        self._files: dict[str, str] = {}  # the first name that each picture had

    def rewritten(self, entry: Entry) -> Entry:
        stale, chapters = self._note(entry)
        for id in sorted(chapters):
            self._recast(id)
            notes = self._chapters[id].notes if id in self._chapters else {}
            stale |= {handout: None for handout in notes if notes[handout] != self._notes.get(handout)}
            self._notes |= notes
        if chapters or any(isinstance(one, Set) and (one.id, one.trait) == (GAME, "scene") for one in entry.effects):
            stale |= self._restage()
        stale |= dict.fromkeys(chapters)
        stale |= {item: None for id in stale for item, one in self._children[id].items() if isinstance(one, Item)}

        before = {made: self._today.pop(made) for id in stale for made in self._became.pop(id, ())}
        after: dict[Id, Thing] = {}
        for id in stale:
            if id in self.stored:
                things = {one.id: self._relisted(one) for one in self._reshaped(self.stored[id])}
                self._became[id] = list(things)
                after |= things
        self._today |= after
        return old.in_todays_shape(Entry, entry, effects=tuple(difference(before, after)))

    def _relisted(self, thing: Thing) -> Thing:
        """Most of a chapter is as it was, and looking names up is slow."""
        if thing.id not in self._listed or self._listed[thing.id][0] != thing:
            self._listed[thing.id] = thing, relisted(thing, self._compendium)
        return self._listed[thing.id][1]

    def _note(self, entry: Entry) -> tuple[dict[Id, None], set[Id]]:
        """Gives the things to reshape, and the chapters."""
        stale, watched, chapters = dict.fromkeys(effect.id for effect in entry.effects), set(), set()
        for effect in entry.effects:
            if isinstance(effect, Set) and (effect.kind, effect.trait) == ("team", "result") and effect.before is None:
                self._closings[effect.id] = self._closings.get(effect.id, entry) if entry.is_undo else entry
            if isinstance(effect, Add | Remove) or effect.trait in ("name", "dead", "role"):
                watched.add(effect.id)
        for id in list(stale):
            for thing, is_there in ((self._known.pop(id, None), False), (self.stored.get(id), True)):
                if thing:
                    stale |= dict.fromkeys(self._index(thing, is_there=is_there))
                    watched |= {fold(thing.name)} if isinstance(thing, Person) and id in watched else set()
                    chapters |= {self._chapter_of(thing)} if isinstance(thing, _PREPARED) else set()
        chapters |= {id for id, chapter in self._chapters.items() if not chapter.watched.isdisjoint(watched)}
        return stale, chapters - {""}

    def _index(self, thing: old.Thing, *, is_there: bool) -> list[Id]:
        """Gives the people whom it involves."""
        indexes = [self._known, self._of_kind[type(thing)], self._children[thing.parent]]
        indexes += [self._npcs[fold(thing.name)]] if isinstance(thing, Person) and thing.is_npc else []
        involved = [id for id in (getattr(thing, "who", None), *getattr(thing, "runners", ())) if id]
        for index in indexes:
            index.update({thing.id: thing}) if is_there else index.pop(thing.id, None)
        for id in involved:
            self._named_by[id].add(thing.id) if is_there else self._named_by[id].discard(thing.id)
        return involved

    def _chapter_of(self, thing: old.Thing) -> Id:
        while thing and not isinstance(thing, old.KeptChapter):
            thing = self.stored.get(thing.parent)
        return str(thing.id) if thing else ""

    def _recast(self, id: Id) -> None:
        self._chapters.pop(id, None)
        if chapter := self.stored.get(id):
            self._files = {digest: file for file, digest in chapter.pictures.items()} | self._files
            scenes = _oldest_first(self._children[id].values())
            stagings = [staging for scene in scenes for staging in self._children[scene.id].values()]
            made = {prop: id for staging in stagings for prop, id in staging.made.items()}
            names = {fold(npc.name) for scene in scenes for npc in scene.npcs}
            npcs = {name: min(self._npcs[name].values(), key=_living_first) for name in names if self._npcs[name]}
            read = [self._with_losses(scene) for scene in scenes]
            self._chapters[id] = Recast(self.stored, self._children, chapter, read, made, npcs, self._copied)
            self._chapters[id].watched |= set(made.values())

    def _with_losses(self, scene: old.KeptScene) -> old.KeptScene:
        """As loading its file does today, so that the forecast counts the Sanity losses in its notes."""
        if self._read.get(scene.id, (None,))[0] is not scene:
            self._read[scene.id] = scene, with_losses(scene, self._compendium.lexicon()).horrors
        return replace(scene, horrors=self._read[scene.id][1])

    def _restage(self) -> dict[Id, None]:
        """Gives what may have another place now."""
        stagings = _oldest_first(self._of_kind[old.Staging].values())
        latest = next((staging for staging in reversed(stagings) if staging.name), None)
        since = [staging for staging in stagings if latest is None or staging.order >= latest.order]
        called_for = {id for staging in since for id in staging.made.values()}
        cast = {id for chapter in self._of_kind[old.KeptChapter].values() for id in chapter.cast.values()}
        present = latest if latest and latest.name == self.stored[GAME].scene else None
        moved = sorted((called_for ^ self._called_for) | (cast ^ self._cast))
        chapters = [self._chapter_of(one) for one in (self._present, present) if one]
        self._present, self._called_for, self._cast = present, called_for, cast
        return dict.fromkeys(filter(None, (GAME, *moved, *chapters)))

    def _reshaped(self, thing: old.Thing) -> Iterator[Thing]:
        match thing:
            case old.Game():
                yield old.in_todays_shape(Game, thing, scene=FIRST_SCENE)
                scene = self._staged(self._present) if self._present else Scene()
                traits = {"name": thing.scene, "place": thing.place, "pool": thing.pool, "brought": thing.brought}
                yield replace(scene, id=FIRST_SCENE, order=0, running=True, **traits)
            case old.KeptChapter():
                yield from self._chapters[thing.id].things
                stagings = (one for scene in self._children[thing.id] for one in self._children[scene].values())
                yield from (self._staged(staging) for staging in stagings if staging != self._present)
            case old.KeptScene() | old.Staging():
                pass  # they come with their chapter
            case old.Handout():
                yield from self._handout(thing)
            case old.Team():
                yield old.in_todays_shape(Team, thing)
                yield from waiting_roll(thing, self._closings[thing.id]) if thing.result is not None else ()
            case _:
                today = old.in_todays_shape(Contest, thing) if isinstance(thing, old.Contest) else thing
                yield replace(today, **self._place(today))

    def _handout(self, handout: old.Handout) -> Iterator[Thing]:
        place = self._scene(handout, handout.id in self._called_for)
        yield old.in_todays_shape(Handout, handout, notes=self._notes.get(handout.id, ""), **place)
        if digest := handout.picture:
            yield old.picture_on(handout.id, digest, self._files.setdefault(digest, f"{digest[:12]}.png"))

    def _staged(self, staging: old.Staging) -> Scene:
        """Format 1 swept a scene's zones and aspects away, and set them out anew on the next visit."""
        chapter, made = self._chapters[self._chapter_of(staging)], {}
        for key, id in staging.made.items():
            prop, aspect = ".".join(key.split(".")[:3]), key.split(".", 3)[3:]
            is_swept = id not in self.stored and prop.split(".")[1] in ("zones", "aspects", "npcs")
            if prop in chapter.renamed and (staging == self._present or not is_swept):
                made[".".join((chapter.renamed[prop], *aspect))] = chapter.made_of.get(prop, id)
        scene = self.stored[str(staging.parent)]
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

    def _place(self, thing: Thing) -> dict[str, Any]:
        if isinstance(thing, Item) and thing.parent:
            return {"waiting": self._is_offstage(self.stored[thing.parent])}
        if thing.parent or not hasattr(thing, "scene") or (isinstance(thing, Item) and not thing.hidden):
            return {}
        if isinstance(thing, Person) and self._is_offstage(thing):
            return {"waiting": True}
        is_kept_back = thing.hidden and isinstance(thing, Person | Item | Aspect | Horror)
        return self._scene(thing, not is_kept_back or self._is_wanted(thing))

    def _scene(self, thing: old.Thing, is_wanted: bool) -> dict[str, Any]:
        """What no scene has wanted stays in every scene's tray, as it did."""
        if is_wanted:
            self._in_the_scene.add(thing.id)
        return {"scene": FIRST_SCENE if thing.id in self._in_the_scene else None}

    def _is_wanted(self, thing: Thing) -> bool:
        return bool(thing.id in self._called_for or getattr(thing, "zone", None) or self._named_by[thing.id])

    def _is_offstage(self, person: Person) -> bool:
        return person.hidden and not person.dead and person.id in self._cast and not self._is_wanted(person)


def _oldest_first(things: Iterable[old.Thing]) -> list[Any]:
    return sorted(things, key=lambda one: (one.order, one.id))


def _living_first(npc: Person) -> tuple[bool, int]:
    return npc.dead, npc.order
