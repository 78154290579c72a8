"""Format 1 wrote each NPC, thing and handout into its scene, and put a copy in play. Today there is one of each."""

from collections.abc import Iterator
from typing import Any
from zlib import crc32

from msgspec.structs import asdict

from foc.rules import chapters as written
from foc.rules.names import fold, numbered
from foc.rules.possessions import Possession

from ..cast import KINDS, MARKS_OF_PLAY, Entry, checksums, traits_of
from ..chapters import Prop
from ..state import State
from ..things import Id, Item, KeptChapter, KeptScene, Thing
from ..things.chapters import Member, Mention
from . import things as old
from .names import unmarked_aspect, unmarked_find, unmarked_handout, unmarked_npc, unmarked_zone
from .stored import Stored

_UNMARKED: dict[str, Any] = {
    "zones": unmarked_zone,
    "aspects": unmarked_aspect,
    "npcs": unmarked_npc,
    "horrors": lambda horror: horror,
    "shocks": lambda shock: shock,
    "possessions": unmarked_find,
    "handouts": unmarked_handout,
}
_NO_STATE = State({})  # a prop's id needs none


class Recast:
    """One chapter in today's shape. What was in play is the one; what had not been staged waits in the cast.

    A written sheet that the one in play never had is no copy but the Keeper's work, so it stays as a member of its
    own, in no scene. `copied` remembers those that it did have, from one entry to the next.
    """

    def __init__(
        self, stored: Stored, chapter: old.KeptChapter, scenes: list[old.KeptScene], copied: set[tuple[Id, Id]]
    ) -> None:
        self._stored, self._things, self._chapter, self._copied = stored, stored.things, chapter, copied
        self._made = {prop: id for staging in stored.stagings_of(chapter.id) for prop, id in staging.made.items()}
        self.notes: dict[Id, str] = {}  # of the handouts in play, which had none of their own
        self.cast: dict[Id, Member] = {}
        self.renamed: dict[str, str] = {}  # the ids of props
        self.made_of: dict[str, Id] = {}  # what each mention stands for, by its old id
        # The ids and names whose coming or going would change it.
        self.watched: set[str] = {*chapter.cast.values(), *self._made.values()}
        self._npc_keys: list[str] = []
        self._waiting: dict[Id, Thing] = {}
        kept = [self._scene(scene) for scene in scenes]
        self.things: list[Thing] = [old.in_todays_shape(KeptChapter, chapter, cast=self.cast), *kept]
        self.things += self._waiting.values()

    def _scene(self, scene: old.KeptScene) -> KeptScene:
        kept, lists = KeptScene(id=scene.id, name=scene.name), {}
        for trait, unmarked in _UNMARKED.items():
            lines = []
            for item in getattr(scene, trait):
                prop = f"{scene.id}.{trait}.{crc32(fold(item.identity).encode()):x}"
                line = self._mention(item, unmarked(item), prop) if type(item) in KINDS else unmarked(item)
                self.renamed[prop] = Prop(_NO_STATE, kept, trait, line).id
                lines += [] if line in lines else [line]
            lists[trait] = tuple(lines)
        return old.in_todays_shape(KeptScene, scene, **lists)

    def _mention(self, stored: Entry, entry: Entry, prop: str) -> Mention:
        waiting = old.id_for(self._chapter.id, fold(stored.identity) if isinstance(entry, written.Npc) else prop)
        one = self._in_play(stored, prop) or self._waiting.get(waiting) or self._wait(waiting, entry)
        self._enlist(one.id, entry)
        written_as = checksums(entry)
        version = old.id_for(self._chapter.id, sorted(written_as.items()))
        if one.id != waiting and (self._is_alike(entry, one) or self._is_alike(stored, one)):
            self._copied.add((one.id, version))
        is_its_own = one.id == waiting and self.cast[one.id].loaded == written_as
        if not (is_its_own or (one.id, version) in self._copied or version in self.cast):
            self._enlist(self._wait(version, entry).id, entry)
        if isinstance(one, old.Handout):
            self.notes[one.id] = entry.notes
        self.made_of[prop] = one.id
        places = {trait: getattr(entry, trait) for trait in ("zone", "hidden", "reader") if hasattr(entry, trait)}
        return Mention(thing=one.id, **places)

    def _in_play(self, entry: Entry, prop: str) -> old.Thing:
        """As staging found it: an NPC whom the chapter had not met was the campaign's namesake."""
        if not isinstance(entry, written.Npc):
            return self._things.get(self._made.get(prop, ""))
        self.watched.add(fold(entry.name))
        if met := self._things.get(self._chapter.cast.get(fold(entry.identity), "")):
            return met
        namesake = self._stored.npc_called(entry.name)
        if namesake is None or namesake.id in self._chapter.cast.values():
            return None
        member = self.cast.get(namesake.id)
        return namesake if member is None or fold(member.key) == fold(entry.identity) else None

    def _wait(self, id: Id, entry: Entry) -> Thing:
        self._waiting |= {one.id: one for one in self._waiting_things(id, entry)}
        return self._waiting[id]

    def _waiting_things(self, id: Id, entry: Entry) -> Iterator[Thing]:
        traits, order = traits_of(entry), self._chapter.order
        picture, carried = traits.pop("picture"), traits.pop("possessions", ())
        yield KINDS[type(entry)](**traits, id=id, order=order, hidden=True, waiting=True, unmet=True)
        for place, possession in enumerate(carried):
            yield Item(**asdict(possession), id=old.id_for(id, place), parent=id, order=order + place, waiting=True)
        if picture:
            yield old.picture_on(id, self._chapter.pictures.get(picture, ""), picture)

    def _enlist(self, id: Id, entry: Entry) -> None:
        if id in self.cast:
            return
        key, brought_on = entry.identity, 0
        if isinstance(entry, written.Npc):
            self._npc_keys.append(key := numbered(key, self._npc_keys))
            brought_on = max(1, entry.sheet.members) if id in self._chapter.cast.values() else 0
        self.cast[id] = Member(key=key, loaded=checksums(entry), brought_on=brought_on)

    def _is_alike(self, entry: Entry, thing: old.Thing) -> bool:
        """Staging numbered a name that was taken, and made things of their own of what an NPC carries."""
        traits = traits_of(entry)
        name, picture, carried = traits.pop("name"), traits.pop("picture"), traits.pop("possessions", ())
        if isinstance(thing, old.Handout):
            traits |= {"picture": self._chapter.pictures.get(picture, "")}
            del traits["notes"]
        has = [old.in_todays_shape(Possession, item) for item in self._stored.children(thing.id) if type(item) is Item]
        return (
            thing.name.startswith(name)
            and all(one in has for one in carried)
            and all(getattr(thing, name, value) == value for name, value in traits.items() if name not in MARKS_OF_PLAY)
        )
