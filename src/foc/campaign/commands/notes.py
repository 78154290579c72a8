"""Playing from the notes"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Annotated

from foc.prose import Call, Loss, as_printed
from foc.prose.mends import mends_in, places_of, understood, with_mend
from foc.rules.checks import Way
from foc.rules.refusal import BadInput, Refusal
from foc.rules.specialities import Training
from foc.rules.words import Phrase

from ..clerk.defences import passive_opposition
from ..clerk.notes import list_losses, sort_as
from ..clerk.staging import Stagehand
from ..events import event
from ..language.references import Opposition, Rollable, Who, named
from ..language.values import Positive, Text, choice
from ..language.verbs import Kind, Reading, Span, verb
from ..notes import (
    Marked,
    Noted,
    attempt,
    attempts,
    frights,
    is_a_challenge,
    marked,
    name_when_faced,
    noted,
    notes_of,
    ways_of,
    with_field,
)
from ..table import Table
from ..things import Horror, KeptScene, Person, Task, Test
from .contests import add_task, start_challenge, task_roll
from .options import How
from .rolls import overcome
from .sanity import horror as face_horror
from .sanity import shock as face_shock

NATIVE = event("check.native", "No roll for {who}: it is their native tongue.")
UNABLE = event("check.unable", "Left out, with nothing like {subject:term}: {who:and}.")
SORTED = {
    False: event("loss.mythos", "{words} is a Sanity test."),
    True: event("loss.shock", "{words} is a shock."),
}
MENDED = event("notes.mended", "“{words}” is now read as {reading}.")
STRUCK = event("notes.struck", "“{words}” is now neither a check nor a loss.")
UNMENDED = event("notes.unmended", "“{words}” is read as printed again.")


def _in_the_notes(noun: str, kind: type, hint: str) -> Kind:
    def candidates(reading: Reading) -> Iterator[tuple[str, Marked]]:
        found = marked(reading.sight, reading.compendium)
        return ((as_printed(one.spot.words), one) for one in found if isinstance(one.spot.found, kind))

    return named(noun, candidates, hint=hint)


CheckName = Annotated[Marked, _in_the_notes("check in the notes", Call, "CHECK")]
LossName = Annotated[Marked, _in_the_notes("loss in the notes", Loss, "LOSS")]
IsShock = Annotated[bool, choice("kind of loss", {"mythos": False, "shock": True})]
Meaning = Annotated[str, Kind(lambda text, _: text.strip(), span=Span.TEXT, hint="CHECK|LOSS")]
Source = Annotated[
    Noted, named("scene", lambda reading: ((f"@{one.id}", one) for one in noted(reading.sight)), hint="@ID")
]


@verb("ask", bare="for vs", examples=["ask Spot Hidden", "ask Know for Linda --skill Medicine"])
def ask_for(
    table: Table,
    what: CheckName,
    *,
    for_: Sequence[Who] = (),
    skill: Rollable | None = None,
    vs: Opposition | None = None,
    roll: bool = False,
) -> None:
    """Ask for a check that the scene's notes call for: of all who can try it, or “for” some.

    Each takes their better skill, or for EDU and Know their highest field, unless you name the --skill. Someone who
    is named, and lacks the speciality, rolls at -2. A combined roll begins a challenge. --roll throws the dice for all.
    An opponent who is still hidden does not roll: their skill is the difficulty, so that the players can be asked.
    """
    call, compendium = what.spot.found, table.context.compendium
    assert isinstance(call, Call)
    if is_a_challenge(call) and not skill:
        _challenge(table, call, for_, ask=not roll)
        return
    tries = [attempt(who, call, compendium) for who in for_] or attempts(table, call, compendium)
    unable = [] if for_ or skill else [one for one in tries if one.training is Training.UNTRAINED]
    if len(unable) == len(tries):
        raise Refusal("no-party", "There is nobody to roll.").instead("Name someone, and they roll at -2.")
    if unable:
        table.whisper(UNABLE, subject=unable[0].way.speciality, who=[one.who for one in unable])
    for one in (one for one in tries if one not in unable):
        if one.training is Training.NATIVE and not skill:
            table.whisper(NATIVE, who=one.who)
            continue
        way = Way(skill) if skill else one.way
        how = How(ask=not roll, with_=way.speciality, related=not skill and one.training is Training.UNTRAINED)
        against = one.against if vs is None else vs
        if isinstance(against, Person) and against.hidden and not table.secret:
            against = passive_opposition(against, way.rolls)
        overcome(table, one.who, way.rolls, against, how)


def _challenge(table: Table, call: Call, people: Sequence[Person], *, ask: bool) -> None:
    """One who is named tries every task. Otherwise the party shares them out."""
    alone = people[0] if len(people) == 1 else None
    tasks = {way.rolls: (way, against) for way, against in ways_of(call).items()}
    start_challenge(table, Phrase("{skills:term and}", skills=list(tasks)).say(table.context.translate))
    for way, against in tasks.values():
        rolls = (with_field(alone, way) if alone else way).rolls
        add_task(table, table.context.translate(way.speciality or rolls), rolls, against)
        if alone:
            task_roll(table, alone, table.all(Task)[-1], ask=ask)


@verb("loss face", bare="as for except", examples=["loss face 1/1d6", "loss face 1/1d6 as shock for Linda"])
def face(
    table: Table, what: LossName, *, as_: IsShock | None = None, for_: Sequence[Who] = (), except_: Sequence[Who] = ()
) -> None:
    """Open the test for a Sanity loss in the scene's notes, and mark it as faced.

    “as” says whether it is the Mythos or a mundane shock, and that is remembered.
    """
    fright = frights(table, what.source, table.context.compendium)[what.spot.key]
    shock = fright.shock if as_ is None else as_
    if fright.prop and as_ is not None:
        sort_as(table, fright.prop, shock=shock)
    opening = face_shock if shock else face_horror
    thing = fright.thing
    is_ready = isinstance(thing, Horror) or (thing and shock == fright.shock and not (thing.waiting or thing.dead))
    if thing and is_ready and table.is_onstage(thing):
        opening(table, f"@{thing.id}", for_=for_, except_=except_)
    else:
        name = name_when_faced(table, fright.prop) if fright.prop else ""
        opening(table, name, fright.value, for_=for_, except_=except_)
    tests = table.all(Test)
    table.change(table.scene, made=table.scene.made | {what.id: tests[-1].id if tests else what.source.id})


@verb("loss sort", bare="as", examples=["loss sort 1/1d6 as shock"])
def sort(table: Table, what: LossName, *, as_: IsShock) -> None:
    """Say whether a loss in a prepared scene's notes is the Mythos or a mundane shock, without opening it."""
    if not (prop := frights(table, what.source, table.context.compendium)[what.spot.key].prop):
        raise Refusal("no-horror", "The chapter lists no horror for that loss.").typed("See “loss face”.")
    sort_as(table, prop, shock=as_)
    table.whisper(SORTED[as_], words=as_printed(what.spot.words))


