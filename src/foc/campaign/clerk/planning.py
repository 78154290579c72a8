"""Writing in a chapter. Every change keeps it one that a chapter file could hold."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from foc.rules import chapters as written
from foc.rules.names import fold, numbered
from foc.rules.refusal import BadInput, Refusal

from ..cast import KINDS, Entry, Kept, as_entry, kept, traits_of
from ..chapters import LISTS, Prop, Scenery, Written, props, scenes_of
from ..progress import is_played
from ..table import Table
from ..things import KeptChapter, KeptScene, Person
from ..things.chapters import Mention
from .cast import create, enlist, free_key, note, write_on
from .sheets import name_refusal

K = TypeVar("K", bound=Scenery | KeptScene)


def keyed(item: K, others: Iterable[Scenery | KeptScene]) -> K:
    """As in a file, the second `Cellar` gets the key `Cellar 2`."""
    key = numbered(item.identity, (other.identity for other in others))
    return item if key == item.identity else replace(item, key=key)


def line_up(table: Table, scenes: Sequence[KeptScene]) -> None:
    for scene, order in zip(scenes, sorted(scene.order for scene in scenes), strict=True):
        table.change(scene, order=order)


def mention_of(entry: Entry, thing: Kept) -> Mention:
    if isinstance(entry, written.Npc):
        return Mention(thing=thing.id, zone=entry.zone, hidden=entry.hidden)
    return Mention(thing=thing.id, reader=entry.reader if isinstance(entry, written.Find) else "")


def write_new(table: Table, scene: KeptScene, item: Written) -> Prop:
    if isinstance(item, written.Npc | written.Find | written.Handout):
        return mention(table, scene, create(table, item), item)
    return write_in(table, scene, LISTS[type(item)], item)


def mention(table: Table, scene: KeptScene, thing: Kept, entry: Entry | None = None) -> Prop:
    """Have a scene refer to something that the campaign has. The `entry` says how it stands there."""
    entry = entry or as_entry(table, thing)
    return write_in(table, scene, LISTS[type(entry)], mention_of(entry, thing))


def write_in(table: Table, scene: KeptScene, trait: str, line: Scenery | Mention, place: int | None = None) -> Prop:
    scene = table.fresh(scene)
    lines = list(getattr(scene, trait))
    if isinstance(line, Mention):
        _admit(table, scene, Prop(table, scene, trait, line))
    elif isinstance(line, written.Zone) and any(fold(zone.name) == fold(line.name) for zone in lines):
        raise BadInput("name-taken", "This scene has a zone called {name} already.", name=line.name)
    else:
        line = keyed(line, lines)
    lines.insert(len(lines) if place is None else place, line)
    return Prop(table, table.change(scene, **{trait: tuple(lines)}), trait, line)


def _admit(table: Table, scene: KeptScene, prop: Prop) -> None:
    thing, chapter = kept(table, prop.thing), table.get(KeptChapter, scene.parent)
    assert thing
    others = [one for one in props(table, scene) if one.listed_in == prop.listed_in]
    if any(one.thing == thing.id for one in others):
        raise Refusal("in-scene", "{name} is in {scene} already.", name=prop.name, scene=scene.name)
    enlist(table, chapter, thing)
    if any(fold(one.item.identity) == fold(prop.item.identity) for one in others):  # each was another scene's `Letter`
        _key_anew(table, chapter, thing)


def _key_anew(table: Table, chapter: KeptChapter, thing: Kept) -> None:
    note(table, chapter, thing.id, key=free_key(table, chapter, table.fresh(thing)))


def lift_out(table: Table, prop: Prop) -> int:
    """Gives the place that it had."""
    lines = list(getattr(table.fresh(prop.scene), prop.listed_in))
    place = lines.index(prop.line)
    table.change(prop.scene, **{prop.listed_in: (*lines[:place], *lines[place + 1 :])})
    return place


def strike_out(table: Table, prop: Prop) -> None:
    lift_out(table, prop)
    if isinstance(prop.line, written.Zone):
        _rename_zone(table, prop.scene, prop.line.name, "")


def rewrite(table: Table, prop: Prop, new: Written) -> Prop:
    old, chapter = prop.item, table.get(KeptChapter, prop.scene.parent)
    line: Scenery | Mention
    if isinstance(new, written.Npc | written.Find | written.Handout):
        line = mention_of(new, _rewrite_thing(table, chapter, prop, new))
    else:
        assert not isinstance(prop.line, Mention)
        line = still_known(table, chapter, prop.line, new)
    done = write_in(table, prop.scene, prop.listed_in, line, lift_out(table, prop))
    if isinstance(old, written.Zone) and isinstance(new, written.Zone):
        _rename_zone(table, prop.scene, old.name, new.name)
    return done


def _rewrite_thing(table: Table, chapter: KeptChapter, prop: Prop, new: Entry) -> Kept:
    thing = table.get(KINDS[type(new)], prop.thing)
    was = traits_of(as_entry(table, thing))
    changes = {trait: value for trait, value in traits_of(new).items() if value != was[trait]}
    if isinstance(thing, Person) and changes:
        if not thing.is_npc:
            raise Refusal("investigator", "{who} is an investigator already.", who=thing.name)
        if "name" in changes and not thing.waiting and (refusal := name_refusal(table, new.name, but=thing)):
            raise refusal
        if "members" in changes and chapter.cast[thing.id].brought_on:
            note(table, chapter, thing.id, brought_on=changes["members"])
    has_no_key, thing = not prop.item.key, write_on(table, thing, changes)
    if "name" in changes and has_no_key and not _is_in_play(table, chapter):
        _key_anew(table, chapter, thing)
    return thing


def still_known(table: Table, chapter: KeptChapter, old: K, new: K) -> K:
    """Once a chapter is in play, what is renamed keeps its old name as its key, and so is not staged a second time."""
    renamed = fold(new.identity) != fold(old.identity)
    return replace(new, key=old.identity) if renamed and _is_in_play(table, chapter) else new


def _is_in_play(table: Table, chapter: KeptChapter) -> bool:
    brought_on = any(member.brought_on for member in chapter.cast.values())
    return brought_on or any(is_played(table, scene) for scene in scenes_of(table, chapter))


def _rename_zone(table: Table, scene: KeptScene, old: str, new: str) -> None:
    """No `new` name: the zone is gone."""
    scene = table.fresh(scene)

    def renamed(name: str) -> str:
        return new if name == old else name

    changes: dict[str, Any] = {
        "zones": tuple(replace(zone, borders=tuple(filter(None, map(renamed, zone.borders)))) for zone in scene.zones),
        "npcs": tuple(replace(npc, zone=renamed(npc.zone)) for npc in scene.npcs),
    }
    table.change(scene, **changes)
