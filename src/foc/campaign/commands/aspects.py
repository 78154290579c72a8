"""Aspects and secrets"""

from typing import Annotated

from msgspec.structs import replace

from foc.rules.refusal import Book, Refusal, enforce
from foc.rules.restrictions import boost_refusal

from ..clerk.clues import hand_over, take_back
from ..clerk.looks import make_room_for_hidden_looks
from ..clerk.numbering import come_into_sight
from ..clerk.points import boost, grant, owner_of
from ..clerk.revealing import REVEALED, REVEALED_ON, hide_aspect, reveal_aspect
from ..clerk.sheets import revise
from ..clerk.telling import tell_roll, test_name
from ..clerk.witnesses import HORROR, SHOCK
from ..clues import is_clue
from ..events import event
from ..labels import label, owner_label, quoted
from ..language.references import AspectName, Holder, OwnHolder, Place, aspects, named, people, things
from ..language.values import SetOutWords, Wording, Words, read_number
from ..language.verbs import Kind, verb
from ..seats import Forbidden
from ..sheet_aspects import is_on_sheet, reworded
from ..sight import is_public
from ..table import Table
from ..things import Aspect, AspectKind, Compel, FreeInvoke, Hit, Item, Person, Roll, StoryTrack, Test, Thing, Zone
from ..timetable import tracks_in_play

ADDED = event("aspect.added", "New aspect: {aspect}.")
ADDED_ON = event("aspect.added-on", "New aspect on {holder}: {aspect}.")
REMOVED = event("aspect.removed", "Gone: {aspect}.")
RENAMED = event("aspect.renamed", "{old} is now {new}.")
TAKEN_BACK = event("invoke.removed", "{owner} loses a free invoke on {aspect}.")
HANDED = event("invoke.handed", "{owner} hands a free invoke on {aspect} to {other}.")
APPEARS = event("npc.appears", "Enter {who}.")
UNMASKED = event("npc.unmasked", "{old} turns out to be {new}.", memorable=True)
HIDDEN = event("thing.hidden", "Hidden from the players: {what}.")
LOOKS_HIDDEN = event("npc.looks-hidden", "Hidden from the players: the description of {what}.")

_MOST_FREE = 20  # at one stroke
AnyFree = Annotated[int, Kind(lambda text, _: read_number(text, 0, _MOST_FREE), hint="N")]
SomeFree = Annotated[int, Kind(lambda text, _: read_number(text, 1, _MOST_FREE), hint="N")]
_IDS = [things(kind, lambda _: "") for kind in (Roll, Hit, Compel, FreeInvoke)]
Showable = Annotated[
    Thing,
    named(
        "character, aspect or thing",
        people,
        aspects(),
        things(Zone),
        things(Item),
        things(Test),
        lambda reading: ((track.name, track) for track in tracks_in_play(reading.sight)),
        *_IDS,
        hint="WHAT",
        wary=True,
    ),
]


@verb(
    "aspect add",
    players=True,
    keeper_only="free for game",
    examples=["aspect add Thick fog", "aspect add Loose floorboard --hidden", "aspect add Winded --on Mark --free 1"],
)
def add(
    table: Table,
    text: SetOutWords,
    *,
    on: Place | None = None,
    free: AnyFree = 0,
    for_: Holder | None = None,
    game: bool = False,
) -> None:
    """Put an aspect on the scene, a zone or a character.

    It stays behind when the scene ends, unless it is a --game aspect. Its --free invokes are the Keeper's unless
    they are --for someone.
    """
    kind = AspectKind.GAME if game else AspectKind.SITUATION
    aspect = table.add(Aspect(text=text, kind=kind, parent=on.id if on else None))
    if table.secret:
        aspect = table.change(aspect, hidden=True)  # it stays hidden when its holder is revealed
    if on:
        table.say(ADDED_ON, aspect=aspect, holder=on)
    else:
        table.say(ADDED, aspect=aspect)
    grant(table, aspect, owner_of(for_), free or int(for_ is not None))


@verb(
    "aspect remove",
    "consequence remove",
    "psychosis remove",
    players=True,
    examples=["aspect remove Shadows"],
)
def remove(table: Table, aspect: AspectName) -> None:
    """Take away any aspect, consequence or Psychosis. A player can only take an aspect off their own draft."""
    _admit(table, aspect)
    table.say(REMOVED, aspect=aspect)
    if is_on_sheet(aspect):
        revise(table, reworded(table.get(Person, aspect.parent), aspect, ""))
    else:
        table.drop(aspect)


@verb(
    "aspect rename",
    "consequence rename",
    "psychosis rename",
    players=True,
    while_insane=True,
    bare="to",
    examples=["aspect rename Shadows to Deep shadows"],
)
def rename(table: Table, aspect: AspectName, *, to: Words) -> None:
    """Reword any aspect, or name a boost, consequence or Psychosis. Players word their own."""
    holds_boost = any(token.owner == table.seat.character for token in table.free_invokes(aspect))
    if not (aspect.severity and aspect.parent == table.seat.character) and not (holds_boost and not aspect.text):
        _admit(table, aspect)
    table.secret |= not is_public(table, aspect)
    table.say(RENAMED, old=aspect, new=label(replace(aspect, text=to)))
    if is_on_sheet(aspect):
        revise(table, reworded(table.get(Person, aspect.parent), aspect, to))
    else:
        table.change(aspect, text=to)


