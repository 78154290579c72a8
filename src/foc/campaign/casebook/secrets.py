"""The Keeper's pages: all as it is now, with what the players have yet to find out."""

from collections.abc import Mapping
from functools import cached_property

from msgspec.structs import replace

from foc.prose.mends import without_mends

from ..cast import Kept, can_come, kept, with_opened
from ..chapters import mentioned_in
from ..clerk.cast import is_here
from ..clues import is_clue, is_the_partys
from ..progress import is_finished, is_played
from ..things import Handout, Id, Item, KeptChapter, KeptScene, Person
from ..views.cards import card, item_view
from ..views.handouts import handouts
from ..views.shapes import Card, HandoutView, ItemView
from ..views.viewer import Viewer
from .ids import place_id
from .knowledge import Knowledge
from .memory import Memory
from .pages import Pages
from .shapes import InChapter, Link, Page, Planned, Secrets


class KeeperPages(Pages):
    def __init__(self, known: Knowledge, investigators: Mapping[Id, Memory]) -> None:
        super().__init__(known)
        self._state, self._investigators = known.state, investigators
        self._viewer = Viewer(known.state, known.seat, known.translate, brief=True)

    @cached_property
    def items(self) -> dict[Id, ItemView]:
        everything = self._state.with_waiting(Item)
        return {one.id: replace(item_view(self._viewer, one), picture=self._picture(one.id)) for one in everything}

    @cached_property
    def handouts(self) -> dict[Id, HandoutView]:
        opened = with_opened(self._state, [one.id for one in self._state.waiting(Handout)])
        papers = handouts(opened, self.known.seat, self.known.compendium)
        return {one.id: replace(one, picture=self._picture(one.id)) for one in papers}

    def card(self, id: Id) -> Card | None:
        person = self._state.find(Person, id)
        return replace(card(self._viewer, person), picture=self._picture(id)) if person else None

    def _picture(self, id: Id) -> str:
        return self.known.links[id].picture

    def is_gone(self, link: Link) -> bool:
        return link.kind != "place" and link.id not in self._state.things

    def is_carried(self, item: ItemView) -> bool:
        return not item.known_by

    def page(self, link: Link) -> Page:
        page, thing, scenes = super().page(link), kept(self._state, link.id), self._planned.get(link.id, [])
        chapters = dict.fromkeys([*self._casts.get(link.id, ()), *(scene.parent for scene in scenes)])
        sourced = self._sourced.get(link.id, ())
        secrets = Secrets(
            met=bool(page.stays or page.investigator) or link.id in self.known.memory.sightings,
            chapters=tuple(self._chapters[id] for id in chapters if id),
            to_come=tuple(self._plan(scene) for scene in scenes if not is_played(self._state, scene)),
            to_learn=self.known.linked(one.id for one in sourced if not (one.known_by or is_the_partys(one))),
            known_by=self.known.linked(who for who, memory in self._investigators.items() if _has(memory, link)),
        )
        if isinstance(thing, Item) and is_clue(thing) and not page.source:
            page = replace(page, source=self.known.link(thing.source))
        return replace(page, keeper=self._with_own(secrets, thing) if thing else secrets)

    def _with_own(self, secrets: Secrets, thing: Kept) -> Secrets:
        is_away = thing.scene != self._state.focus if isinstance(thing, Person) else not is_here(self._state, thing)
        secrets = replace(secrets, notes=without_mends(thing.notes), may_bring=can_come(thing) and is_away)
        if not (seen := self.card(thing.id)):
            return secrets
        hidden = tuple(one.text for one in seen.aspects if one.hidden)
        return replace(
            secrets,
            true_name=seen.true_name,
            hidden_description=seen.hidden_description,
            hidden_aspects=hidden,
            card=seen,
        )

    def _plan(self, scene: KeptScene) -> Planned:
        chapter = self._chapters[scene.parent or ""].title
        return Planned(id=scene.id, name=scene.name, chapter=chapter, place=self.known.place(scene.place))

    @cached_property
    def _chapters(self) -> dict[Id, InChapter]:
        return {
            one.id: InChapter(id=one.id, title=one.title, finished=is_finished(self._state, one))
            for one in self._state.all(KeptChapter)
        }

    @cached_property
    def _casts(self) -> dict[Id, list[Id]]:
        found: dict[Id, list[Id]] = {}
        for chapter in self._state.all(KeptChapter):
            for id in chapter.cast:
                found.setdefault(id, []).append(chapter.id)
        return found

    @cached_property
    def _planned(self) -> dict[Id, list[KeptScene]]:
        """The prepared scenes of each place, and those that mention each NPC, thing and handout."""
        found: dict[Id, list[KeptScene]] = {}
        for scene in self._state.all(KeptScene):
            for id in (place_id(scene.place), *mentioned_in(scene)):
                found.setdefault(id, []).append(scene)
        return found

    @cached_property
    def _sourced(self) -> dict[Id | None, list[Item]]:
        found: dict[Id | None, list[Item]] = {}
        for clue in filter(is_clue, self._state.with_waiting(Item)):
            found.setdefault(clue.source, []).append(clue)
        return found


def _has(memory: Memory, link: Link) -> bool:
    if link.kind == "place":
        return link.id in memory.stays_with
    return link.id in memory.sightings
