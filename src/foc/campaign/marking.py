"""What a mark such as `(hidden)` does to a thing that comes into play with it, whether typed or from a file."""

from typing import Any, TypeVar

from msgspec.structs import replace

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
