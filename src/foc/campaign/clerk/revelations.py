"""Writing a chapter's revelations, and what points to them, from its file or by a line."""

from collections.abc import Sequence

from foc.rules import chapters as written
from foc.rules.names import fold
from foc.rules.refusal import BadInput

from ..cast import Entry, Kept, chapters_with
from ..chapters import scenes_of
from ..clues import is_clue
from ..events import event
from ..table import Table
from ..things import Handout, Item, KeptChapter, KeptScene, Revelation
from .cast import enlist, note

GONE = event("revelation.gone", "Revelations that go, since the file lacks them: {names:semicolons}.", loss=True)
CHANGED = event("revelation.changed", "Revelations that the file rewrites: {names:semicolons}.", loss=True)

Goal = Revelation | KeptScene


def point(table: Table, way: Item | Handout, kind: type[Goal], goals: Sequence[Goal]) -> None:
    """Of this kind, it points to just these. What was made up at the table joins their chapter."""
    for chapter in (table.get(KeptChapter, goal.parent) for goal in goals):
        enlist(table, chapter, way)
    for chapter in chapters_with(table, way.id):
        had = (id for id in chapter.cast[way.id].points_to if id in table.things and not table.find(kind, id))
        wanted = (goal.id for goal in goals if goal.parent == chapter.id)
        note(table, chapter, way.id, points_to=tuple(dict.fromkeys((*had, *wanted))))


def set_ways(table: Table, revelation: Revelation, ways: Sequence[Item | Handout]) -> None:
    """Just these point to it."""
    chapter, wanted = table.get(KeptChapter, revelation.parent), {way.id for way in ways}
    for way in ways:
        enlist(table, chapter, way)
    for id, member in table.fresh(chapter).cast.items():
        if (id in wanted) != (revelation.id in member.points_to):
            others = tuple(one for one in member.points_to if one != revelation.id)
            note(table, chapter, id, points_to=(*others, revelation.id) if id in wanted else others)


def write_source(table: Table, clue: Kept, source: Kept | None) -> None:
    """Its chapters take the source into their casts, so that their files can name it."""
    if not is_clue(clue):
        raise BadInput("usage", "Only a clue has a source.")
    if is_clue(source):
        raise BadInput("usage", "A clue comes from an NPC, a thing or a handout, and not from another clue.")
    table.change(clue, source=source.id if source else None)
    if source and getattr(source, "is_npc", True):
        for chapter in chapters_with(table, clue.id):
            enlist(table, chapter, source)


def take_revelations(table: Table, chapter: KeptChapter, read: Sequence[written.Revelation]) -> None:
    """Make them those of the file, in its order. What is settled stays so."""
    known = {fold(one.identity): one for one in table.children(Revelation, chapter.id)}
    taken, changed = [], []
    for plan in read:
        one = known.pop(fold(plan.identity), None)
        if one and (one.name != plan.name or one.notes not in plan.notes):
            changed.append(one.name)
        one = one or table.add(Revelation(name=plan.name, parent=chapter.id, hidden=True))
        taken.append(table.change(one, name=plan.name, key=plan.key, notes=plan.notes))
    for one, order in zip(taken, sorted(one.order for one in taken), strict=True):
        table.change(one, order=order)
    for one in known.values():
        table.drop(one)
    for code, names in ((GONE, [one.name for one in known.values()]), (CHANGED, changed)):
        if names:
            table.whisper(code, names=names)


def take_pointers(table: Table, chapter: KeptChapter, found: Sequence[tuple[Entry, Kept]]) -> None:
    """`found` is every writing of every one of its cast. One that is written twice points to all that either names."""
    revelations = {fold(one.identity): one.id for one in table.children(Revelation, chapter.id)}
    scenes = {fold(one.identity): one.id for one in scenes_of(table, chapter)}
    sources = {fold(entry.identity): thing.id for entry, thing in reversed(found) if not is_clue(thing)}
    for thing in {thing.id: thing for _, thing in found if isinstance(thing, Item | Handout)}.values():
        entries = [entry for entry, it in found if it.id == thing.id and not isinstance(entry, written.Npc)]
        goals = [revelations.get(fold(name)) for entry in entries for name in entry.reveals]
        goals += [scenes.get(fold(name)) for entry in entries for name in entry.leads_to]
        note(table, chapter, thing.id, points_to=tuple(dict.fromkeys(filter(None, goals))))
        if isinstance(thing, Item):
            named = (sources.get(fold(entry.source)) for entry in entries if isinstance(entry, written.Find))
            table.change(thing, source=next(filter(None, named), None))
