"""Chapters"""

import re
from collections.abc import Iterator
from typing import Annotated

from foc.prose.horrors import chapter_with_losses
from foc.rules.names import fold
from foc.rules.refusal import BadInput, Refusal
from foc.rules.words import translatable

from ..cast import Kept, chapters_with, in_the_cast
from ..chapters import Prop, as_chapter, for_another_table, pictured_in, props, scenes_of
from ..clerk.cast import release
from ..clerk.loading import Loader
from ..clerk.losses import tell_losses
from ..clerk.pictures import take_pictures, write_with_pictures
from ..clerk.planned import take_timetable
from ..clerk.plans import UNMARKED_ALL, replacing_plans, rooms_drawn
from ..events import event
from ..language.references import named, people, things
from ..language.values import Anything, File, Name
from ..language.verbs import Reading, verb
from ..progress import chapter_in_hand, is_played, staged_scenes, upcoming
from ..table import Table
from ..things import Handout, Item, KeptChapter, KeptScene

LOADED = event("chapter.loaded", "The chapter {title} is ready, with {n:scene|scenes}.")
RELOADED = event("chapter.reloaded", "The chapter {title} is as its file has it.")
BEGUN = event("chapter.added", "A new chapter: {title}.")
EDITED = event("chapter.edited", "The chapter {title} is rewritten.")
REMOVED = event("chapter.removed", "The chapter {title} is thrown away. What it put into play stays.")
DIFFERENCES = {
    "new": event("chapter.new-scenes", "New: {names:semicolons}."),
    "changed": event("chapter.changed-scenes", "Changed: {names:semicolons}."),
    "gone": event("chapter.gone-scenes", "Gone, since the file lacks them: {names:semicolons}.", loss=True),
}


def all_props(reading: Reading) -> Iterator[tuple[str, Prop]]:
    return ((prop.name, prop) for scene in reading.sight.all(KeptScene) for prop in props(reading.sight, scene))


def is_in_hand(thing: KeptScene | Prop, reading: Reading) -> bool:
    """Of two with one name, that in the scene which was named; or else in the chapter in hand, and yet to be played."""
    scene = thing.scene if isinstance(thing, Prop) else thing
    if named_scene := reading.arguments.get("in_"):
        return bool(scene == named_scene)
    return scene in upcoming(reading.sight)


def _is_meant(prop: Prop, reading: Reading) -> bool:
    """If its name is one NPC's, thing's or handout's, in several scenes, any of them will do."""
    namesakes = [one for name, one in all_props(reading) if fold(name) == fold(prop.name)]
    if any(is_in_hand(one, reading) for one in namesakes):
        return is_in_hand(prop, reading)
    return prop.thing is not None and all(one.thing == prop.thing for one in namesakes)


ChapterName = Annotated[KeptChapter, named("chapter", things(KeptChapter, lambda one: one.title), hint="CHAPTER")]
SceneName = Annotated[KeptScene, named("prepared scene", things(KeptScene), hint="SCENE", prefer=is_in_hand)]
Castable = Annotated[
    Kept, named(translatable("NPC, thing or handout"), people, things(Item), things(Handout), hint="WHAT", afar=True)
]
PropName = Annotated[Prop, named("prepared thing", all_props, hint="WHAT", prefer=_is_meant)]


def in_hand(table: Table) -> KeptChapter:
    if chapter := chapter_in_hand(table):
        return chapter
    raise Refusal("no-chapter", "The campaign has no chapter.").typed("See “chapter load” and “chapter add”.")


def _called(table: Table, identity: str) -> KeptChapter | None:
    return next((one for one in table.all(KeptChapter) if fold(one.key or one.title) == fold(identity)), None)


