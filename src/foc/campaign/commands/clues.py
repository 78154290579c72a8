"""Clues"""

from collections.abc import Iterator, Sequence
from typing import Annotated, Unpack

from foc.rules.possessions import PossessionKind
from foc.rules.refusal import Refusal

from ..clerk.clues import hand_over, learn, make_the_partys, strangers_to, take_back, tell, tell_only
from ..clerk.revelations import write_source
from ..clues import is_clue, is_known, knowers, yet_to_be_told
from ..earshot import party_as_known
from ..events import event
from ..language.references import Receiver, Who, named
from ..language.values import Name, Text
from ..language.verbs import Reading, verb
from ..table import Table, part
from ..things import Item, Person
from .revelations import Pointing, Source, set_pointers

TAKEN_BACK = event("clue.taken-back", "Taken back from {who:and}: {item}.")
SOURCED = event("clue.sourced", "{item} comes from {source}.")
BRIEFED = event("clue.briefed", "{who} is told what the others know: {clues:semicolons}.")


def _clues(reading: Reading) -> Iterator[tuple[str, Item]]:
    return ((item.name, item) for item in reading.sight.all(Item) if is_clue(item))


ClueName = Annotated[Item, named("clue", _clues, hint="CLUE")]


@verb("clue add", examples=["clue add The torn ticket --text Punched at Trieste --to Linda --from Thomas"])
def add_clue(
    table: Table,
    name: Name,
    *,
    to: Receiver | None = None,
    from_: Source | None = None,
    text: Text = "",
    notes: Text = "",
    **goals: Unpack[Pointing],
) -> None:
    """Note a clue, which those who are here now know. With --hidden it waits in the tray until it is given.

    It comes --from an NPC, a thing or a handout that they know of, or else from this scene.
    """
    clue = table.add(Item(name=name, kind=PossessionKind.CLUE, text=text, notes=notes, hidden=True))
    set_pointers(table, clue, {**goals, "from_": from_})
    hand_over(table, table.fresh(clue), to if isinstance(to, Person) else None, from_)


@verb("share", "clue share", players=True, bare="with", examples=["share Ticket", "share Ticket with Mark and Linda"])
def share(table: Table, clue: ClueName, *, with_: Sequence[Who] = ()) -> None:
    """Tell a clue to those of the party who are here, or only to some. Nobody else learns that it exists."""
    if investigators := [person for person in with_ if not person.is_npc]:
        tell(table, clue, investigators)
    for npc in (person for person in with_ if person.is_npc):
        hand_over(table, table.fresh(clue), npc)
    if not with_:
        hand_over(table, clue, None)


@verb("clue source", bare="from", examples=["clue source Ticket from Thomas"])
def set_source(table: Table, clue: ClueName, *, from_: Source) -> None:
    """Say which NPC, thing or handout a clue comes from. Those who know the clue must know of that too."""
    write_source(table, clue, from_)
    if is_known(clue):
        if strangers := [one.name for one in strangers_to(table, table.context.trail, from_, knowers(table, clue))]:
            refusal = Refusal("not-secret", "{source} is unknown to {who:and}.", source=from_.name, who=strangers)
            raise refusal.instead("Reveal or give it first.")
        learn(table, clue, [], from_)
    table.whisper(SOURCED, item=clue, source=from_)


@verb("clue take", bare="from", examples=["clue take Ticket from Linda", "clue take Ticket"])
def take(table: Table, clue: ClueName, *, from_: Sequence[Who] = ()) -> None:
    """Take a clue back from some who know it, or from all. One that nobody knows waits in the tray."""
    knowing = [person for person in knowers(table, clue) if not from_ or person in from_]
    if not knowing:
        raise Refusal("not-known", "There is nobody to take {clue} back from.", clue=clue.name)
    table.whisper(TAKEN_BACK, who=knowing, item=take_back(table, clue, from_))


@verb("catch up", examples=["catch up Mark"])
def catch_up(table: Table, who: Who) -> None:
    """Tell an investigator who was away every clue that all the others who are here know."""
    if not (clues := yet_to_be_told(table, who)):
        raise Refusal("not-behind", "{who} knows all that the others do.", who=who.name)
    for clue in clues:
        if len(knowers(table, learn(table, clue, [who]))) == len(party_as_known(table)):
            make_the_partys(table, clue)
    tell_only(table, [who], part(BRIEFED, who=who, clues=clues))
