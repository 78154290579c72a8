"""What a cutting can become, and whose."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct

from foc.campaign.cast import cast_of
from foc.campaign.chapters import mentioned_in
from foc.campaign.things import Handout, Id, KeptChapter, KeptScene, Person
from foc.rules.names import numbered
from foc.rules.words import translatable
from foc.web.live.visit import KeeperVisit

from ..parts.choices import Named

_NAME = translatable("Picture")  # a caption might spoil, and players read a handout's name

K = TypeVar("K", Person, Handout)


class Uses(Struct, frozen=True, kw_only=True):
    name: str  # for a new handout
    scene: Named | None  # whose backdrop it can be
    is_planning: bool  # the scene is not the one at the table, so a new handout is written into it
    party: list[Named]  # who can be given it now
    handouts: list[Named]
    people: list[Named]


def uses_of(visit: KeeperVisit, chapter: KeptChapter | None, scene: KeptScene | None) -> Uses:
    state = visit.state
    is_planning = scene is not None and scene.id != state.scene.prepared
    nearest = [*(mentioned_in(scene) if scene else ()), *(one.id for one in state.company() if one.is_npc)]
    cast = cast_of(state, chapter) if chapter else []
    handouts = [one for one in (*cast, *state.here(Handout)) if isinstance(one, Handout)]
    people = [one for one in (*cast, *state.company(), *state.whole_party()) if isinstance(one, Person)]
    backdropped = scene or (state.scene if visit.view.scene else None)
    return Uses(
        name=numbered(visit.translate(_NAME), (one.name for one in state.with_waiting(Handout))),
        scene=Named(backdropped.id, backdropped.name or "") if backdropped else None,
        is_planning=is_planning,
        party=[] if is_planning else [Named(one.id, one.name) for one in state.party()],
        handouts=_listed(handouts, nearest),
        people=_listed(people, nearest),
    )


def _listed(things: Iterable[K], first: list[Id]) -> list[Named]:
    return list(dict.fromkeys(Named(one.id, one.name) for one in sorted(things, key=lambda one: one.id not in first)))
