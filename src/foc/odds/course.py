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
    tome: Possession | None = None
    rest: Rest = Rest.NONE  # what follows it at once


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


def course_of(chapter: Chapter, what_ifs: Iterable[WhatIf] = ()) -> tuple[Leg, ...]:
    """What-ifs apply in the order given, but skips last, so that none names what is gone. Raises BadInput."""
    met: set[str] = set()
    legs = [_leg(str(number), scene, met) for number, scene in enumerate(chapter.scenes, 1)]
    skipped = set()
    for what_if in what_ifs:
        found = _find(legs, what_if.what)
        if isinstance(what_if, Skip):
            skipped.add(found.id)
        elif isinstance(what_if, Move):
            legs = _moved(legs, found, _find(legs, what_if.to))
        else:
            legs = _exchanged(legs, _changed(found, what_if))
    return tuple(_without(leg, skipped) for leg in legs if leg.id not in skipped)


def parts_of(legs: Sequence[Leg]) -> list[Leg | Dread]:
    return [*legs, *(dread for leg in legs for dread in leg.dreads)]


def _leg(id: str, scene: Scene, met: set[str]) -> Leg:
    dreads = tuple(replace(dread, id=f"{id}.{number}") for number, dread in enumerate(_dreads(scene, met), 1))
    sights = [npc.sheet for npc in scene.npcs if fold(npc.identity) not in met]
    shocks = [Shock(name=npc.name, shock_value=npc.shock_value) for npc in sights if npc.shock_value is not None]
    met.update(fold(npc.identity) for npc in scene.npcs)
    return Leg(id=id, name=scene.name, dreads=dreads, shocks=(*scene.shocks, *shocks), rest=scene.rest)


def _dreads(scene: Scene, met: set[str]) -> Iterator[Dread]:
    """Horrors, then creatures not yet `met`, then tomes. A horror with a creature's name stands for it."""
    for horror in scene.horrors:
        yield replace(_dread(Source.HORROR, horror.identity, horror.name, horror.sanity_value), seen_by=horror.seen_by)
    listed = {fold(horror.name) for horror in scene.horrors}
    for npc in scene.npcs:
        if npc.sheet.sanity_value is not None and fold(npc.identity) not in met and fold(npc.sheet.name) not in listed:
            yield _dread(Source.CREATURE, npc.identity, npc.sheet.name, npc.sheet.sanity_value)
    for find in scene.possessions:
        tome, readers = find.possession, (find.reader,) if find.reader else ()
        if tome.kind is PossessionKind.TOME and (tome.mythos or tome.sanity_value is not None):
            yield replace(_dread(Source.TOME, find.identity, tome.name, tome.sanity_value), seen_by=readers, tome=tome)


def _dread(source: Source, identity: str, name: str, value: Rank | None) -> Dread:
    return Dread(id="", name=name, identity=identity, source=source, value=value)


def _find(legs: list[Leg], typed: str) -> Leg | Dread:
    parts = parts_of(legs)
    names, id = [part.name for part in parts], typed.strip()
    found = [part for part in parts if part.id == id] or [parts[place] for place in meant_by(typed, names)]
    if len(found) == 1:
        return found[0]
    if found:
        choices = [Phrase("{id} ({name})", id=part.id, name=part.name) for part in found[:8]]
        refusal = BadInput("ambiguous-name", "“{text}” could be {choices:or}.", text=typed, choices=choices)
        raise refusal.instead("Give its number.")
    refusal = BadInput("unknown-name", "The chapter has no scene, horror or tome called “{text}”.", text=typed)
    raise refusal.instead("Did you mean {meant}?", meant=meant) if (meant := nearest(typed, names)) else refusal


def _changed(part: Leg | Dread, what_if: Adjust | Pause | Assign) -> Leg | Dread:
    if isinstance(what_if, Pause):
        return replace(part, rest=what_if.rest)
    if isinstance(part, Leg):
        raise BadInput("what-if", "{name} is a scene.", name=part.name).instead("Name a horror or a tome in it.")
    if isinstance(what_if, Assign):
        return replace(part, seen_by=what_if.to)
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
