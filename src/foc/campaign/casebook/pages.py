"""The pages of a casebook."""

from functools import cached_property

from msgspec.structs import replace

from ..things import Id
from ..views.shapes import Card, HandoutView, ItemView
from .knowledge import Knowledge
from .memory import RememberedStay
from .shapes import Link, Page


class Pages:
    """As a player or the screen has them."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known

    @cached_property
    def items(self) -> dict[Id, ItemView]:
        return {item.id: item for item in self.known.view.items}

    @cached_property
    def handouts(self) -> dict[Id, HandoutView]:
        return {paper.id: paper for paper in self.known.view.handouts}

    def card(self, id: Id) -> Card | None:
        """Of someone whom the seat knows as they are now."""
        view = self.known.view
        return next((one for one in (*view.investigators, *view.archive) if one.id == id and not one.npc), None)

    def page(self, link: Link) -> Page:
        known, stays = self.known, self.known.memory.stays_with.get(link.id, [])
        page = Page(
            link=link,
            formerly=known.formerly(link.id),
            stays=tuple(known.as_visits(stays)),
            company=known.linked(id for stay in stays for id in stay.people if id != link.id),
            learnt=known.linked(self._learnt(link, stays)),
            holds=known.linked(self._held.get(link.id, ())),
            notes=known.notes_on(link),
            handout=self.handouts.get(link.id) if link.kind == "handout" else None,
        )
        if sightings := known.memory.sightings.get(link.id):
            look = sightings[-1].look
            page = replace(page, text=look.text, aspects=look.aspects, dead=look.dead)
        if card := self.card(link.id):
            aspects = tuple(one.text for one in card.aspects if not one.hidden)
            return replace(page, text=card.description, aspects=aspects, dead=card.dead, investigator=not card.npc)
        if item := self.items.get(link.id):
            holder = None if link.kind == "clue" and not self.is_carried(item) else known.link(item.holder)
            return replace(
                page, text=item.text or page.text, item=item, holder=holder, source=known.link(item.source_id)
            )
        holder = known.link(self._given_away.get(link.id))
        return replace(page, holder=holder, gone=self.is_gone(link), dead=page.dead or link.id in self._dead)

    def is_gone(self, link: Link) -> bool:
        return link.kind == "thing"

    def is_carried(self, item: ItemView) -> bool:
        """A clue is known, and not carried."""
        return item.kind != "clue"

    def _learnt(self, link: Link, stays: list[RememberedStay]) -> list[Id]:
        if link.kind == "place":
            return [id for stay in stays for id in stay.found]
        return self._by_source.get(link.id, [])

    @cached_property
    def _dead(self) -> set[Id]:
        """A death is told to the whole table."""
        return set() if self.known.seat.is_keeper else {card.id for card in self.known.view.archive}

    @cached_property
    def _held(self) -> dict[Id | None, list[Id]]:
        found: dict[Id | None, list[Id]] = {}
        for item in filter(self.is_carried, self.items.values()):
            found.setdefault(item.holder, []).append(item.id)
        for id, holder in self._given_away.items():
            found.setdefault(holder, []).append(id)
        return found

    @cached_property
    def _given_away(self) -> dict[Id, Id]:
        """The NPC who had each thing when the seat last saw it."""
        last = {id: seen[-1].look.holder for id, seen in self.known.memory.sightings.items() if id not in self.items}
        return {id: holder for id, holder in last.items() if holder and not self.card(holder)}

    @cached_property
    def _by_source(self) -> dict[Id | None, list[Id]]:
        found: dict[Id | None, list[Id]] = {}
        for item in self.items.values():
            found.setdefault(item.source_id, []).append(item.id)
        return found
