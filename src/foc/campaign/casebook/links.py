"""Which pages a seat has, and what it calls each."""

from msgspec.structs import replace

from ..cast import Kept
from ..clues import is_clue
from ..pictures import digest_of, is_withheld
from ..state import State
from ..things import Handout, Id, Item, KeptScene, Person, Scene
from ..views.shapes import View
from .ids import place_id
from .memory import Memory
from .shapes import Kind, Link


def remembered(memory: Memory) -> dict[Id, Link]:
    """In the order of meeting, each as it was last seen."""
    links = {}
    for id, sightings in memory.sightings.items():
        look = sightings[-1].look
        links[id] = Link(id=id, kind=look.kind, name=look.name, picture=look.picture, mob=look.mob)
    backdrops: dict[str, str] = {}
    for stay in memory.stays:
        if place := stay.setting.place:
            backdrops[place] = stay.backdrop or backdrops.get(place, "")
    for place, backdrop in backdrops.items():
        _add_place(links, place, backdrop)
    return links


def of_a_player(memory: Memory, view: View, state: State) -> dict[Id, Link]:
    """Whatever NPCs the view shows, a seat knows only those that it was there to see.

    A clue or a handout leaves a view only when the Keeper takes it back, and then its page goes too. So does a
    portrait that is taken back, also for those who are no longer there.
    """
    links = {
        id: replace(link, picture="") if link.picture and is_withheld(state, id, link.picture) else link
        for id, link in remembered(memory).items()
        if link.kind not in ("clue", "handout")
    }
    for card in (*view.investigators, *(one for one in view.archive if not one.npc)):
        links[card.id] = Link(id=card.id, kind="person", name=card.name, picture=card.picture)
    for item in view.items:
        kind: Kind = "clue" if item.kind == "clue" else "thing"
        links[item.id] = Link(id=item.id, kind=kind, name=item.name, picture=item.picture)
    for paper in reversed(view.handouts):
        links[paper.id] = Link(id=paper.id, kind="handout", name=paper.name, picture=paper.picture)
    return links


def of_the_keeper(memory: Memory, state: State) -> dict[Id, Link]:
    """What has been met comes first, and then all that is only prepared."""
    links = remembered(memory)
    everything: list[Kept] = [*state.with_waiting(Person), *state.with_waiting(Item), *state.with_waiting(Handout)]
    for thing in everything:
        picture, mob = digest_of(state, thing.id), isinstance(thing, Person) and thing.members > 1
        links[thing.id] = Link(id=thing.id, kind=_kind(thing), name=thing.name, picture=picture, mob=mob)
    scenes: list[Scene | KeptScene] = [*state.all(Scene), *state.all(KeptScene)]
    for scene in scenes:
        if scene.place:
            _add_place(links, scene.place, digest_of(state, scene.id))
    return links


def _add_place(links: dict[Id, Link], name: str, backdrop: str) -> None:
    known = links.get(id := place_id(name))
    if not known or (backdrop and not known.picture):
        links[id] = Link(id=id, kind="place", name=known.name if known else name, picture=backdrop)


def _kind(thing: Kept) -> Kind:
    if isinstance(thing, Item):
        return "clue" if is_clue(thing) else "thing"
    return "person" if isinstance(thing, Person) else "handout"
