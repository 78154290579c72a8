"""A campaign at one moment: its things, and the common ways to look them up."""

from collections.abc import Iterable
from itertools import chain
from operator import attrgetter
from typing import Any, Literal, TypeVar, get_args

from foc.rules.character import Role

from .sheet_aspects import sheet_aspects
from .things import (
    FIRST_SCENE,
    GAME,
    HOUSE,
    Action,
    Aspect,
    AspectKind,
    Compel,
    Conflict,
    Fighter,
    FreeInvoke,
    Game,
    Handout,
    Hit,
    Horror,
    House,
    Id,
    Item,
    Person,
    Roll,
    Scene,
    Side,
    Thing,
    Zone,
)

T = TypeVar("T", bound=Thing)
Link = Literal["parent", "who", "aspect", "prepared", "role"]  # the traits that things are looked up by

_AGE = attrgetter("order", "id")
_OF_ONE_SCENE = frozenset({Aspect, Zone, Horror, *get_args(Action)})


def is_lasting(thing: Thing) -> bool:
    """Whether it is the whole table's, wherever it came about: a game aspect, what the party has, and the dead."""
    if isinstance(thing, Person):
        return thing.dead
    is_shared = isinstance(thing, Item) or (isinstance(thing, Aspect) and thing.kind is AspectKind.GAME)
    return is_shared and not thing.parent and not (thing.hidden and isinstance(thing, Item) and not thing.known_by)


