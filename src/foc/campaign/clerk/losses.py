"""What a kept chapter loses when a file takes its place. What the file only adds is no loss."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from foc.prose.mends import mends_in
from foc.rules import chapters as written
from foc.rules.names import fold

from ..chapters import LISTS, MENTIONED, Written
from ..events import Part, event
from ..table import Table, part

OF_THE_CHAPTER = event("chapter.lost-notes", "Lost: the chapter's notes, “{text}”", loss=True)
OF_A_SCENE = event("chapter.lost", "Lost from {scene}: {what:semicolons}.", loss=True)
_NOTES = event("lost.notes", "its notes, “{text}”")
_PLACE = event("lost.place", "its place, {place}")
_REST = event("lost.rest", "the rest that was planned after it")
_WORDING = event("lost.wording", "the present wording of {name}")
_GIST = 60  # characters


def tell_losses(table: Table, old: written.Chapter, new: written.Chapter) -> None:
    if not _survives(old.notes, new.notes):
        table.whisper(OF_THE_CHAPTER, text=_gist(old.notes, new.notes))
    scenes = {fold(scene.identity): scene for scene in new.scenes}
    for scene in old.scenes:
        if lost := list(_lost_from(scene, scenes.get(fold(scene.identity), written.Scene(name=scene.name)))):
            table.whisper(OF_A_SCENE, scene=scene.name, what=lost)
    if lost := list(_lost_from(_as_a_scene(old), _as_a_scene(new, *new.scenes))):
        table.whisper(OF_A_SCENE, scene=old.title, what=lost)


def _as_a_scene(*holders: written.Chapter | written.Scene) -> written.Scene:
    """What a chapter has in none of its scenes is not lost by moving into one."""
    lists: dict[str, Any] = {trait: tuple(one for it in holders for one in getattr(it, trait)) for trait in MENTIONED}
    return written.Scene(name="", **lists)


def _lost_from(old: written.Scene, new: written.Scene) -> Iterator[str | Part]:
    if not _survives(old.notes, new.notes):
        yield part(_NOTES, text=_gist(old.notes, new.notes))
    if not _survives(old.place, new.place):
        yield part(_PLACE, place=old.place)
    if old.rest not in (new.rest, written.Rest.BREATHER):
        yield part(_REST)
    old, new = _unsorted(old), _unsorted(new)
    for trait in LISTS.values():
        kept: dict[str, Written] = {fold(item.identity): item for item in getattr(new, trait)}
        for item in getattr(old, trait):
            if fold(item.identity) not in kept:
                yield item.name
            elif not _survives(item, kept[fold(item.identity)]):
                yield part(_WORDING, name=item.name)


def _unsorted(scene: written.Scene) -> written.Scene:
    """Nothing is lost by saying whether a sight is Mythos or a shock."""
    shocks = (
        written.Horror(name=one.name, key=one.key, sanity_value=one.shock_value, notes=one.notes, seen_by=one.seen_by)
        for one in scene.shocks
    )
    return replace(scene, horrors=tuple(replace(one, unsorted=True) for one in (*scene.horrors, *shocks)), shocks=())


def _survives(old: Any, new: Any) -> bool:
    """Whether all that `old` says is still said by `new`."""
    if isinstance(old, Struct):
        traits = (trait for trait in old.__struct_fields__ if trait not in ("picture", "key"))
        return new is not None and all(_survives(getattr(old, trait), getattr(new, trait)) for trait in traits)
    if isinstance(old, dict):
        return all(new.get(key) == value for key, value in old.items())
    if isinstance(old, tuple):
        return all(any(_survives(item, other) for other in new or ()) for item in old)
    if isinstance(old, str):
        return all(line.strip() in new for line in old.splitlines())
    return old is None or bool(old == new)


def _gist(old: str, new: str) -> str:
    """How the first line that goes begins."""
    line = next(line.strip() for line in old.splitlines() if line.strip() not in new)
    line = next((mend.words for mend in mends_in(line)), line)
    return line if len(line) <= _GIST else f"{line[:_GIST].rstrip()}…"