def _admit(table: Table, aspect: Aspect) -> None:
    own = table.sight.own
    if own is None:
        return
    is_a_wound = aspect.severity or aspect.text == own.extreme
    if is_a_wound or not (own.is_draft and aspect.parent == own.id and is_on_sheet(aspect)):
        raise Forbidden("keeper-only", "That aspect is the Keeper's to change.")


@verb("boost", examples=["boost Mark Off balance", "boost keeper"])
def give_boost(table: Table, who: Holder, text: Wording = "") -> None:
    """Give someone a boost: one free invoke, then it is gone."""
    boost(table, owner_of(who), text)


@verb("free add", bare="for", examples=["free add Shadows for Linda"])
def add_free(table: Table, aspect: AspectName, count: SomeFree = 1, *, for_: Holder = "keeper") -> None:
    """Put free invokes on an aspect."""
    enforce(boost_refusal(is_boost=aspect.kind is AspectKind.BOOST))
    grant(table, aspect, owner_of(for_), count)


@verb("free remove", bare="from", examples=["free remove Lantern from Mark"])
def remove_free(table: Table, aspect: AspectName, *, from_: Holder | None = None) -> None:
    """Strike a free invoke off an aspect, without using it."""
    token = _token(table, aspect, from_)
    table.secret |= token.hidden
    table.say(TAKEN_BACK, owner=owner_label(table, token.owner), aspect=aspect)
    table.drop(token)


@verb("free pass", players=True, bare="to from", examples=["free pass Lantern to Linda"])
def pass_free(table: Table, aspect: AspectName, *, to: Holder, from_: OwnHolder | None = None) -> None:
    """Hand a free invoke or a boost to someone else."""
    token = _token(table, aspect, from_)
    table.secret |= token.hidden
    table.say(HANDED, owner=owner_label(table, token.owner), aspect=aspect, other=owner_label(table, owner_of(to)))
    table.change(token, owner=owner_of(to))


def _token(table: Table, aspect: Aspect, holder: Person | str | None) -> FreeInvoke:
    for token in table.sight.free_invokes(aspect):
        if holder is None or token.owner == owner_of(holder):
            return token
    raise Refusal("no-free-invoke", "There is no such free invoke on that aspect.", Book.CORE)


@verb("reveal", examples=["reveal Trapdoor", "reveal Thomas --true-name", "reveal Thomas --description"])
def reveal(table: Table, what: Showable, *, true_name: bool = False, description: bool = False) -> None:
    """Show the players a hidden aspect, wound, NPC, zone, thing, track or roll; or an NPC's true name or looks."""
    if true_name or description:
        if description:
            _describe(table, _npc(what))
        if true_name:
            _unmask(table, _npc(what))
    elif isinstance(what, Person) and (what.hidden or not table.is_onstage(what)):
        _announce(table, come_into_sight(table, what))
    elif not what.hidden:
        raise Refusal("not-hidden", "That is not hidden, or only because what holds it is.")
    elif isinstance(what, Item) and is_clue(what):
        holder = table.find(Person, what.parent)
        hand_over(table, what, holder if holder and not holder.is_npc else None)
    elif isinstance(what, Aspect):
        reveal_aspect(table, what)
    else:
        _announce(table, table.change(what, hidden=False))


def _npc(what: Thing) -> Person:
    if isinstance(what, Person) and what.is_npc:
        return what
    raise Refusal("investigator", "That is an NPC's trait.")


def _describe(table: Table, npc: Person) -> None:
    if not npc.hidden_description:
        raise Refusal("not-hidden", "{who} has no hidden description.", who=npc.name)
    table.change(npc, description=npc.hidden_description, hidden_description="")
    table.say(REVEALED_ON, holder=npc, what=quoted(npc.hidden_description))


def _unmask(table: Table, person: Person) -> None:
    if not person.true_name:
        raise Refusal("no-true-name", "{who} has no other name.", who=person.name)
    table.say(UNMASKED, old=person, new=person.true_name)
    table.change(person, name=person.true_name, true_name="")


def _announce(table: Table, thing: Thing) -> None:
    if isinstance(thing, Person):
        table.say(APPEARS, who=thing)
    elif isinstance(thing, Zone | Item | StoryTrack):
        table.say(REVEALED, what=thing)
    elif isinstance(thing, Test):
        table.say(SHOCK if thing.shock else HORROR, name=test_name(thing), value=thing.value)
    for roll in table.all(Roll):
        if thing in table.ancestry(roll):
            tell_roll(table, roll)


@verb("hide", examples=["hide Thomas", "hide Thomas --description"])
def hide(table: Table, what: Showable, *, description: bool = False) -> None:
    """Take an NPC, aspect, zone, thing or track out of the players' sight; or only an NPC's wound or --description."""
    if description:
        npc = _npc(what)
        if looks := npc.description:
            table.change(make_room_for_hidden_looks(table, npc, looks), description="", hidden_description=looks)
    elif isinstance(what, Aspect):
        hide_aspect(table, what)
    elif isinstance(what, Item) and is_clue(what) and not what.parent:
        take_back(table, what, ())
    elif isinstance(what, Person) and not what.is_npc:
        raise Refusal("not-secret", "An investigator cannot be hidden.")
    else:
        table.change(what, hidden=True)
    table.whisper(LOOKS_HIDDEN if description else HIDDEN, what=what)
