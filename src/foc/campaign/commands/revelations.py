"""Revelations"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, TypedDict, Unpack

from foc.rules.names import numbered
from foc.rules.refusal import BadInput
from foc.rules.words import translatable

from ..cast import Kept
from ..clerk.revelations import point, set_ways, write_source
from ..events import event
from ..language.references import everyone, named, things
from ..language.values import Anything, Name, Switch
from ..language.verbs import Kind, Reading, verb
from ..progress import chapter_in_hand
from ..revelations import Goal, Standing, goals_of, ways_of
from ..table import Table
from ..things import Handout, Item, KeptScene, Revelation
from .chapters import ChapterName, in_hand

ADDED = event("revelation.added", "A new revelation in {title}: {name}.")
EDITED = event("revelation.edited", "Rewritten in the chapter: {name}.")
REMOVED = event("revelation.removed", "Struck from the chapter: {name}.")
POINTED = event("clue.pointed", "What {name} points to is rewritten.")


def _is_near(goal: Revelation | KeptScene, reading: Reading) -> bool:
    """Of two with one name, that in the chapter that is being written in, or else in hand."""
    scene, chapter = reading.arguments.get("in_"), chapter_in_hand(reading.sight)
    return goal.parent == (scene.parent if scene else chapter.id if chapter else None)


def _or_none(kind: Kind) -> Kind:
    """Empty quotes name none, and so clear an option."""

    def read(text: str, reading: Reading) -> Any:
        return kind.read(text, reading) if text.strip() else None

    return replace(kind, read=read, may_be_empty=True, names_a_thing=True)


_REVELATION = named("revelation", things(Revelation), hint="REVELATION", prefer=_is_near)
_WAY = named("clue, thing or handout", things(Item), things(Handout), hint="CLUE")
_SOURCE = named("NPC, thing or handout", everyone, things(Item), things(Handout), hint="SOURCE")
RevelationName = Annotated[Revelation, _REVELATION]
WayName = Annotated[Item | Handout, _WAY]
Source = Annotated[Kept, _SOURCE]
Revealed = Annotated[Revelation, _or_none(_REVELATION)]
LedTo = Annotated[KeptScene, _or_none(named("prepared scene", things(KeptScene), hint="SCENE", prefer=_is_near))]
WayOrNone = Annotated[Item | Handout, _or_none(_WAY)]
SourceOrNone = Annotated[Kept, _or_none(_SOURCE)]


class Pointing(TypedDict, total=False):
    reveals: Sequence[Revealed]
    leads_to: Sequence[LedTo]


class OfClue(Pointing, total=False):
    from_: SourceOrNone


def set_pointers(table: Table, thing: Kept | None, given: dict[str, Any]) -> None:
    """By those of the options `OfClue` that are `given`."""
    if given and not isinstance(thing, Item | Handout):
        raise BadInput("usage", "Only a clue, a thing or a handout points to something.")
    if isinstance(thing, Item | Handout):
        for option, kind in (("reveals", Revelation), ("leads_to", KeptScene)):
            if option in given:
                point(table, thing, kind, [goal for goal in given[option] if goal])
        if "from_" in given:
            write_source(table, thing, given["from_"])


@verb("revelation add", "plan revelation", examples=["revelation add The verger drowned at Easter --clues boot"])
def add(
    table: Table, name: Name, *, chapter: ChapterName | None = None, notes: Anything = "", clues: Sequence[WayName] = ()
) -> None:
    """Write down something that the investigators are meant to work out, by default in the chapter in hand.

    Its --clues, which may be things and handouts too, are the ways to it. No player is ever told of a revelation.
    """
    chapter = chapter or in_hand(table)
    key = numbered(name, (one.identity for one in table.children(Revelation, chapter.id)))
    new = table.add(Revelation(name=name, key="" if key == name else key, notes=notes, parent=chapter.id, hidden=True))
    set_ways(table, new, clues)
    table.whisper(ADDED, title=chapter.title, name=new.name)


@verb("revelation edit", examples=["revelation edit verger drowned --settled on"])
def edit(
    table: Table,
    revelation: RevelationName,
    *,
    name: Name | None = None,
    notes: Anything | None = None,
    clues: Sequence[WayOrNone] = (),
    settled: Switch | None = None,
) -> None:
    """Change a revelation, or say which --clues point to it. Of one that is --settled you are never warned."""
    changes = {
        trait: new for trait, new in {"name": name, "notes": notes, "settled": settled}.items() if new is not None
    }
    if not (changes or clues):
        raise BadInput("usage", "Say what to change.").typed("Typed: --notes, --name.")
    if name and name != revelation.name:  # so that its file still finds it
        changes["key"] = revelation.identity
    if clues:
        set_ways(table, revelation, [way for way in clues if way])
    table.whisper(EDITED, name=table.change(revelation, **changes).name)


@verb("revelation remove", examples=["revelation remove verger drowned"])
def remove(table: Table, revelation: RevelationName) -> None:
    """Strike a revelation from its chapter. Its clues stay."""
    set_ways(table, revelation, ())
    table.drop(revelation)
    table.whisper(REMOVED, name=revelation.name)


@verb("clue point", examples=["clue point boot --reveals verger drowned --leads-to The crypt"])
def point_clue(table: Table, clue: WayName, **goals: Unpack[Pointing]) -> None:
    """Say which revelations a clue, a thing or a handout --reveals, and which scenes it --leads-to. "" is none."""
    if not goals:
        raise BadInput("usage", "Say what to change.").typed("Typed: --reveals, --leads-to.")
    set_pointers(table, clue, dict(goals))
    table.whisper(POINTED, name=clue.name)


@verb("revelations", question=True, examples=["revelations", "revelations Salt"])
def show(table: Table, chapter: ChapterName | None = None) -> None:
    """List a chapter's revelations, and the scenes that clues lead to, with the ways found, missed and still to come.

    “bring” moves a missed clue to this scene.
    """
    chapter = chapter or in_hand(table)
    goals = goals_of(table, chapter, ways_of(table, chapter))
    for goal in goals:
        _tell_of(table, goal)
    if not goals:
        table.answer("{title} has no revelations.", title=chapter.title)


def _tell_of(table: Table, goal: Goal) -> None:
    table.answer(translatable("The scene {name}") if goal.is_scene else "{name}", name=goal.name)
    found, missed, to_come = ([way.name for way in goal.that_are(standing)] for standing in Standing)
    if found:
        table.answer("  Found: {names:semicolons}.", names=found)
    if missed:
        table.answer("  Missed: {names:semicolons}.", names=missed)
    if to_come:
        table.answer("  Still to come: {names:semicolons}.", names=to_come)
    if goal.is_reached:
        table.answer(translatable("  Played.") if goal.is_scene else translatable("  Settled."))
    elif goal.is_at_risk:
        table.answer(translatable("  Only one way is left.") if to_come else translatable("  No way is left."))
