"""A campaign at one moment: its things, and the common ways to look them up."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any, Literal, TypeVar

from .sheet_aspects import sheet_aspects
from .things import GAME, HOUSE, Aspect, Conflict, Fighter, FreeInvoke, Game, House, Id, Person, Roll, Side, Thing

T = TypeVar("T", bound=Thing)
Link = Literal["parent", "who", "aspect"]  # the traits that things are looked up by

_AGE = attrgetter("order", "id")


class State:
    """Look-ups are indexed when first asked for, so `things` must not change after that; see `Table`."""

    def __init__(self, things: dict[Id, Thing] | None = None) -> None:
        self.things: dict[Id, Thing] = {GAME: Game(id=GAME), HOUSE: House(id=HOUSE)} if things is None else things
        self._kinds: dict[type, list[Any]] = {}
        self._groups: dict[type, dict[Link, dict[Id | None, list[Any]]]] = {}
        self.public: State | None = None  # the part that players know of, once `sight.py` has worked it out

    def _share(self, other: "State") -> None:
        """Be another state, so that what either indexes serves both."""
        self.things, self._kinds, self._groups, self.public = other.things, other._kinds, other._groups, other.public

    def copy(self) -> "State":
        return self.after(dict(self.things), ())

    def after(self, things: dict[Id, Thing], changed: Iterable[Id]) -> "State":
        """The state of these things, which keeps this one's indexes of the kinds that are unchanged."""
        later = State(things)
        later._kinds, later._groups = dict(self._kinds), dict(self._groups)
        for id in changed:
            if thing := things.get(id) or self.things.get(id):
                later._forget(thing)
        return later

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self.things == other.things

    def __repr__(self) -> str:
        return f"State({self.things!r})"

    def find(self, kind: type[T], id: Id | None) -> T | None:
        thing = self.things.get(id or "")
        return thing if isinstance(thing, kind) else None

    def get(self, kind: type[T], id: Id | None) -> T:
        thing = self.find(kind, id)
        if thing is None:
            raise KeyError(id)
        return thing

    def all(self, kind: type[T]) -> list[T]:
        """Oldest first."""
        if kind not in self._kinds:
            found = [thing for thing in self.things.values() if type(thing) is kind]
            self._kinds[kind] = sorted(found, key=_AGE)
        return list(self._kinds[kind])

    def first(self, kind: type[T]) -> T | None:
        return next(iter(self.all(kind)), None)

    def children(self, kind: type[T], parent: Id | None) -> list[T]:
        return self._having(kind, "parent", parent)

    def ancestry(self, thing: Thing) -> list[Thing]:
        """The thing, its parent, and so on."""
        line = [thing]
        while parent := self.things.get(line[-1].parent or ""):
            line.append(parent)
        return line

    @property
    def game(self) -> Game:
        return self.get(Game, GAME)

    @property
    def house(self) -> House:
        return self.get(House, HOUSE)

    @property
    def conflict(self) -> Conflict | None:
        return self.first(Conflict)

    def living(self) -> list[Person]:
        return [person for person in self.all(Person) if not person.dead]

    def investigators(self) -> list[Person]:
        return [person for person in self.living() if not person.is_npc]

    def party(self) -> list[Person]:
        """The investigators who are here tonight."""
        return [person for person in self.investigators() if not person.absent]

    def fighter(self, who: Id | None) -> Fighter | None:
        return next(iter(self._having(Fighter, "who", who)), None)

    def sides(self, roll: Roll) -> list[Side]:
        return self.children(Side, roll.id)

    def aspects(self) -> list[Aspect]:
        """Every aspect in play, those on sheets included."""
        return [*self.all(Aspect), *(aspect for person in self.living() for aspect in sheet_aspects(person))]

    def aspect(self, id: Id | None) -> Aspect | None:
        if person := self.find(Person, (id or "").partition(".")[0]):
            return next((aspect for aspect in sheet_aspects(person) if aspect.id == id), None)
        return self.find(Aspect, id)

    def free_invokes(self, aspect: Aspect) -> list[FreeInvoke]:
        return self._having(FreeInvoke, "aspect", aspect.id)

    def _having(self, kind: type[T], link: Link, value: Id | None) -> list[T]:
        by_link = self._groups.setdefault(kind, {})
        if link not in by_link:
            groups: dict[Id | None, list[Any]] = {}
            for thing in self.all(kind):
                groups.setdefault(getattr(thing, link), []).append(thing)
            by_link[link] = groups
        return list(by_link[link].get(value, ()))

    def _forget(self, thing: Thing) -> None:
        """Drop what the indexes know of a thing that has changed."""
        self._kinds.pop(type(thing), None)
        self._groups.pop(type(thing), None)
        self.public = None
