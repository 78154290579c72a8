"""The chapters that a campaign keeps, read as a file would have them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any
from zlib import crc32

from msgspec.structs import replace

from foc.rules import chapters as written
from foc.rules.names import fold

from .cast import KINDS, MARKS_OF_PLAY, Entry, Kept, as_entry, cast_of, checksums, has_come_out, kept, unhurt
from .pictures import file_of
from .planned import planned_events, planned_tracks
from .state import State
from .things import Id, Item, KeptChapter, KeptScene, Person, Plan, Revelation, Thing
from .things.chapters import Mention

Scenery = written.Aspect | written.Zone | written.Horror | written.Shock
Written = Scenery | Entry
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
MENTIONED = tuple(LISTS[kind] for kind in KINDS)
_PICTURES = ("picture", "plan")
# What a kept scene has just as a file does.
AS_WRITTEN = tuple(trait for trait in written.Scene.__struct_fields__ if trait not in (*MENTIONED, *_PICTURES))


@dataclass(frozen=True)
class Prop:
    """One of the things that are written into a scene, with an id for commands to name it by."""

    state: State = field(compare=False, repr=False)
    scene: KeptScene
    listed_in: str
    line: Scenery | Mention

    @property
    def thing(self) -> Id | None:
        """The one NPC, thing or handout that it is. Scenery has none."""
        return self.line.thing if isinstance(self.line, Mention) else None

    @property
    def id(self) -> Id:
        return f"{self.scene.id}.{self.listed_in}.{_known_as(self.line)}"

    @property
    def item(self) -> Written:
        if not isinstance(line := self.line, Mention):
            return line
        entry = _entry(self.state, self.state.get(KeptChapter, self.scene.parent), line.thing)
        if isinstance(entry, written.Npc):
            return replace(entry, zone=line.zone, hidden=line.hidden)
        return replace(entry, reader=line.reader) if isinstance(entry, written.Find) else entry

    @property
    def name(self) -> str:
        return self._itself.name

    @property
    def notes(self) -> str:
        return self._itself.notes

    @property
    def _itself(self) -> Scenery | Kept:
        return _kept(self.state, self.line.thing) if isinstance(self.line, Mention) else self.line


def _known_as(line: Scenery | Mention) -> str:
    return line.thing if isinstance(line, Mention) else f"{crc32(fold(line.identity).encode()):x}"


def _kept(state: State, id: Id) -> Kept:
    if (thing := kept(state, id)) is None:
        raise KeyError(id)
    return thing


def _entry(state: State, chapter: KeptChapter, id: Id) -> Entry:
    entry, member = as_entry(state, thing := _kept(state, id), chapter.cast[id].key), chapter.cast[id]
    if isinstance(thing, Item) and (source := kept(state, thing.source)) and source.id in chapter.cast:
        entry = replace(entry, source=as_entry(state, source, chapter.cast[source.id].key).identity)
    if not member.points_to:
        return entry
    goals = [state.things.get(goal) for goal in member.points_to]
    return replace(
        entry,
        reveals=tuple(goal.identity for goal in goals if isinstance(goal, Revelation)),
        leads_to=tuple(goal.identity for goal in goals if isinstance(goal, KeptScene)),
    )


def props(state: State, scene: KeptScene) -> Iterator[Prop]:
    """Zones first, since the rest may stand in them."""
    return (Prop(state, scene, trait, line) for trait in LISTS.values() for line in getattr(scene, trait))


def mentioned_in(scene: KeptScene) -> list[Id]:
    return [line.thing for trait in MENTIONED for line in getattr(scene, trait)]


def scenes_of(state: State, chapter: KeptChapter) -> list[KeptScene]:
    return state.children(KeptScene, chapter.id)


def plan_of(state: State, scene: Id | None) -> Plan | None:
    return next(iter(state.children(Plan, scene)), None) if scene else None


def pictured_in(state: State, chapter: KeptChapter) -> list[Thing]:
    """All of its that can have a picture."""
    scenes = scenes_of(state, chapter)
    return [*scenes, *filter(None, (plan_of(state, scene.id) for scene in scenes)), *cast_of(state, chapter)]


def in_no_scene(state: State, chapter: KeptChapter) -> list[Kept]:
    mentioned = {id for scene in scenes_of(state, chapter) for id in mentioned_in(scene)}
    return [thing for thing in cast_of(state, chapter) if thing.id not in mentioned]


def as_scene(state: State, scene: KeptScene) -> written.Scene:
    traits = {trait: getattr(scene, trait) for trait in AS_WRITTEN}
    traits |= {
        trait: tuple(Prop(state, scene, trait, one).item for one in getattr(scene, trait)) for trait in MENTIONED
    }
    plan = plan_of(state, scene.id)
    return written.Scene(**traits, picture=file_of(state, scene.id), plan=file_of(state, plan.id) if plan else "")


def as_chapter(state: State, chapter: KeptChapter) -> written.Chapter:
    """The whole chapter, free of the campaign, with each sheet as it stands today."""
    loose = [_entry(state, chapter, thing.id) for thing in in_no_scene(state, chapter)]
    lists: dict[str, Any] = {LISTS[kind]: tuple(one for one in loose if type(one) is kind) for kind in KINDS}
    scenes = tuple(as_scene(state, scene) for scene in scenes_of(state, chapter))
    return written.Chapter(
        title=chapter.title,
        key=chapter.key,
        notes=chapter.notes,
        source=chapter.source,
        scenes=scenes,
        revelations=tuple(
            written.Revelation(name=one.name, key=one.key, notes=one.notes)
            for one in state.children(Revelation, chapter.id)
        ),
        tracks=planned_tracks(state, chapter),
        events=planned_events(state, chapter),
        **lists,
    )


def unplayed(state: State, chapter: KeptChapter, id: Id) -> Entry:
    """One of its cast, as another table would meet it. A wound that its file gave it is no mark of play."""
    entry, loaded = _entry(state, chapter, id), chapter.cast[id].loaded
    if not isinstance(entry, written.Npc):
        return entry
    as_loaded = (trait for trait, checksum in checksums(entry).items() if loaded.get(trait) == checksum)
    given = {trait: getattr(entry.sheet, trait) for trait in as_loaded if trait in MARKS_OF_PLAY}
    return replace(entry, sheet=replace(unhurt(state, state.get(Person, id)), **given))


def for_another_table(state: State, chapter: KeptChapter) -> written.Chapter:
    """What is exported."""
    sheets = {
        fold(entry.identity): entry.sheet
        for id in chapter.cast
        if isinstance(entry := unplayed(state, chapter, id), written.Npc)
    }

    def afresh(npcs: tuple[written.Npc, ...]) -> tuple[written.Npc, ...]:
        return tuple(replace(npc, sheet=sheets[fold(npc.identity)]) for npc in npcs)

    whole = as_chapter(state, chapter)
    scenes = tuple(replace(scene, npcs=afresh(scene.npcs)) for scene in whole.scenes)
    return replace(whole, scenes=scenes, npcs=afresh(whole.npcs))


def referred_to(thing: Thing) -> list[Id]:
    """The NPCs, things and handouts that a chapter or a prepared scene cannot do without."""
    if isinstance(thing, KeptScene):
        return mentioned_in(thing)
    return list(thing.cast) if isinstance(thing, KeptChapter) else []


def holds_together(state: State, thing: Thing) -> bool:
    """What every command leaves true of a chapter and its cast, so that only an undo could break it."""
    if isinstance(thing, KeptChapter):
        npcs = [fold(member.key) for id, member in thing.cast.items() if state.find(Person, id)]
        return _differ(npcs) and all(holds_together(state, scene) for scene in scenes_of(state, thing))
    if isinstance(thing, Revelation):
        return _differ([fold(one.identity) for one in state.children(Revelation, thing.parent)])
    if isinstance(thing, KeptScene):
        cast = chapter.cast if (chapter := state.find(KeptChapter, thing.parent)) else {}
        named = {npc.zone for npc in thing.npcs if npc.zone}.union(*(zone.borders for zone in thing.zones))
        if not (cast.keys() >= set(mentioned_in(thing)) and named <= {zone.name for zone in thing.zones}):
            return False
        known_as = ((one.listed_in, fold(cast[one.thing].key)) if one.thing else one.id for one in props(state, thing))
        return _differ(list(known_as))
    one = kept(state, thing.id)
    return not (one and one.waiting and not one.parent and has_come_out(one))


def _differ(keys: Sequence[object]) -> bool:
    return len(set(keys)) == len(keys)
