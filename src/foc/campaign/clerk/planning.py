"""Writing in a chapter. Every change keeps it one that a chapter file could hold."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import count
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from foc.rules import chapters as written
from foc.rules.names import fold
from foc.rules.refusal import BadInput

from ..chapters import LISTS, Prop, Written, as_scene, scenes_of
from ..progress import is_played
from ..table import Table
from ..things import KeptChapter, KeptScene

K = TypeVar("K", bound=Written | written.Scene)


def keyed(item: K, others: Iterable[Written | written.Scene]) -> K:
    """As in a file, the second `Ghoul` gets the key `Ghoul 2`."""
    taken = {fold(other.identity) for other in others}
    if fold(item.identity) not in taken:
        return item
    keys = (f"{item.identity} {number}" for number in count(2))
    return replace(item, key=next(key for key in keys if fold(key) not in taken))


def add_scene(table: Table, chapter: KeptChapter, scene: written.Scene) -> KeptScene:
    return table.add(KeptScene(**asdict(keyed(scene, scenes_of(table, chapter))), parent=chapter.id, hidden=True))


def take_scenes(table: Table, chapter: KeptChapter, scenes: Sequence[written.Scene]) -> dict[str, list[str]]:
    """Make the chapter's scenes these, each known by its identity. Gives the names of the new, changed and gone."""
    kept = {fold(scene.identity): scene for scene in scenes_of(table, chapter)}
    wanted = {fold(scene.identity): scene for scene in scenes}
    gone = [scene for identity, scene in kept.items() if identity not in wanted]
    for scene in gone:
        table.drop(scene)
    changed = [one.name for identity, one in wanted.items() if identity in kept and as_scene(kept[identity]) != one]
    line = [
        table.change(kept[identity], **asdict(one)) if identity in kept else add_scene(table, chapter, one)
        for identity, one in wanted.items()
    ]
    line_up(table, line)
    new = [one.name for identity, one in wanted.items() if identity not in kept]
    return {"new": new, "changed": changed, "gone": [scene.name for scene in gone]}


def keep_picture(table: Table, chapter: KeptChapter, name: str, file: str) -> None:
    """`name` is what the chapter's handouts call it."""
    data = table.shelf.read_picture(file)
    digest = sha256(data).hexdigest()
    table.context.pictures[digest] = data
    table.change(chapter, pictures=table.fresh(chapter).pictures | {name: digest})


def line_up(table: Table, scenes: Sequence[KeptScene]) -> None:
    for scene, order in zip(scenes, sorted(scene.order for scene in scenes), strict=True):
        table.change(scene, order=order)


def write_in(table: Table, scene: KeptScene, item: Written, place: int | None = None) -> Prop:
    trait = LISTS[type(item)]
    items = list(getattr(table.fresh(scene), trait))
    if isinstance(item, written.Zone) and any(fold(zone.name) == fold(item.name) for zone in items):
        raise BadInput("name-taken", "This scene has a zone called {name} already.", name=item.name)
    item = keyed(item, items)
    items.insert(len(items) if place is None else place, item)
    return Prop(table.change(scene, **{trait: tuple(items)}), item)


def lift_out(table: Table, prop: Prop) -> int:
    """Gives the place that it had."""
    items = list(getattr(table.fresh(prop.scene), prop.listed_in))
    place = items.index(prop.item)
    table.change(prop.scene, **{prop.listed_in: (*items[:place], *items[place + 1 :])})
    return place


def strike_out(table: Table, prop: Prop) -> None:
    lift_out(table, prop)
    if isinstance(prop.item, written.Zone):
        _rename_zone(table, prop.scene, prop.item.name, "")


def rewrite(table: Table, prop: Prop, new: Written) -> Prop:
    """An NPC is one sheet in all the scenes that have it."""
    old, chapter = prop.item, table.get(KeptChapter, prop.scene.parent)
    if isinstance(old, written.Npc) and isinstance(new, written.Npc):
        cast = [Prop(scene, npc) for scene in scenes_of(table, chapter) for npc in scene.npcs]
        same = [one for one in cast if fold(one.item.identity) == fold(old.identity)]
        new = keyed(still_known(table, chapter, old, new), (one.item for one in cast if one not in same))
        for one in same:
            if one != prop and isinstance(one.item, written.Npc):
                sheet = new.sheet if one.item.sheet == old.sheet else replace(one.item.sheet, name=new.sheet.name)
                write_in(table, one.scene, replace(one.item, sheet=sheet, key=new.key), lift_out(table, one))
    done = write_in(table, prop.scene, still_known(table, chapter, old, new), lift_out(table, prop))
    if isinstance(old, written.Zone) and isinstance(new, written.Zone):
        _rename_zone(table, prop.scene, old.name, new.name)
    return done


def still_known(table: Table, chapter: KeptChapter, old: K, new: K) -> K:
    """Once a chapter is in play, what is renamed keeps its old name as its key, and so is not staged a second time."""
    in_play = chapter.cast or any(is_played(table, scene) for scene in scenes_of(table, chapter))
    return replace(new, key=old.identity) if in_play and fold(new.identity) != fold(old.identity) else new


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
