"""What a mark such as `(hidden)` does to a thing that comes into play with it, whether typed or from a file."""

from typing import Any, TypeVar

from msgspec.structs import replace

from foc.rules import chapters as written
from foc.rules.character import Character
from foc.rules.marks import read_any_mark, read_mark, with_notes

from .events import event
from .things import Aspect, Handout, Horror, Item, Person, StoryTrack, Thing, TimedEvent, Zone

MARKED = event("mark.read", "“{text}” is marked as a secret, and so kept from the players.")

T = TypeVar("T", bound=Thing)
C = TypeVar("C", bound=Character)

_CALLED: dict[type, str] = {
    Aspect: "text",
    **dict.fromkeys((Zone, Item, Horror, Handout, Person, StoryTrack, TimedEvent), "name"),
}


def called(thing: Thing) -> str:
    """The words in which it may have a mark."""
    return getattr(thing, _CALLED[type(thing)]) if type(thing) in _CALLED else ""


def unmarked(thing: T, holder: Thing | None, notes: str) -> T:
    """The thing hidden, and without the mark in its name. `notes` came from a mark that has been read already."""
    trait = _CALLED.get(type(thing))
    if trait is None or (isinstance(thing, Person) and not thing.is_npc):
        return thing
    # An aspect may be in a player's words, or come of a roll. One that the Keeper sets out has been read already.
    may_be_theirs = isinstance(thing, Aspect) or (isinstance(holder, Person) and not holder.is_npc)
    mark = (read_mark if may_be_theirs else read_any_mark)(called(thing))
    changes: dict[str, Any] = {trait: mark.text, "hidden": thing.hidden or mark.hidden}
    if hasattr(thing, "notes"):
        changes["notes"] = with_notes(thing.notes, notes, mark.notes)
    return replace(thing, **changes)


def unmarked_scene(scene: written.Scene) -> written.Scene:
    """As its file is read today. A chapter that was loaded in format 1 still has the marks in its names."""
    return replace(
        scene,
        aspects=tuple(map(unmarked_aspect, scene.aspects)),
        zones=tuple(map(unmarked_zone, scene.zones)),
        npcs=tuple(map(unmarked_npc, scene.npcs)),
    )


def unmarked_aspect(aspect: written.Aspect) -> written.Aspect:
    text, hidden, notes = read_any_mark(aspect.text)
    return replace(aspect, text=text, hidden=aspect.hidden or hidden, notes=with_notes(aspect.notes, notes))


def unmarked_zone(zone: written.Zone) -> written.Zone:
    name, hidden, notes = read_any_mark(zone.name)
    return replace(
        zone,
        name=name,
        hidden=zone.hidden or hidden,
        notes=with_notes(zone.notes, notes),
        borders=tuple(read_any_mark(other).text for other in zone.borders),
        aspects=tuple(map(unmarked_aspect, zone.aspects)),
    )


def unmarked_npc(npc: written.Npc) -> written.Npc:
    name, hidden, notes = read_any_mark(npc.name)
    sheet = replace(npc.sheet, name=name, notes=with_notes(npc.notes, notes))
    return replace(npc, sheet=sheet, hidden=npc.hidden or hidden, zone=read_any_mark(npc.zone).text)


def unmarked_sheet(sheet: C) -> tuple[C, list[str]]:
    """The sheet without marks, and the marked aspects that have come off it if it is an investigator's.

    An NPC's aspects are hidden anyway.
    """
    secret: list[str] = []
    notes = [sheet.notes]

    def kept(text: str) -> str:
        mark = read_mark(text)
        if not mark.hidden or text in (*sheet.revealed, sheet.extreme):
            return text
        if sheet.is_npc:
            notes.append(mark.notes and f"{mark.text}: {mark.notes}")
            return mark.text
        secret.append(text)
        return ""

    concept, trouble, *aspects = map(kept, (sheet.high_concept, sheet.trouble, *sheet.aspects))
    sheet = replace(sheet, high_concept=concept, trouble=trouble, aspects=tuple(filter(None, aspects)))
    if sheet.is_npc and (looks := read_mark(sheet.description)).hidden:
        sheet = replace(sheet, description="", hidden_description=with_notes(looks.text, sheet.hidden_description))
        notes.append(looks.notes)
    return replace(sheet, notes=with_notes(*notes)), secret