@verb("chapter load", examples=["chapter load the-salt-chapel.yaml", "chapter load chapel.yaml --title Second try"])
def load(table: Table, file: File, *, title: Name = "") -> None:
    """Keep a chapter file's scenes in the campaign, out of the players' sight.

    Its NPCs, things and handouts wait in the cast. Pictures are read from beside it, or from its zip. Loading it again
    makes the kept chapter what the file now says; but those that play has met keep their wounds and holders, and take
    only what the file has changed. It lists what that would lose, and whoever is there is asked first. Under another
    --title, it is kept beside the old one.
    """
    read = table.shelf.read_chapter(file, table.house)
    read = chapter_with_losses(read, table.context.compendium.lexicon(), table.context.translate)
    key = "" if title else read.key
    title = title or read.title or base_name(file).rsplit(".", 1)[0] or file
    known = _called(table, key or title)
    before, drawn = as_chapter(table, known) if known else None, rooms_drawn(table)
    chapter = known or table.add(KeptChapter(title=title, hidden=True))
    table.whisper(RELOADED if known else LOADED, title=title, n=len(read.scenes))
    loader = Loader(table, table.change(chapter, title=title, key=key, notes=read.notes, source=read.source), read)
    for kind, names in loader.load().items():
        if known and names:
            table.whisper(DIFFERENCES[kind], names=names)
    take_timetable(table, chapter, read)
    with replacing_plans(table):
        take_pictures(table, file, loader.pictures)
    if unmarked := [zone.name for zone in drawn if zone not in rooms_drawn(table)]:
        table.whisper(UNMARKED_ALL, names=unmarked)
    if before:
        tell_losses(table, before, as_chapter(table, table.fresh(chapter)))


def base_name(file: str) -> str:
    return re.split(r"[/\\]", file)[-1]


@verb("chapter export", question=True, bare="to", examples=["chapter export to chapel-as-played.yaml"])
def export(table: Table, chapter: ChapterName | None = None, *, to: File) -> None:
    """Write a chapter to a new file, which “chapter load” reads. Its NPCs are written without what play has done."""
    chapter = chapter or in_hand(table)
    write_with_pictures(table, to, for_another_table(table, chapter), pictured_in(table, chapter))


@verb("chapter add", examples=["chapter add The Salt Chapel --notes The tide has not gone out since Easter"])
def add(table: Table, title: Name, *, notes: Anything = "") -> None:
    """Begin a chapter, to be written with “plan”."""
    _refuse_a_twin(table, title)
    table.add(KeptChapter(title=title, notes=notes, hidden=True))
    table.whisper(BEGUN, title=title)


def _refuse_a_twin(table: Table, title: str) -> None:
    if _called(table, title):
        raise Refusal("name-taken", "A chapter is known as {title} already.", title=title)


@verb("chapter edit", examples=["chapter edit Salt --title The Drowned Chapel"])
def edit(table: Table, chapter: ChapterName, *, title: Name | None = None, notes: Anything | None = None) -> None:
    """Change a chapter's title or notes. Its first title stays as its key, so that its file still finds it."""
    if title is None and notes is None:
        raise BadInput("usage", "Say what to change.").typed("Typed: --title, --notes.")
    if title and title != chapter.title:
        table.change(chapter, title=title, key=chapter.key or chapter.title)
    if notes is not None:
        table.change(chapter, notes=notes)
    table.whisper(EDITED, title=title or chapter.title)


@verb("chapter remove", previewed=True, examples=["chapter remove Salt"])
def remove(table: Table, chapter: ChapterName) -> None:
    """Throw away a chapter with its scenes. Whoever and whatever play has met stays, as does tonight's tray."""
    table.whisper(REMOVED, title=chapter.title)
    for scene in scenes_of(table, chapter):
        table.drop(scene)
    release(table, chapter, chapter.cast)
    table.drop(chapter)


@verb("waiting", question=True, examples=["waiting", "waiting Salt"])
def waiting(table: Table, chapter: ChapterName | None = None) -> None:
    """List who and what waits in the cast: of a chapter, by default the one in hand, and of none. See “bring”."""
    chapter, things = chapter or chapter_in_hand(table), in_the_cast(table)
    if chapter and (names := [one.name for one in things if one.id in chapter.cast]):
        table.answer("{title}: {names:semicolons}.", title=chapter.title, names=names)
    if names := [one.name for one in things if not chapters_with(table, one.id)]:
        table.answer("In no chapter: {names:semicolons}.", names=names)
    if not table.answers:
        table.answer("Nothing waits in the cast.")


@verb("chapter show", "chapters", question=True, examples=["chapter show", "chapter show Salt"])
def show(table: Table, chapter: ChapterName | None = None) -> None:
    """List the chapters and their scenes. For one that is named, its notes come too."""
    in_hand(table)
    for one in [chapter] if chapter else table.all(KeptChapter):
        table.answers += [one.title, *(one.notes.splitlines() if chapter else ())]
        for number, scene in enumerate(scenes_of(table, one), 1):
            if scene in staged_scenes(table):
                table.answer("  {n}. {name} (running)", n=number, name=scene.name)
            elif is_played(table, scene):
                table.answer("  {n}. {name} (played)", n=number, name=scene.name)
            else:
                table.answers.append(f"  {number}. {scene.name}")
