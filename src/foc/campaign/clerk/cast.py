"""Into the cast, out of it, and on and off a chapter's list of its own."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import asdict, replace

from foc.rules import chapters as written
from foc.rules.marks import read_any_mark
from foc.rules.matching import folded
from foc.rules.names import fold, numbered, numbered_on
from foc.rules.possessions import Possession

from ..cast import KINDS, Entry, Kept, can_come, cast_of, chapters_with, has_come_out, kept, traits_of
from ..chapters import MENTIONED, mentioned_in, scenes_of
from ..events import event
from ..state import State
from ..table import Table
from ..things import Id, Item, KeptChapter, KeptScene, Person
from ..things.chapters import Member
from .leaving import dismiss, take_off_stage
from .sheets import enter, revise

STAYS_DEAD = event("stage.dead", "Dead, and so left out: {who}.")
STRUCK = event("cast.struck", "{name} is no longer in {title}.", loss=True)
GONE = event("cast.gone", "Never met, and so gone from the campaign: {names:semicolons}.")
STAY = event("cast.stay", "Still in the campaign: {names:semicolons}.")

K = TypeVar("K", bound=Kept)


def create(table: Table, entry: Entry) -> Kept:
    """A chapter's own, which waits in the cast."""
    traits = {trait: value for trait, value in traits_of(entry).items() if trait != "picture"}
    with table.secretly():
        thing = enter(table, entry.sheet) if isinstance(entry, written.Npc) else table.add(KINDS[type(entry)](**traits))
    return table.change(send_back(table, thing), unmet=True)


def write_on(table: Table, thing: Kept, traits: dict[str, object]) -> Kept:
    """Its picture, and what it carries, are things of their own."""
    new = replace(table.fresh(thing), **{k: v for k, v in traits.items() if k not in ("picture", "possessions")})
    return revise(table, new) if isinstance(new, Person) and not new.unmet else table.put(new)


def hand(table: Table, npc: Person, possessions: Iterable[Possession]) -> None:
    for possession in possessions:
        table.add(Item(**asdict(possession), parent=npc.id, waiting=npc.waiting))


def enlist(table: Table, chapter: KeptChapter, thing: Kept, key: str = "") -> None:
    chapter = table.fresh(chapter)
    if thing.id not in chapter.cast:
        table.change(chapter, cast=chapter.cast | {thing.id: Member(key=key or free_key(table, chapter, thing))})


def free_key(table: Table, chapter: KeptChapter, thing: Kept) -> str:
    """As in a file, the second NPC called `Ghoul` gets the key `Ghoul 2`."""
    chapter = table.fresh(chapter)
    others = (one for one in cast_of(table, chapter) if type(one) is type(thing) and one.id != thing.id)
    return numbered(thing.name, (chapter.cast[one.id].key for one in others))


def note(table: Table, chapter: KeptChapter, id: Id, **traits: object) -> None:
    cast = table.fresh(chapter).cast
    table.change(chapter, cast=cast | {id: replace(cast[id], **traits)})


def strike(table: Table, chapter: KeptChapter, ids: Iterable[Id]) -> None:
    """From the chapter and all its scenes, and from nothing else."""
    struck = set(ids)
    for scene in scenes_of(table, chapter):
        lists = {trait: tuple(one for one in getattr(scene, trait) if one.thing not in struck) for trait in MENTIONED}
        table.change(scene, **lists)
    table.change(chapter, cast={id: one for id, one in table.fresh(chapter).cast.items() if id not in struck})


def release(table: Table, chapter: KeptChapter, ids: Iterable[Id]) -> None:
    """The chapter lets go of those that none of its scenes mentions. What was never met goes with that."""
    mentioned = {id for scene in scenes_of(table, chapter) for id in mentioned_in(scene)}
    things = [thing for id in dict.fromkeys(ids) if id not in mentioned and (thing := kept(table, id))]
    strike(table, chapter, (thing.id for thing in things))
    gone = [one for one in things if one.unmet and not table.is_onstage(one) and not chapters_with(table, one.id)]
    for thing in gone:
        if isinstance(thing, Person):
            for item in table.children(Item, thing.id):
                table.drop(item)
            dismiss(table, thing)
        else:
            table.drop(thing)
    for code, told in ((GONE, gone), (STAY, [thing for thing in things if thing not in gone])):
        if told:
            table.whisper(code, names=[thing.name for thing in told])


