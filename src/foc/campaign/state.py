"""A campaign at one moment: its things, and the common ways to look them up."""

from typing import TypeVar

from .sheet_aspects import sheet_aspects
from .things import GAME, HOUSE, Aspect, Conflict, Fighter, FreeInvoke, Game, House, Id, Person, Roll, Side, Thing

T = TypeVar("T", bound=Thing)


class State:
    def __init__(self, things: dict[Id, Thing] | None = None) -> None:
        self.things: dict[Id, Thing] = {GAME: Game(id=GAME), HOUSE: House(id=HOUSE)} if things is None else things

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
        found = [thing for thing in self.things.values() if type(thing) is kind]
        return sorted(found, key=lambda thing: (thing.order, thing.id))

    def first(self, kind: type[T]) -> T | None:
        return next(iter(self.all(kind)), None)

    def children(self, kind: type[T], parent: Id | None) -> list[T]:
        return [thing for thing in self.all(kind) if thing.parent == parent]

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
        return next((fighter for fighter in self.all(Fighter) if fighter.who == who), None)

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
        return [token for token in self.all(FreeInvoke) if token.aspect == aspect.id]
