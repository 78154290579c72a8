"""What lies ahead of a campaign's party, in a chapter that the campaign keeps."""

from collections.abc import Iterable, Iterator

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
    course = {scene.id: (scene, leg) for scene, leg in scenes_and_legs(state, chapter)}
    for scene, leg in course.values():
        if scene == running:
            steps += (Skip(dread.id) for dread in leg.dreads if _is_faced(state, prop_of(scene, dread), dread))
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


def scenes_and_legs(state: State, chapter: KeptChapter) -> Iterator[tuple[KeptScene, Leg]]:
    return zip(scenes_of(state, chapter), course_of(as_chapter(state, chapter)), strict=True)


def prop_of(scene: KeptScene, dread: Dread) -> Prop:
    listed_in = _LISTED_IN[dread.source]
    return next(one for one in props(scene) if (one.listed_in, one.item.identity) == (listed_in, dread.identity))


def scene_cast(state: State, scene: KeptScene) -> list[Character]:
    """A prepared scene's NPCs, those who have been on stage as play has left them."""
    cast = state.get(KeptChapter, scene.parent).cast

    def sheet(npc: Npc) -> Character:
        return state.find(Person, cast.get(fold(npc.identity))) or npc.sheet

    return [one for one in map(sheet, scene.npcs) if one.is_npc and one.members and not one.dead]
