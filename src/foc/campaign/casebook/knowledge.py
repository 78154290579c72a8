"""What one seat knows at one moment: its pages' names, its stays and its notes."""

from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from foc.rules.compendium import Compendium
from foc.rules.words import Translate, english

from ..labels import scene_name
from ..seats import KEEPER, SCREEN, Seat
from ..sight import seat_in
from ..state import State
from ..things import Id, Scene
from ..views.building import Views
from ..views.shapes import View
from . import links
from .ids import place_id
from .jottings import Jotting, jottings
from .memory import RememberedStay
from .naming import callings, note_index, own_names
from .shapes import KINDS, Kind, Link, Note, Stay
from .trail import Trail


class Knowledge:
    """What the pages and the recaps are made from."""

    def __init__(
        self,
        state: State,
        trail: Trail,
        seat: Seat,
        compendium: Compendium,
        translate: Translate = english,
        views: Views | None = None,
    ) -> None:
        """The trail must have been followed up to this state. `views` of it that exist already save building one."""
        self.seat, self.translate = seat_in(state, seat), translate
        self.memory = trail.memory(self.seat.id)
        self._shared = trail.memory(SCREEN.id)
        self._investigators = {one.id: trail.memory(one.id) for one in state.investigators()}
        self.state, self.compendium = state, compendium
        self._views = views or Views(state, compendium, translate)

    @cached_property
    def view(self) -> View:
        """The curtain hides the table from the screen, and takes nothing from what it knows."""
        if self.seat == SCREEN and (game := self.state.game).curtain:
            raised = self.state.after(self.state.things | {game.id: replace(game, curtain=False)}, [game.id])
            return Views(raised, self.compendium, self.translate).of(SCREEN)
        return self._views.of(self.seat)

    @cached_property
    def links(self) -> dict[Id, Link]:
        """Every page, by its id."""
        if self.seat.is_keeper:
            return links.of_the_keeper(self.memory, self.state)
        return links.of_a_player(self.memory, self.view, self.state)

    def link(self, id: Id | None) -> Link | None:
        return self.links.get(id or "")

    def linked(self, ids: Iterable[Id | None]) -> tuple[Link, ...]:
        return tuple(filter(None, map(self.link, dict.fromkeys(ids))))

    def index(self, kind: Kind | None = None) -> list[Link]:
        """The pages of a kind, or else of each in turn, in the order in which they were come upon."""
        return [link for one in ([kind] if kind else KINDS) for link in self.links.values() if link.kind == one]

    def place(self, name: str) -> Link | None:
        return self.link(place_id(name)) if name else None

    @cached_property
    def stays(self) -> list[Stay]:
        """Oldest first."""
        return self.as_visits(self.memory.stays)

    def as_visits(self, stays: Iterable[RememberedStay]) -> list[Stay]:
        """Scenes that have no name for this seat, and that follow each other in one place and day, are one visit."""
        visits: list[Stay] = []
        for stay in map(self.stay, stays):
            if visits and not stay.name and _heading(last := visits[-1]) == _heading(stay):
                people, found = (
                    tuple(dict.fromkeys(all)) for all in (last.people + stay.people, last.found + stay.found)
                )
                visits[-1] = replace(last, people=people, found=found)
            else:
                visits.append(stay)
        return visits

    def stay(self, stay: RememberedStay) -> Stay:
        setting, arrival = stay.setting, stay.arrival
        scene = Scene(name=setting.name, prepared=arrival.prepared if self.seat.is_keeper else None)
        return Stay(
            scene=setting.scene,
            name=scene_name(self.state, scene) or "",
            place=self.place(setting.place),
            session=self.memory.session_of(arrival.entry),
            date=arrival.date,
            time=arrival.time,
            party=self.linked(stay.party),
            people=self.linked(id for id in stay.people if id not in stay.party),  # an NPC may have joined it here
            found=self.linked(stay.found),
        )

    def formerly(self, id: Id) -> tuple[str, ...]:
        names = dict.fromkeys(seen.look.name for seen in self.memory.sightings.get(id, ()))
        return tuple(name for name in names if name != self.links[id].name)

    @cached_property
    def jottings(self) -> list[Jotting]:
        return jottings(self.memory)

    @cached_property
    def notes(self) -> list[Note]:
        """All that the seat may read, oldest first. The Keeper reads everyone's."""
        return [self._note(one) for one in self.jottings if not one.is_passed]

    def notes_on(self, link: Link) -> tuple[Note, ...]:
        """Those that are about a page, or name it."""
        called = [*callings(self._names(link)), *self._own_names.get(link.id, ())]
        return tuple(map(self._note, note_index(self.memory).on(link.id, called)))

    def _names(self, link: Link) -> tuple[str, ...]:
        return (link.name, *self.formerly(link.id))

    @cached_property
    def _own_names(self) -> dict[Id, list[str]]:
        return own_names({link.id: self._names(link) for link in self.index("person")})

    def _note(self, note: Jotting) -> Note:
        return Note(
            id=note.id,
            text=note.text,
            by=author.name if (author := self.link(note.by)) else "",
            about=self.link(note.page),
            public=note.event.public,
            own=(note.by or KEEPER.id) == self.seat.id and not note.is_passed,
            session=self.memory.session_of(note.entry),
            date=note.date,
        )

    def may_see(self, digest: str) -> bool:
        """A portrait that the seat was once shown stays in its casebook."""
        return bool(digest) and any(link.picture == digest for link in self.links.values())


def _heading(stay: Stay) -> object:
    return stay.name, stay.place, stay.session, stay.date, stay.party