def is_here(state: State, thing: Kept) -> bool:
    """In the present scene, or in its tray."""
    return not thing.waiting and state.where(thing) in (None, state.focus)


def send_back(table: Table, thing: K) -> K:
    """To wait in the cast, with all that has happened to it."""
    if isinstance(thing, Person):
        take_off_stage(table, thing)
        table.change(thing, zone=None, out=None)
        for item in table.children(Item, thing.id):
            table.change(item, waiting=True)
    return table.change(thing, waiting=True, hidden=True, scene=None)


def bring_on(table: Table, thing: Kept, scene: KeptScene | None = None) -> Kept | None:
    """To the tray, for a prepared `scene` or for none. The dead, the promoted and what somebody holds do not come."""
    if isinstance(thing, Person) and thing.dead:
        table.whisper(STAYS_DEAD, who=thing)
    if not can_come(thing):
        return None
    if scene and isinstance(thing, Person) and _first_use(table, table.get(KeptChapter, scene.parent), thing):
        table.change(thing, faced_by=())  # each chapter tests anew
    return call_up(table, table.fresh(thing))


def _first_use(table: Table, chapter: KeptChapter, npc: Person) -> bool:
    if is_first := not chapter.cast[npc.id].brought_on:
        note(table, chapter, npc.id, brought_on=max(1, npc.members))
    return is_first


def call_up(table: Table, thing: K) -> K:
    """Out of the cast, or a scene that was left, and into this one."""
    if thing.waiting or not is_here(table, thing):  # it is the latest to come, however long it has waited
        table.change(thing, order=1 + max(other.order for other in table.things.values()))
    if isinstance(thing, Person) and thing.is_npc:
        for chapter in chapters_with(table, thing.id)[:1] if thing.unmet else ():
            _first_use(table, chapter, thing)
        others = (one for one in table.living() if one.id != thing.id and table.is_onstage(one))
        table.change(thing, name=numbered_on(thing.name, (one.name for one in others)))
    for item in table.children(Item, thing.id):
        table.change(item, waiting=False)
    return table.put(table.brought_on(replace(table.fresh(thing), waiting=False)))


def npcs_called(state: State, name: str) -> list[Person]:
    """Anywhere in the campaign: the living first, and then the newest."""
    wanted = fold(read_any_mark(name).text)
    found = [one for one in state.with_waiting(Person) if one.is_npc and folded(one.name) == wanted]
    return sorted(found, key=lambda one: (one.dead, -one.order))


def tidy_cast(table: Table, before: State) -> None:
    """Any command may reveal, give or remove one of the cast, and none need know of it."""
    changed = [id for id, thing in table.things.items() if before.things.get(id) is not thing]
    for thing in filter(None, (kept(table, id) for id in changed)):
        if (was := kept(before, thing.id)) and was.parent != thing.parent:  # no file knows what they carry now
            for bearer in filter(None, (kept(table, was.parent), kept(table, thing.parent))):
                table.change(bearer, unmet=False)
        if holder := kept(table, thing.parent):
            table.change(thing, waiting=holder.waiting)
        elif thing.waiting and (thing.scene or has_come_out(thing)):
            call_up(table, thing)
        if has_come_out(thing):
            table.change(thing, unmet=False)
    for thing in filter(None, (kept(before, id) for id in sorted(before.things.keys() - table.things.keys()))):
        for chapter in chapters_with(table, thing.id):
            strike(table, chapter, [thing.id])
            table.whisper(STRUCK, name=thing.name, title=chapter.title)
