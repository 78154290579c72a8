"""A chapter as the forecast sees it: what threatens Sanity, in order, and the what-ifs that change that."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from foc.rules import BadInput, Rank
from foc.rules.chapters import Chapter, Rest, Scene, Shock
from foc.rules.matching import meant_by
from foc.rules.names import fold, nearest
from foc.rules.possessions import Possession, PossessionKind
from foc.rules.words import Phrase


class Source(StrEnum):
    HORROR = "horror"
    CREATURE = "creature"
    TOME = "tome"


class Dread(Struct, frozen=True, kw_only=True):
    """Something that tests Sanity, or lowers its cap."""

    id: str  # `2.1` is the first in the second scene, as the chapter is written: no what-if changes it
    name: str
    identity: str  # by which its scene knows it
    source: Source
    value: Rank | None  # none: no test
    seen_by: tuple[str, ...] = ()  # none named: all see a horror, and nobody reads a tome
    notes: str = ""  # a horror's
    tome: Possession | None = None
    rest: Rest = Rest.NONE  # what follows it at once
    creature: str = ""  # the folded identity of the NPC that it is, or stands for
    faced_by: tuple[str, ...] = ()  # the full names of those who have had its test already


class Leg(Struct, frozen=True, kw_only=True):
    """A scene of the course."""

    id: str  # `2` is the second, as the chapter is written
    name: str
    dreads: tuple[Dread, ...]
    shocks: tuple[Shock, ...]  # listed, and not counted
    rest: Rest


class _WhatIf(Struct, frozen=True, tag_field="if", tag=str.lower):
    what: str  # an id, a name, or the beginning of one name


class Move(_WhatIf, frozen=True):
    """A horror takes the place of another, which makes way; or goes last in a scene. A scene takes another's place."""

    to: str


class Skip(_WhatIf, frozen=True):
    """A horror or a whole scene is left out."""


class Adjust(_WhatIf, frozen=True):
    """A Sanity value goes up or down."""

    by: int


class Pause(_WhatIf, frozen=True):
    """The rest that follows a horror or a scene."""

    rest: Rest = Rest.FULL


class Assign(_WhatIf, frozen=True):
    """Who sees a horror, or reads a tome."""

    to: tuple[str, ...]


WhatIf = Move | Skip | Adjust | Pause | Assign


class Played(_WhatIf, frozen=True):
    """A scene, or something in one, that a campaign has behind it."""


class Faced(_WhatIf, frozen=True):
    """Some of the party have had this test."""

    by: tuple[str, ...]


Progress = Played | Faced | Move


class Course:
    """A chapter after these changes, in the order given. Raises BadInput.

    `legs` has all of it, with a creature in every scene that it comes in. Which of those is the meeting that counts
    depends on the order, and on what is left out.
    """

    def __init__(self, chapter: Chapter, changes: Iterable[WhatIf | Progress] = ()) -> None:
        met: set[str] = set()
        scenes = map(_unmasked, chapter.scenes) if chapter.source else chapter.scenes
        self.legs = [_leg(str(number), scene, met) for number, scene in enumerate(scenes, 1)]
        self.skipped: set[str] = set()
        self._gone: set[str] = set()
        for change in changes:
            self._make(change)

    def listed(self) -> list[Leg]:
        """What lies ahead, and what is only skipped."""
        met: set[str] = set()
        found: set[tuple[str, tuple[str, ...]]] = set()  # tomes, with their readers and with none
        legs = []
        for leg in (_without(leg, self._gone) for leg in self.legs if leg.id not in self._gone):
            again = {one.id for one in leg.dreads if one.source is Source.CREATURE and one.creature in met}
            again |= {one.id for one in leg.dreads if one.tome and (one.name, one.seen_by) in found}
            legs.append(_without(leg, again))
            if leg.id not in self.skipped:
                met.update(one.creature for one in leg.dreads if not one.seen_by)
                found.update((one.name, by) for one in leg.dreads if one.tome for by in (one.seen_by, ()))
        return legs

    def ahead(self) -> tuple[Leg, ...]:
        return tuple(_without(leg, self.skipped) for leg in self.listed() if leg.id not in self.skipped)

    def _make(self, change: WhatIf | Progress) -> None:
        found = self._named(change.what)
        if isinstance(change, Skip | Move | Assign) and isinstance(found, Dread) and found.source is Source.CREATURE:
            # That settles where and by whom it is met, so no other scene brings it on in place of this one.
            others = (one for leg in self.legs for one in leg.dreads if one.source is Source.CREATURE)
            self._gone.update(one.id for one in others if one.creature == found.creature and one is not found)
        if isinstance(change, Played):
            self._gone.add(found.id)
        elif isinstance(change, Skip):
            self.skipped.add(found.id)
        elif isinstance(change, Move):
            self.legs = _moved(self.legs, found, self._named(change.to))
        else:
            self.legs = _exchanged(self.legs, _changed(found, change))

    def _named(self, typed: str) -> Leg | Dread:
        """A name means what lies ahead, if anything there fits it."""
        parts = {part.id: part for part in parts_of(self.legs)}
        if part := parts.get(typed.strip()):
            return part
        listed = parts_of(self.listed())
        return parts[_find(listed if meant_by(typed, [one.name for one in listed]) else [*parts.values()], typed).id]


def course_of(chapter: Chapter, changes: Iterable[WhatIf | Progress] = ()) -> tuple[Leg, ...]:
    return Course(chapter, changes).ahead()