class State:
    """It is focused on one scene, by default the Keeper's: `all` gives only that scene's scenery and action.

    Look-ups are indexed when first asked for, so `things` must not change after that; see `Table`.
    """

    def __init__(self, things: dict[Id, Thing] | None = None) -> None:
        if things is None:
            things = {thing.id: thing for thing in (Game(id=GAME), House(id=HOUSE), Scene(id=FIRST_SCENE))}
        self.things: dict[Id, Thing] = things
        self._focus: Id | None = None
        self._in_scene: dict[tuple[type, Id], list[Any]] = {}
        self._kinds: dict[type, tuple[list[Any], list[Any]]] = {}
        self._groups: dict[type, dict[Link, dict[Id | None, list[Any]]]] = {}
        self.public: dict[Id, State] = {}  # what players know of in each scene, once `sight.py` has worked it out

    def _share(self, other: "State") -> None:
        """Be another state, so that what either indexes serves both."""
        self.things, self._kinds, self._groups, self.public = other.things, other._kinds, other._groups, other.public
        self._in_scene, self._focus = other._in_scene, other._focus

    def copy(self) -> "State":
        copy = self.after(dict(self.things), ())
        copy._focus = self._focus
        return copy

    def focused_on(self, scene: Id) -> "State":
        there = State({})
        there._share(self)
        there._focus = scene
        return there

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
        """Oldest first. People, what they can carry and the Keeper's papers are the whole campaign's."""
        return self.here(kind) if kind in _OF_ONE_SCENE else self.everywhere(kind)

    def here(self, kind: type[T]) -> list[T]:
        """Those that are in this scene. A game aspect is in every one, and so is what waits in no scene's tray."""
        if (key := (kind, self.focus)) not in self._in_scene:
            places = (self.focus, None) if kind in (Aspect, Horror) else (self.focus,)
            found = self.everywhere(kind)
            self._in_scene[key] = [
                one for one in found if self.where(one) in places or (kind is Aspect and is_lasting(one))
            ]
        return list(self._in_scene[key])

    def everywhere(self, kind: type[T]) -> list[T]:
        """In any scene, but without what waits in the cast."""
        return list(self._of_kind(kind)[0])

    def waiting(self, kind: type[T]) -> list[T]:
        """Those that wait in the cast, oldest first."""
        return list(self._of_kind(kind)[1])

    def with_waiting(self, kind: type[T]) -> list[T]:
        """Those in any scene, and then those in the cast."""
        return [*chain(*self._of_kind(kind))]

    def _of_kind(self, kind: type[T]) -> tuple[list[T], list[T]]:
        if kind not in self._kinds:
            parted: tuple[list[T], list[T]] = [], []
            for thing in sorted((one for one in self.things.values() if type(one) is kind), key=_AGE):
                parted[isinstance(thing, Person | Item | Handout) and thing.waiting].append(thing)
            self._kinds[kind] = parted
        return self._kinds[kind]

    def first(self, kind: type[T]) -> T | None:
        return next(iter(self.all(kind)), None)

    def children(self, kind: type[T], parent: Id | None) -> list[T]:
        if parent is None:
            return [thing for thing in self.all(kind) if thing.parent is None]
        return self._having(kind, "parent", parent)

    def bearer(self, thing: Thing) -> Thing:
        """What it goes wherever with: its topmost parent, the victim of a hit, the aspect of a free invoke."""
        if isinstance(thing, FreeInvoke):
            holder: Id | None = thing.aspect.partition(".")[0]
        else:
            holder = thing.who if isinstance(thing, Hit | Compel) else thing.parent
        return self.bearer(self.things[holder]) if holder in self.things else thing

    def where(self, thing: Thing) -> Id | None:
        """The scene that it is in, or stayed behind in."""
        bearer = self.bearer(thing)
        if isinstance(bearer, Game):
            return None
        return bearer.id if isinstance(bearer, Scene) else getattr(bearer, "scene", None)

    def is_onstage(self, thing: Thing) -> bool:
        """Whether it is in a scene that is running."""
        scene = self.find(Scene, self.where(thing))
        return scene is not None and scene.running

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
    def focus(self) -> Id:
        return self.game.scene if self._focus is None else self._focus

    @property
    def scene(self) -> Scene:
        """An empty one for the shared screen, while every scene is out of earshot."""
        return self.find(Scene, self.focus) or Scene()

    def running_scenes(self) -> list[Scene]:
        return [scene for scene in self.all(Scene) if scene.running]

    @property
    def is_split(self) -> bool:
        return len(self.running_scenes()) > 1

    def playing(self, prepared: Id) -> Scene | None:
        return next(iter(self._having(Scene, "prepared", prepared)), None)

    @property
    def conflict(self) -> Conflict | None:
        return self.first(Conflict)

    def living(self) -> list[Person]:
        return [person for person in self.all(Person) if not person.dead]

    def investigators(self) -> list[Person]:
        return [one for one in self.investigators_dead_or_alive() if not one.dead]

    def investigators_dead_or_alive(self) -> list[Person]:
        return [one for one in self._having(Person, "role", Role.INVESTIGATOR) if not one.waiting]

    def whole_party(self) -> list[Person]:
        """The investigators who are played tonight, in whichever scene."""
        return [person for person in self.investigators() if not person.absent]

    def party(self) -> list[Person]:
        """Those of them who are in this scene."""
        return [person for person in self.whole_party() if person.scene == self.focus]

    def company(self) -> list[Person]:
        """Everyone alive in this scene, seen or not."""
        return [person for person in self.here(Person) if not person.dead]

    def fighter(self, who: Id | None) -> Fighter | None:
        return next(iter(self._having(Fighter, "who", who)), None)

    def sides(self, roll: Roll) -> list[Side]:
        return self.children(Side, roll.id)

    def aspects(self) -> list[Aspect]:
        """This scene's aspects, and those on anyone's sheet or person."""
        borne = (one for one in self.everywhere(Aspect) if self.find(Person, one.parent))
        placed = {one.id: one for one in (*self.all(Aspect), *borne)}
        return [*placed.values(), *(aspect for person in self.living() for aspect in sheet_aspects(person))]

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
            for thing in self.with_waiting(kind):
                groups.setdefault(getattr(thing, link), []).append(thing)
            by_link[link] = groups
        return list(by_link[link].get(value, ()))

    def _forget(self, thing: Thing) -> None:
        """Drop what the indexes know of a thing that has changed."""
        self._kinds.pop(type(thing), None)
        self._groups.pop(type(thing), None)
        self.public, self._in_scene = {}, {}
