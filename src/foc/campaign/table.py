"""The table as one command sees it: a copy of the state to change, and a place to say what happened."""

import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

from msgspec import Struct, field
from msgspec.structs import replace

from foc.rules.chapters import Chapter
from foc.rules.character import Character
from foc.rules.compendium import Compendium
from foc.rules.dice import Dice, RandomDice, Throw
from foc.rules.house import HouseRules
from foc.rules.refusal import BadInput, Refusal
from foc.rules.spells import Spell
from foc.rules.words import Phrase, Translate, english

from .casebook.trail import Trail
from .earshot import is_unheard
from .entries import History, sentence
from .events import Event, Part, Secret, event, said
from .labels import label
from .marking import MARKED, called, unmarked
from .search.shapes import Query, Results
from .seats import Seat
from .sight import Sight, is_public
from .state import State, T
from .things import Aspect, FreeInvoke, Handout, Horror, Id, Item, Person, Thing, dependants, people_in
from .treatments import Treatment

OVERRIDDEN = event("override", "The Keeper overrides a rule: {rule}")
# What is put in the tray between scenes belongs to none, and so is at hand in all.
_FOR_ANY_SCENE = Aspect | Horror | Person | Item | Handout
_ORDERS_AN_ENTRY = 1000
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def id_mint(seed: int | None = None) -> Callable[[], Id]:
    source = random.SystemRandom() if seed is None else random.Random(seed)
    return lambda: "".join(source.choices(_ID_LETTERS, k=8))


def is_id(text: str) -> bool:
    """Whether it has the form of a thing's id, or of one within a thing, such as `k3v9xw2a.trouble`."""
    return bool(re.fullmatch(rf"[{_ID_LETTERS}]{{8}}(\.\S+)?", text))


class Shelf(Protocol):
    """The files that a front end lets commands reach."""

    def read_character(self, name: str, house: HouseRules) -> Character: ...

    def read_spells(self, name: str, house: HouseRules) -> list[Spell]: ...

    def read_picture(self, name: str, treatment: Treatment) -> bytes: ...

    def read_pictures(self, chapter: str, names: Sequence[str], exact: Sequence[str]) -> dict[str, bytes]: ...

    def write_character(self, name: str, character: Character, house: HouseRules) -> None: ...

    def read_chapter(self, name: str, house: HouseRules) -> Chapter: ...

    def write_chapter(self, name: str, chapter: Chapter, house: HouseRules, pictures: Mapping[str, bytes]) -> None: ...

    def write_text(self, name: str, text: str) -> None: ...


class Context(Struct, frozen=True, kw_only=True):
    """All that a command needs from outside."""

    history: History
    trail: Callable[[], Trail]  # followed up to the present only when a verb asks
    search: Callable[[Seat, Query], Results]
    number: int = 0  # of the entry that this would be
    dice: Dice = field(default_factory=RandomDice)
    mint: Callable[[], Id] = field(default_factory=id_mint)
    compendium: Compendium = Compendium()
    shelf: Shelf | None = None
    pictures: dict[str, bytes] = {}  # new ones by hash, which the store keeps with the entry
    translate: Translate = english