def parts_of(legs: Sequence[Leg]) -> list[Leg | Dread]:
    return [*legs, *(dread for leg in legs for dread in leg.dreads)]


def _unmasked(scene: Scene) -> Scene:
    """The Keeper knows a book's creatures by their true names: the others were made up to tell nothing."""
    npcs = (
        replace(npc, key=npc.identity, sheet=replace(npc.sheet, name=npc.sheet.true_name or npc.name))
        for npc in scene.npcs
    )
    return replace(scene, npcs=tuple(npcs))


def _leg(id: str, scene: Scene, met: set[str]) -> Leg:
    """A creature that an earlier scene has `met` is numbered last, since it is seldom listed again."""
    found = list(_dreads(scene))
    numbered = sorted(found, key=lambda one: one.source is Source.CREATURE and one.creature in met)
    dreads = tuple(replace(dread, id=f"{id}.{numbered.index(dread) + 1}") for dread in found)
    sights = [npc.sheet for npc in scene.npcs if fold(npc.identity) not in met]
    shocks = [Shock(name=npc.name, shock_value=npc.shock_value) for npc in sights if npc.shock_value is not None]
    met.update(fold(npc.identity) for npc in scene.npcs)
    return Leg(id=id, name=scene.name, dreads=dreads, shocks=(*scene.shocks, *shocks), rest=scene.rest)


def _dreads(scene: Scene) -> Iterator[Dread]:
    """Horrors, then creatures, then tomes. A horror with a creature's name stands for it."""
    cast = {fold(npc.sheet.name): fold(npc.identity) for npc in scene.npcs}
    for horror in scene.horrors:
        dread = _dread(Source.HORROR, horror.identity, horror.name, horror.sanity_value)
        yield replace(dread, seen_by=horror.seen_by, notes=horror.notes, creature=cast.get(fold(horror.name), ""))
    listed = {fold(horror.name) for horror in scene.horrors}
    for npc in scene.npcs:
        if npc.sheet.sanity_value is not None and fold(npc.sheet.name) not in listed:
            dread = _dread(Source.CREATURE, npc.identity, npc.sheet.name, npc.sheet.sanity_value)
            yield replace(dread, creature=fold(npc.identity))
    for find in scene.possessions:
        tome, readers = find.possession, (find.reader,) if find.reader else ()
        if tome.kind is PossessionKind.TOME and (tome.mythos or tome.sanity_value is not None):
            yield replace(_dread(Source.TOME, find.identity, tome.name, tome.sanity_value), seen_by=readers, tome=tome)


def _dread(source: Source, identity: str, name: str, value: Rank | None) -> Dread:
    return Dread(id="", name=name, identity=identity, source=source, value=value)


def _find(parts: list[Leg | Dread], typed: str) -> Leg | Dread:
    names = [part.name for part in parts]
    found = [parts[place] for place in meant_by(typed, names)]
    if len(found) == 1:
        return found[0]
    if found:
        choices = [Phrase("{id} ({name})", id=part.id, name=part.name) for part in found[:8]]
        refusal = BadInput("ambiguous-name", "“{text}” could be {choices:or}.", text=typed, choices=choices)
        raise refusal.instead("Give its number.")
    refusal = BadInput("unknown-name", "The chapter has no scene, horror or tome called “{text}”.", text=typed)
    raise refusal.instead("Did you mean {meant}?", meant=meant) if (meant := nearest(typed, names)) else refusal


def _changed(part: Leg | Dread, what_if: Adjust | Pause | Assign | Faced) -> Leg | Dread:
    if isinstance(what_if, Pause):
        return replace(part, rest=what_if.rest)
    if isinstance(part, Leg):
        raise BadInput("what-if", "{name} is a scene.", name=part.name).instead("Name a horror or a tome in it.")
    if isinstance(what_if, Assign):
        return replace(part, seen_by=what_if.to)
    if isinstance(what_if, Faced):
        return replace(part, faced_by=what_if.by)
    if part.value is None:
        raise BadInput("what-if", "{name} has no Sanity value to change.", name=part.name)
    return replace(part, value=part.value + what_if.by)


def _exchanged(legs: list[Leg], new: Leg | Dread) -> list[Leg]:
    if isinstance(new, Leg):
        return [new if leg.id == new.id else leg for leg in legs]
    return [replace(leg, dreads=tuple(new if old.id == new.id else old for old in leg.dreads)) for leg in legs]


def _without(leg: Leg, ids: set[str]) -> Leg:
    return replace(leg, dreads=tuple(dread for dread in leg.dreads if dread.id not in ids))


def _moved(legs: list[Leg], part: Leg | Dread, to: Leg | Dread) -> list[Leg]:
    if isinstance(part, Leg):
        if not isinstance(to, Leg):
            raise BadInput("what-if", "A scene can only take the place of a scene, and {name} is none.", name=to.name)
        others = [leg for leg in legs if leg is not part]
        return [*others[: legs.index(to)], part, *others[legs.index(to) :]]
    host = to if isinstance(to, Leg) else next(leg for leg in legs if to in leg.dreads)
    place = len(host.dreads)
    if isinstance(to, Dread):
        order = [dread for leg in legs for dread in leg.dreads]
        from_earlier_scene = part not in host.dreads and order.index(part) < order.index(to)
        place = host.dreads.index(to) + from_earlier_scene
    dreads = _without(host, {part.id}).dreads
    entered = replace(host, dreads=(*dreads[:place], part, *dreads[place:]))
    return [entered if leg is host else _without(leg, {part.id}) for leg in legs]