@verb(
    "mend",
    bare="as",
    examples=["mend Dreaming roll as Will at Good", "mend Sanity roll as 1/1d6", "mend Medicine --nth 2 --neither"],
)
def mend(
    table: Table,
    words: Text,
    *,
    as_: Meaning = "",
    neither: bool = False,
    nth: Positive = 1,
    in_: Source | None = None,
) -> None:
    """Say how some words of the scene's notes are to be read: “as” a check or a loss, or as --neither.

    With none of that, they are read as printed again. --nth tells which, if the words come more than once.
    """
    words, compendium = " ".join(words.split()), table.context.compendium
    sources = (one for one in ([in_] if in_ else noted(table)) if _has(table, one, words, nth))
    if not (source := next(sources, None)):
        raise BadInput("not-in-notes", "The scene's notes do not have “{words}”.", words=words)
    if as_ and not neither and not understood(as_, compendium.lexicon(), table.house):
        refusal = BadInput("not-a-check", "“{text}” is neither a check nor a Sanity loss.", text=as_)
        raise refusal.instead("Write it like Hard Listen, Will at Good or 1/1d6.")
    if not (as_ or neither or any((one.words, one.nth) == (words, nth) for one in mends_in(source.notes))):
        raise BadInput("usage", "Say how it is to be read.").instead(
            "Write it like Hard Listen, Will at Good or 1/1d6."
        )
    mended = table.change(source, notes=with_mend(source.notes, words, nth, "" if neither else as_ or None))
    table.whisper(STRUCK if neither else MENDED if as_ else UNMENDED, words=as_printed(words), reading=as_)
    if isinstance(mended, KeptScene) and (listed := list_losses(table, mended, source.notes)) != mended:
        Stagehand(table, listed).set_the_scene(arriving=False)


def _has(table: Table, source: Noted, words: str, nth: int) -> bool:
    return any(islice(places_of(words, notes_of(table, source.notes, table.context.compendium).text), nth - 1, nth))