class Table(State):
    def __init__(
        self, state: State, seat: Seat, context: Context, *, override: bool, secret: bool, notes: str = ""
    ) -> None:
        self._share(state.copy())
        self.seat = seat
        self.context = context
        self.override = override
        self.secret = secret
        self.notes = notes  # from the mark that made it secret, for the first thing that the command adds
        self.events: list[Event] = []
        self.answers: list[str] = []
        self.undoes: tuple[int, ...] = ()
        self.restores: tuple[int, ...] = ()
        self.threw_dice = False
        self.aloud = False  # it speaks to the whole table, and not from within its scene
        self._sight: Sight | None = None

    @property
    def sight(self) -> Sight:
        """Whatever a command chooses unasked, it chooses from here, so that hidden things sway nothing."""
        self._sight = self._sight or Sight(self.copy(), self.seat, self.focus)
        return self._sight

    @property
    def shelf(self) -> Shelf:
        if self.context.shelf is None:
            raise BadInput("no-files", "Files cannot be reached from here.")
        return self.context.shelf

    def add(self, thing: T) -> T:
        while (id := self.context.mint()) in self.things:
            pass
        # Counted from the entry's number, so that a thing which an undo brings back finds its old place.
        order = 1 + max(self.context.number * _ORDERS_AN_ENTRY, *(other.order for other in self.things.values()))
        thing = replace(thing, id=id, order=order)
        holder = self.aspect(thing.aspect) if isinstance(thing, FreeInvoke) else self.things.get(thing.parent or "")
        if self.seat.is_keeper:
            words = called(thing)
            thing, self.notes = unmarked(thing, holder, self.notes), ""
            if called(thing) != words:
                self.whisper(MARKED, text=words)
        # What lies inside a hidden thing is not marked too, so that one reveal shows it all.
        if self.secret and (holder is None or is_public(self, holder)):
            thing = replace(thing, hidden=True)
        for npc in (self.find(Person, id) for id in people_in(thing)):
            if npc and not self.is_onstage(npc):  # whoever is given something to do has come on
                self.change(npc, scene=self.focus, zone=None)
        return self.put(thing)

    def _placed(self, thing: T) -> T:
        """What is new is in this scene. So is what is put down, or comes from offstage into sight or into a zone."""
        if "scene" not in thing.__struct_fields__ or thing.id == self.game.id:
            return thing
        if thing.parent:
            return replace(thing, scene=None)
        old = self.things.get(thing.id)
        is_for_later = isinstance(thing, _FOR_ANY_SCENE) and (
            self.scene.name is None or getattr(thing, "waiting", False)
        )
        if old is None and thing.hidden and is_for_later:
            return thing
        if old is None or old.parent:
            return replace(thing, scene=self.focus)
        zone, old_zone = getattr(thing, "zone", None), getattr(old, "zone", None)
        arrives = old.hidden > thing.hidden or zone not in (None, old_zone)
        return self.brought_on(thing) if arrives and not self.is_onstage(thing) else thing

    def brought_on(self, thing: T) -> T:
        zone = self.things.get(getattr(thing, "zone", None) or "")
        thing = replace(thing, scene=self.focus)
        return replace(thing, zone=None) if zone and self.where(zone) != self.focus else thing

    @contextmanager
    def within(self, scene: Id) -> Iterator[None]:
        """Act and speak in another scene for a while."""
        before = self._focus, self.aloud
        self.turn_to(scene)
        try:
            yield
        finally:
            (self._focus, self.aloud), self._sight = before, None

    def turn_to(self, scene: Id) -> None:
        self._focus, self.aloud, self._sight = scene, False, None

    def put(self, thing: T) -> T:
        thing = self._placed(thing)
        if thing != self.things.get(thing.id):  # so that only what has changed is checked and indexed again
            self.things[thing.id] = thing
            self._forget(thing)
        return thing

    def become(self, things: dict[Id, Thing]) -> None:
        """Take another state whole, as an undo does."""
        State.__init__(self, things)
        self._sight = None

    def _forget(self, thing: Thing) -> None:
        super()._forget(thing)
        self._sight = None

    def fresh(self, thing: T) -> T:
        """The thing as this command has left it so far."""
        return self.get(type(thing), thing.id)

    def change(self, thing: T, **traits: Any) -> T:
        return self.put(replace(self.fresh(thing), **traits))

    def count(self, thing: T, **by: int) -> T:
        now = self.fresh(thing)
        return self.change(now, **{trait: getattr(now, trait) + delta for trait, delta in by.items()})

    def drop(self, thing: Thing) -> None:
        """Remove a thing, and all that means nothing without it."""
        self.things.pop(thing.id, None)
        self._forget(thing)
        for other in dependants(self.things.values(), thing.id):
            self.drop(other)

    def throw(self, count: int, real: Dice | None) -> Throw:
        self.threw_dice |= real is None
        return (real or self.context.dice).throw(count)

    def obey(self, *refusals: Refusal | None) -> None:
        """Refuse on the first broken rule, unless the Keeper overrides; then the log says so."""
        for refusal in filter(None, refusals):
            if not self.override:
                refusal.remedy = "--override" if self.seat.is_keeper else None
                raise refusal
            self.whisper(OVERRIDDEN, rule=said(refusal.problem))

    @contextmanager
    def secretly(self, secret: bool = True) -> Iterator[None]:
        """Within this, new things are hidden and only the Keeper is told anything."""
        before, self.secret = self.secret, self.secret or secret
        try:
            yield
        finally:
            self.secret = before

    def say(self, code: str, /, **facts: Any) -> None:
        """Tell the table. If a fact is a thing that the players may not know of, only the Keeper is told."""
        self._tell(code, facts, public=True)

    def say_apart(self, code: str, fact: str, things: Sequence[Thing]) -> None:
        """Tell of several things: everyone of those that they know of, and then the Keeper of the rest."""
        for public in (True, False):
            if told := [thing for thing in things if is_public(self, thing) is public]:
                self.say(code, **{fact: told})

    def say_of(self, person: Person, code: str, /, **facts: Any) -> None:
        """Tell something from `who`'s sheet, which for an NPC is the Keeper's alone."""
        self._tell(code, {"who": person, **facts}, public=not person.is_npc)

    def whisper(self, code: str, /, *to: Person | None, **facts: Any) -> None:
        """Tell the Keeper, and perhaps some players."""
        self._tell(code, facts, public=False, to=tuple(one.id for one in to if one and not one.is_npc))

    def answer(self, template: str, /, **facts: Any) -> None:
        self.answers.append(sentence(Phrase(template, **facts).say(self.context.translate)))

    def _tell(self, code: str, facts: dict[str, Any], *, public: bool, to: tuple[Id, ...] = ()) -> None:
        named = [item for fact in facts.values() for item in (fact if isinstance(fact, list | tuple) else [fact])]
        secret = self.secret or any(isinstance(item, Thing) and not is_public(self, item) for item in named)
        sources = [item for item in named if isinstance(item, Thing)] + ([] if self.aloud else [self.scene])
        if public and (unheard := {self.where(item) for item in sources if is_unheard(self, item)}):
            public, to = False, tuple(one.id for one in self.all(Person) if not one.is_npc and {one.scene} == unheard)
        secrets = {name: fact for name, fact in facts.items() if isinstance(fact, Secret)}
        self.events.append(
            Event(
                code,
                {name: _stored(fact.others if name in secrets else fact) for name, fact in facts.items()},
                {name: _stored(fact.keeper) for name, fact in secrets.items() if fact.keeper != fact.others},
                public=public and not secret,
                to=() if secret else to,
            )
        )


def part(code: str, /, **facts: Any) -> Part:
    return Part(code, {name: _stored(fact) for name, fact in facts.items()})


def _stored(fact: Any) -> Any:
    if isinstance(fact, list | tuple):
        return [_stored(item) for item in fact]
    if isinstance(fact, Thing):
        return label(fact)
    return str(fact) if isinstance(fact, str) else fact
