"""What lies ahead of a campaign's party, in a chapter that the campaign keeps."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from foc.campaign.chapters import (
    Prop,
    as_chapter,
    chapter_in_hand,
    is_played,
    props,
    scenes_of,
    staged_scene,
    staging_of,
    upcoming,
)
from foc.campaign.state import State
from foc.campaign.things import Horror, KeptChapter, KeptScene, Person
from foc.rules import BadInput, Character, HouseRules
from foc.rules.chapters import Npc
from foc.rules.matching import meant_by
from foc.rules.names import fold

from .course import Dread, Leg, Move, Skip, Source, WhatIf, course_of, parts_of
from .forecasts import Forecast, forecast

_LISTED_IN = {Source.HORROR: "horrors", Source.CREATURE: "npcs", Source.TOME: "possessions"}


def chapter_called(state: State, typed: str = "") -> KeptChapter:
    """By its id, its title or the beginning of that; with no name, the chapter in hand. Raises BadInput."""
    if not (in_hand := chapter_in_hand(state)):
        raise BadInput("no-chapter", "The campaign has no chapter.").instead("See “chapter load” and “chapter add”.")
    if not typed:
        return in_hand
    kept = state.all(KeptChapter)
    titles = [one.title for one in kept]
    found = [one for one in kept if one.id == typed] or [kept[place] for place in meant_by(typed, titles)]
    if len(found) != 1:
        refusal = BadInput("unknown-name", "“{text}” is not the title of one chapter.", text=typed)
        raise refusal.instead("It could be {names:or}.", names=titles)
    return found[0]


def campaign_forecast(
    state: State,
    chapter: KeptChapter | None = None,
    what_ifs: Iterable[WhatIf] = (),
    *,
    all_apply: bool = False,
    whole: bool = False,
    house: HouseRules | None = None,
) -> Forecast:
    """For those who are present, under the campaign's house rules; by default, of the chapter in hand.

    The sheets already bear the marks of what has been played, so that is left out, unless the `whole` is asked for.
    """
    chapter = chapter or chapter_called(state)
    written, so_far = as_chapter(state, chapter), [] if whole else progress(state, chapter)
    seen = forecast(written, state.party(), house or state.house, [*so_far, *what_ifs], all_apply=all_apply)
    names = {part.id: part.name for part in parts_of(course_of(written))}
    return replace(seen, behind=tuple(names[step.what] for step in so_far if isinstance(step, Skip)))


def progress(state: State, chapter: KeptChapter) -> list[WhatIf]:
    """Turns the chapter as written into what is left of it, in the order that `stage` would take."""
    running, steps = staged_scene(state), list[WhatIf]()
    course = {scene.id: (scene, leg) for scene, leg in _course(state, chapter)}
    for scene, leg in course.values():
        if scene == running:
            steps += (Skip(dread.id) for dread in leg.dreads if _is_faced(state, _prop(scene, dread), dread))
        elif is_played(state, scene):
            steps.append(Skip(leg.id))
    order = [course[one.id][1].id for one in (running, *upcoming(state)) if one and one.id in course]
    last = str(len(course))
    for id in (id for id in order if int(id) < int(order[0])):  # passed over
        steps.append(Move(id, last))
        last = id
    return steps


def _is_faced(state: State, prop: Prop, dread: Dread) -> bool:
    """A horror has left the tray, or a creature has come into sight. A sheet knows which tomes it has read."""
    staging = staging_of(state, prop.scene)
    if dread.source is Source.TOME or not staging or prop.id not in staging.made:
        return False
    thing = state.things.get(staging.made[prop.id])
    return thing is None or (dread.source is Source.CREATURE and not thing.hidden)


def stale_scene(state: State, chapter: KeptChapter) -> KeptScene | None:
    """The running scene, if its horrors have been rewritten since it filled the tray."""
    scene = staged_scene(state)
    if not scene or scene.parent != chapter.id or not (staging := staging_of(state, scene)):
        return None
    made = {prop: state.find(Horror, id) for prop, id in staging.made.items()}
    in_tray = {prop: horror.value for prop, horror in made.items() if horror and not horror.shock}
    values = {Prop(scene, one).id: one.sanity_value for one in scene.horrors if one.sanity_value is not None}
    ahead = {prop: value for prop, value in values.items() if prop in in_tray or prop not in made}
    return None if ahead == in_tray else scene


def _course(state: State, chapter: KeptChapter) -> Iterator[tuple[KeptScene, Leg]]:
    return zip(scenes_of(state, chapter), course_of(as_chapter(state, chapter)), strict=True)


def _prop(scene: KeptScene, dread: Dread) -> Prop:
    listed_in = _LISTED_IN[dread.source]
    return next(one for one in props(scene) if (one.listed_in, one.item.identity) == (listed_in, dread.identity))


def scene_cast(state: State, scene: KeptScene) -> list[Character]:
    """A prepared scene's NPCs, those who have been on stage as play has left them."""
    cast = state.get(KeptChapter, scene.parent).cast

    def sheet(npc: Npc) -> Character:
        return state.find(Person, cast.get(fold(npc.identity))) or npc.sheet

    return [one for one in map(sheet, scene.npcs) if one.is_npc and one.members and not one.dead]


def lines_to_keep(state: State, chapter: KeptChapter, what_ifs: Sequence[WhatIf], *, whole: bool = False) -> list[str]:
    """The commands that write into the chapter what it can hold of these: values, order and the scenes' rests."""
    course = list(_course(state, chapter))
    ids = {leg.id: scene.id for scene, leg in course}
    ids |= {dread.id: _prop(scene, dread).id for scene, leg in course for dread in leg.dreads}
    was = {leg.id: leg for _, leg in course}
    values = {dread.id: dread.value for leg in was.values() for dread in leg.dreads}
    written, so_far = as_chapter(state, chapter), [] if whole else progress(state, chapter)
    shown, wanted = (
        course_of(written, (one for one in steps if not isinstance(one, Skip)))
        for steps in (so_far, [*so_far, *what_ifs])
    )
    dreads = [dread for leg in wanted for dread in leg.dreads]
    moves = [move for leg in wanted for move in _sorting(_horrors(was[leg.id]), _horrors(leg), leg.id)]
    if (order := [leg.id for leg in wanted]) != [leg.id for leg in shown]:
        moves += _sorting(list(was), order, "")
    return [  # moves come last, since a horror's id changes with its scene
        *(f"plan edit @{ids[one.id]} --value {one.value}" for one in dreads if one.value != values[one.id]),
        *(f"plan edit @{ids[leg.id]} --rest {leg.rest}" for leg in wanted if leg.rest is not was[leg.id].rest),
        *(f"plan move @{ids[move.what]} to @{ids[move.to]}" for move in moves),
    ]


def _horrors(leg: Leg) -> list[str]:
    return [dread.id for dread in leg.dreads if dread.source is Source.HORROR]


def _sorting(now: list[str], wanted: list[str], end: str) -> Iterator[Move]:
    """Each moves once at most, and to the place of one that has not moved, or to the `end`."""
    waiting = [id for id in now if id in wanted]
    for id in wanted:
        if waiting[:1] != [id]:
            yield Move(id, waiting[0] if waiting else end)
        if id in waiting:
            waiting.remove(id)
