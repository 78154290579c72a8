"""The part of a campaign's state that can be witnessed, as the entries are read one after another."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

from ..effects import Add, Effect, Remove, apply
from ..sheet_aspects import sheet_aspects
from ..sight import is_public
from ..state import State
from ..things import Aspect, Game, Handout, Id, Item, Person, Picture, Scene, Thing, Zone
from .facts import Look, Setting

T = TypeVar("T", bound=Thing)

_KINDS = (Game, Scene, Person, Item, Handout, Aspect, Zone, Picture)
# Most entries change only other traits, such as fate points, and so cost next to nothing. Whatever `is_public` or a
# `Look` comes to depend on must be added: tests/campaign/test_trail.py compares the looks with the views.
_TRAITS = {
    *("parent", "hidden", "scene", "name", "text", "kind", "digest", "known_by", "holders"),
    *("date", "time", "session", "place", "prepared", "running", "out_of_earshot"),
    *("role", "absent", "dead", "description", "high_concept", "trouble", "aspects", "revealed"),
    *("consequences", "psychoses", "extreme", "extreme_hidden", "members"),
}


class Stage:
    """Only the traits above are kept up to date. Unlike a `State`, it is indexed as it changes."""

    def __init__(self) -> None:
        self.state = State()  # for the questions that use no index
        self._things = self.state.things
        self._within: defaultdict[Id | None, set[Id]] = defaultdict(set)  # by parent; a person, by scene
        self._investigators: set[Id] = set()

    def follow(self, effects: Iterable[Effect]) -> dict[Id, Thing | None]:
        """Gives what has changed, as it was before."""
        things, before = self._things, dict[Id, Thing | None]()
        for effect in effects:
            if isinstance(effect, Add | Remove):
                if isinstance(thing := effect.thing, _KINDS):
                    before.setdefault(thing.id, things.pop(thing.id, None))
                    things.update({thing.id: thing} if isinstance(effect, Add) else {})
            elif effect.trait in _TRAITS and effect.id in things:
                before.setdefault(effect.id, things[effect.id])
                apply(things, [effect])
        for id, old in before.items():
            if old:
                self._within[_holder(old)].discard(id)
                self._investigators.discard(id)
            if new := things.get(id):
                self._within[_holder(new)].add(id)
                if isinstance(new, Person) and not new.is_npc:
                    self._investigators.add(id)
        return before

    def within(self, kind: type[T], holder: Id | None) -> list[T]:
        """Oldest first."""
        return self._in_order(kind, self._within.get(holder, ())) if holder else []

    def investigators(self) -> list[Person]:
        return [one for one in self._in_order(Person, self._investigators) if not (one.dead or one.hidden)]

    def _in_order(self, kind: type[T], ids: Iterable[Id]) -> list[T]:
        found = (one for id in ids if isinstance(one := self._things[id], kind))
        return sorted(found, key=lambda one: (one.order, one.id))

    def setting(self, scene: Scene) -> Setting:
        return Setting(scene.id, scene.name, scene.place, self.state.game.session)

    def picture(self, owner: Id | None) -> str:
        return next((picture.digest for picture in self.within(Picture, owner) if not picture.hidden), "")

    def look_of(self, person: Person) -> Look:
        """As their card shows them to a player."""
        borne = (one for one in self.within(Aspect, person.id) if is_public(self.state, one))
        aspects = tuple(one.text for one in (*sheet_aspects(person), *borne) if one.text and not one.hidden)
        picture = self.picture(person.id)
        return Look("person", person.name, person.description, picture, aspects, person.dead, mob=person.members > 1)


def _holder(thing: Thing) -> Id | None:
    return thing.scene if isinstance(thing, Person) else thing.parent
