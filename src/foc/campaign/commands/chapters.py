"""Chapters"""

import re
from collections.abc import Iterator
from typing import Annotated

from foc.rules.names import fold
from foc.rules.refusal import BadInput, Refusal

from ..chapters import Prop, as_chapter, pictures_of, props, scenes_of
from ..clerk.losses import tell_losses
from ..clerk.planning import keep_picture, take_scenes
from ..events import event
from ..language.references import named, things
from ..language.values import Anything, Name
from ..language.verbs import Reading, verb
from ..progress import chapter_in_hand, is_played, staged_scene, upcoming
from ..table import Table
from ..things import KeptChapter, KeptScene
from .characters import File

LOADED = event("chapter.loaded", "The chapter {title} is ready, with {n:scene|scenes}.")
RELOADED = event("chapter.reloaded", "The chapter {title} is as its file has it.")
NO_PICTURES = event(
    "chapter.no-pictures", "No picture came for {files:and}. Put each beside the chapter, or add it to its handout."
)
BEGUN = event("chapter.added", "A new chapter: {title}.")
EDITED = event("chapter.edited", "The chapter {title} is rewritten.")
REMOVED = event("chapter.removed", "The chapter {title} is thrown away. What it put into play stays.")
DIFFERENCES = {
    "new": event("chapter.new-scenes", "New: {names:semicolons}."),
    "changed": event("chapter.changed-scenes", "Changed: {names:semicolons}."),
    "gone": event("chapter.gone-scenes", "Gone, since the file lacks them: {names:semicolons}.", loss=True),
}


def all_props(reading: Reading) -> Iterator[tuple[str, Prop]]:
    return ((prop.name, prop) for scene in reading.sight.all(KeptScene) for prop in props(scene))


def is_in_hand(thing: KeptScene | Prop, reading: Reading) -> bool:
    """Of two with one name, that in the scene which was named; or else in the chapter in hand, and yet to be played."""
    scene = thing.scene if isinstance(thing, Prop) else thing
    if named_scene := reading.arguments.get("in_"):
        return bool(scene == named_scene)
    return scene in upcoming(reading.sight)


ChapterName = Annotated[KeptChapter, named("chapter", things(KeptChapter, lambda one: one.title), hint="CHAPTER")]
SceneName = Annotated[KeptScene, named("prepared scene", things(KeptScene), hint="SCENE", prefer=is_in_hand)]
PropName = Annotated[Prop, named("prepared thing", all_props, hint="WHAT", prefer=is_in_hand)]


def in_hand(table: Table) -> KeptChapter:
    if chapter := chapter_in_hand(table):
        return chapter
    raise Refusal("no-chapter", "The campaign has no chapter.").typed("See “chapter load” and “chapter add”.")


def _called(table: Table, identity: str) -> KeptChapter | None:
    return next((one for one in table.all(KeptChapter) if fold(one.key or one.title) == fold(identity)), None)


@verb("chapter load", examples=["chapter load the-salt-chapel.yaml", "chapter load chapel.yaml --title Second try"])
def load(table: Table, file: File, *, title: Name = "") -> None:
    """Keep a chapter file's scenes in the campaign, out of the players' sight.

    Its handouts' pictures are read from beside it. Loading it again makes the kept chapter what the file now says,
    and leaves alone all that is in play. It lists what that would lose, and whoever is there is asked first. Under
    another --title, it is kept beside the old one.
    """
    read = table.shelf.read_chapter(file, table.house)
    key = "" if title else read.key
    title = title or read.title or base_name(file).rsplit(".", 1)[0] or file
    known = _called(table, key or title)
    before = as_chapter(table, known) if known else None
    chapter = known or table.add(KeptChapter(title=title, hidden=True))
    differences = take_scenes(table, table.change(chapter, title=title, key=key, notes=read.notes), read.scenes)
    table.whisper(RELOADED if known else LOADED, title=title, n=len(read.scenes))
    for kind, names in differences.items():
        if known and names:
            table.whisper(DIFFERENCES[kind], names=names)
    _take_pictures(table, chapter, folder=file.removesuffix(base_name(file)))
    if known and before:
        tell_losses(table, before, read, was=known.pictures, now=table.fresh(chapter).pictures)


def base_name(file: str) -> str:
    return re.split(r"[/\\]", file)[-1]


def _take_pictures(table: Table, chapter: KeptChapter, folder: str) -> None:
    """One that is not there stays as it was kept, since a browser sends the chapter's file alone."""
    missing = []
    for name in pictures_of(table, chapter):
        try:
            keep_picture(table, chapter, name, folder + name)
        except Refusal as refusal:
            if refusal.rule != "no-file":
                raise
            missing += [] if name in chapter.pictures else [name]
    if missing:
        table.whisper(NO_PICTURES, files=missing)


@verb("chapter export", question=True, bare="to", examples=["chapter export to chapel-as-played.yaml"])
def export(table: Table, chapter: ChapterName | None = None, *, to: File) -> None:
    """Write a chapter to a new file, which “chapter load” reads."""
    chapter = chapter or in_hand(table)
    table.shelf.write_chapter(to, as_chapter(table, chapter), table.house)
    table.answer("{who} is written to {file}.", who=chapter.title, file=to)
    if pictures := pictures_of(table, chapter):
        table.answer("It names pictures, and does not hold them: keep {files:and} beside it.", files=pictures)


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
    """Throw away a chapter with its scenes. What it has put into play stays."""
    table.drop(chapter)
    table.whisper(REMOVED, title=chapter.title)


@verb("chapter show", "chapters", question=True, examples=["chapter show", "chapter show Salt"])
def show(table: Table, chapter: ChapterName | None = None) -> None:
    """List the chapters and their scenes. For one that is named, its notes come too."""
    in_hand(table)
    for one in [chapter] if chapter else table.all(KeptChapter):
        table.answers += [one.title, *(one.notes.splitlines() if chapter else ())]
        for number, scene in enumerate(scenes_of(table, one), 1):
            if scene == staged_scene(table):
                table.answer("  {n}. {name} (running)", n=number, name=scene.name)
            elif is_played(table, scene):
                table.answer("  {n}. {name} (played)", n=number, name=scene.name)
            else:
                table.answers.append(f"  {number}. {scene.name}")
