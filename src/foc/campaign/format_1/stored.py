"""A state of format 1, with the look-ups that its upgrade needs."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from foc.rules.names import fold

from ..things import Id, Person
from . import things as old


class Stored:
    """Effects are applied to `things`, and the look-ups are then told which ones to `index` again."""

    def __init__(self) -> None:
        self.things = old.at_the_start()
        self._indexed: dict[Id, old.Thing] = {}
        self._groups: dict[tuple[str, object], dict[Id, old.Thing]] = defaultdict(dict)

    def index(self, id: Id) -> list[old.Thing]:
        """Gives the thing as it was and as it is."""
        was, now = self._indexed.pop(id, None), self.things.get(id)
        for group in _groups_of(was) if was else ():
            self._groups[group].pop(id, None)
        for group in _groups_of(now) if now else ():
            self._groups[group][id] = self._indexed[id] = now
        return [thing for thing in (was, now) if thing]

    def all(self, kind: type) -> list[Any]:
        return self._oldest_first("kind", kind)

    def children(self, parent: Id) -> list[Any]:
        return self._oldest_first("parent", parent)

    def npc_called(self, name: str) -> Person | None:
        """The living come first."""
        return min(self._oldest_first("npc", fold(name)), key=lambda npc: npc.dead, default=None)

    def is_involved(self, person: Id) -> bool:
        return bool(self._groups["who", person])

    def chapter_of(self, thing: old.Thing) -> Id:
        """None once it has been removed."""
        while thing and not isinstance(thing, old.KeptChapter):
            thing = self.things.get(thing.parent)
        return str(thing.id) if thing else ""

    def stagings_of(self, chapter: Id) -> list[old.Staging]:
        return [staging for scene in self.children(chapter) for staging in self.children(scene.id)]

    def _oldest_first(self, trait: str, value: object) -> list[Any]:
        return sorted(self._groups[trait, value].values(), key=lambda one: (one.order, one.id))


def involved_in(thing: old.Thing) -> list[Id]:
    """The people of a roll's side, a hit, a team and so on."""
    return [id for id in (getattr(thing, "who", None), *getattr(thing, "runners", ())) if id]


def _groups_of(thing: old.Thing) -> Iterator[tuple[str, object]]:
    yield from (("kind", type(thing)), ("parent", thing.parent))
    yield from (("who", id) for id in involved_in(thing))
    if isinstance(thing, Person) and thing.is_npc:
        yield "npc", fold(thing.name)
