"""Each old entry leads from one state to the next. Both are put in today's shape, and the entry is their difference.

So old entries can still be undone, and their lines and events stay as they were.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from foc.prose.horrors import with_losses
from foc.rules import chapters as written
from foc.rules.compendium import Compendium
from foc.rules.names import fold

from ..clues import is_clue
from ..effects import Add, Remove, Set, difference
from ..entries import Entry
from ..state import State
from ..things import FIRST_SCENE, GAME, HOUSE, Contest, Game, Handout, Id, Item, Person, Scene, Team, Thing
from . import things as old
from .chapters import Recast
from .contests import waiting_roll
from .names import relisted
from .scenes import Whereabouts
from .stored import Stored, involved_in

_PREPARED = (old.KeptChapter, old.KeptScene, old.Staging)


class Upgrade:
    """Apply each entry to `stored.things`, and then ask for it `rewritten`."""

    def __init__(self, compendium: Compendium) -> None:
        self.stored, self._compendium = Stored(), compendium
        self._whereabouts = Whereabouts(self.stored)
        self._today = State().things
        self._became: dict[Id, list[Id]] = {GAME: [GAME, FIRST_SCENE], HOUSE: [HOUSE]}
        self._chapters: dict[Id, Recast] = {}
        # What earlier states showed, and this one may not:
        self._copied: set[tuple[Id, Id]] = set()  # see `Recast`
        self._closings: dict[Id, Entry] = {}  # of each team's roll
        self._notes: dict[Id, str] = {}  # of each handout
        self._files: dict[str, str] = {}  # the first name that each picture had
        # Most of a chapter is as it was, and these are slow to work out:
        self._listed: dict[Id, tuple[Thing, Thing]] = {}
        self._horrors: dict[Id, tuple[old.KeptScene, tuple[written.Horror, ...]]] = {}

    def rewritten(self, entry: Entry) -> Entry:
        stale = self._stale_after(entry)
        before = {made: self._today.pop(made) for id in stale for made in self._became.pop(id, ())}
        after: dict[Id, Thing] = {}
        for id in stale:
            if id in self.stored.things:
                things = {one.id: self._relisted(one) for one in self._reshaped(self.stored.things[id])}
                self._became[id] = list(things)
                after |= things
        self._today |= after
        return old.in_todays_shape(Entry, entry, effects=tuple(difference(before, after)))

    def _stale_after(self, entry: Entry) -> list[Id]:
        """What it changed, and all whose new shape hangs on that."""
        stale = list(dict.fromkeys(effect.id for effect in entry.effects))
        changed = [thing for id in stale for thing in self.stored.index(id)]
        stale += [id for thing in changed for id in involved_in(thing)]
        for effect in entry.effects:
            if isinstance(effect, Set) and (effect.kind, effect.trait) == ("team", "result") and effect.before is None:
                self._closings[effect.id] = self._closings.get(effect.id, entry) if entry.is_undo else entry
        for id in (chapters := self._chapters_touched(entry, changed)):
            stale += self._recast(id)
        if chapters or any(isinstance(one, Set) and (one.id, one.trait) == (GAME, "scene") for one in entry.effects):
            stale += self._whereabouts.restage()
        stale += [one.id for id in stale for one in self.stored.children(id) if isinstance(one, Item)]
        return list(dict.fromkeys(stale))

    def _chapters_touched(self, entry: Entry, changed: list[old.Thing]) -> list[Id]:
        new = {
            one.id for one in entry.effects if isinstance(one, Add | Remove) or one.trait in ("name", "dead", "role")
        }
        new |= {fold(thing.name) for thing in changed if isinstance(thing, Person) and thing.id in new}
        touched = {self.stored.chapter_of(thing) for thing in changed if isinstance(thing, _PREPARED)}
        touched |= {id for id, chapter in self._chapters.items() if not chapter.watched.isdisjoint(new)}
        return sorted(touched - {""})

    def _recast(self, id: Id) -> list[Id]:
        """Gives the chapter, and the handouts whose notes it has changed."""
        self._chapters.pop(id, None)
        if not (chapter := self.stored.things.get(id)):
            return [id]
        self._files = {digest: file for file, digest in chapter.pictures.items()} | self._files
        scenes = [self._with_losses(scene) for scene in self.stored.children(id)]
        self._chapters[id] = recast = Recast(self.stored, chapter, scenes, self._copied)
        changed = [handout for handout, notes in recast.notes.items() if notes != self._notes.get(handout)]
        self._notes |= recast.notes
        return [id, *changed]

    def _with_losses(self, scene: old.KeptScene) -> old.KeptScene:
        """As loading its file does today, so that the forecast counts the Sanity losses in its notes."""
        if scene.id not in self._horrors or self._horrors[scene.id][0] is not scene:
            self._horrors[scene.id] = scene, with_losses(scene, self._compendium.lexicon()).horrors
        return replace(scene, horrors=self._horrors[scene.id][1])

    def _relisted(self, thing: Thing) -> Thing:
        if thing.id not in self._listed or self._listed[thing.id][0] != thing:
            self._listed[thing.id] = thing, relisted(thing, self._compendium)
        return self._listed[thing.id][1]

    def _reshaped(self, thing: old.Thing) -> Iterator[Thing]:
        where = self._whereabouts
        match thing:
            case old.Game():
                yield old.in_todays_shape(Game, thing, scene=FIRST_SCENE)
                scene = self._staged(where.present) if where.present else Scene()
                traits = {"name": thing.scene, "place": thing.place, "pool": thing.pool, "brought": thing.brought}
                yield replace(scene, id=FIRST_SCENE, order=0, running=True, **traits)
            case old.KeptChapter():
                yield from self._chapters[thing.id].things
                yield from (self._staged(one) for one in self.stored.stagings_of(thing.id) if one != where.present)
            case old.KeptScene() | old.Staging():
                pass  # they come with their chapter
            case old.Handout():
                notes = self._notes.get(thing.id, "")  # with its id for a key, its readers keep the words they had
                yield where.placed(old.in_todays_shape(Handout, thing, notes=notes, fragments_key=thing.id))
                if digest := thing.picture:
                    yield old.picture_on(thing.id, digest, self._files.setdefault(digest, f"{digest[:12]}.png"))
            case old.Team():
                yield old.in_todays_shape(Team, thing)
                yield from waiting_roll(thing, self._closings[thing.id]) if thing.result is not None else ()
            case old.Contest():
                yield where.placed(old.in_todays_shape(Contest, thing))
            case Item() if is_clue(thing) and not thing.hidden and self._is_an_investigator(thing.parent):
                yield replace(thing, parent=None, hidden=True, known_by=(thing.parent,))
            case _:
                yield where.placed(thing)

    def _is_an_investigator(self, id: Id | None) -> bool:
        return id is not None and not self.stored.things[id].is_npc

    def _staged(self, staging: old.Staging) -> Scene:
        return self._whereabouts.as_a_scene(staging, self._chapters[self.stored.chapter_of(staging)])
