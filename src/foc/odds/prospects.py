"""What lies ahead of a campaign's party, in a chapter that the campaign keeps."""

from collections.abc import Collection, Iterable, Iterator

from msgspec.structs import replace

from foc.campaign.chapters import Prop, as_chapter, props, scenes_of
from foc.campaign.clerk.facing import faced_tome, still_facing
from foc.campaign.progress import chapter_in_hand, is_played, staged_scene, staged_scenes, upcoming
from foc.campaign.state import State
from foc.campaign.things import Horror, Id, Item, KeptChapter, KeptScene, Person
from foc.rules import BadInput, Character, HouseRules
from foc.rules.lexicon import Lexicon
from foc.rules.matching import meant_by

from .course import Course, Dread, Faced, Leg, Move, Played, Progress, Source, WhatIf, course_of, parts_of
from .forecasts import Forecast, forecast

_LISTED_IN = {Source.HORROR: "horrors", Source.CREATURE: "npcs", Source.TOME: "possessions"}


def chapter_called(state: State, typed: str = "") -> KeptChapter:
    """By its id, its title or the beginning of that; with no name, the chapter in hand. Raises BadInput."""
    if not (in_hand := chapter_in_hand(state)):
        raise BadInput("no-chapter", "The campaign has no chapter.").typed("See “chapter load” and “chapter add”.")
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
    lexicon: Lexicon | None = None,
) -> Forecast:
    """For those who are present, under the campaign's house rules; by default, of the chapter in hand.

    The sheets already bear the marks of what has been played, so that is left out, unless the `whole` is asked for.
    """
    chapter = chapter or chapter_called(state)
    written, so_far = as_chapter(state, chapter), [] if whole else progress(state, chapter)
    seen = forecast(
        written, state.whole_party(), house or state.house, [*so_far, *what_ifs], all_apply=all_apply, lexicon=lexicon
    )
    names = {part.id: part.name for part in parts_of(course_of(written))}
    behind = (names[step.what] for step in so_far if isinstance(step, Played) and step.what in names)
    return replace(seen, behind=tuple(behind))


def progress(state: State, chapter: KeptChapter) -> list[Progress]:
    """Turns the chapter as written into what is left of it, in the order that `stage` would take."""
    running, steps = staged_scenes(state), list[Progress]()
    course = {scene.id: (scene, leg) for scene, leg in scenes_and_legs(state, chapter)}
    for scene, leg in course.values():
        if scene not in running and is_played(state, scene):
            steps.append(Played(leg.id))
        else:
            steps += filter(None, (_progress_of(state, prop_of(state, scene, dread), dread) for dread in leg.dreads))
    order = [leg.id for scene, leg in course.values() if scene in running]
    order += [course[scene.id][1].id for scene in upcoming(state) if scene.id in course]
    last = str(len(course))
    for id in (id for id in order if int(id) < int(order[0])):  # passed over
        steps.append(Move(id, last))
        last = id
    return steps


def _progress_of(state: State, prop: Prop, dread: Dread) -> Played | Faced | None:
    played = state.playing(prop.scene.id)
    made = prop.thing or (played.made.get(prop.id) if played else None)
    party = state.whole_party()

    def faced(ids: Collection[Id]) -> Faced | None:
        return Faced(dread.id, names) if (names := tuple(one.name for one in party if one.id in ids)) else None

    if made and made not in state.things:  # a horror leaves the tray as its test opens
        waiting = still_facing(state, dread.name) if dread.source is Source.HORROR else set()
        return faced({one.id for one in party} - waiting) if waiting else Played(dread.id)
    if dread.source is Source.TOME:
        name, tome = dread.name, state.get(Item, made)
        readers = [party[place] for typed in dread.seen_by for place in meant_by(typed, [one.name for one in party])]
        learnt = readers and all(name in reader.tomes_read for reader in readers)
        return Played(dread.id) if learnt and not tome.waiting else faced(faced_tome(state, name))
    cast = state.get(KeptChapter, prop.scene.parent).cast
    if creature := state.find(Person, prop.thing):
        faced_by = creature.faced_by if cast[creature.id].brought_on else ()  # each chapter tests anew
        known = faced_by and all(one.id in faced_by or one.is_insane for one in party)
        return Played(dread.id) if known or creature.dead or not creature.is_npc else faced(faced_by)
    return None


def stale_scene(state: State, chapter: KeptChapter) -> KeptScene | None:
    """The running scene, if its horrors have been rewritten since it filled the tray."""
    scene = staged_scene(state)
    if not scene or scene.parent != chapter.id or not (played := state.playing(scene.id)):
        return None
    made = {prop: state.find(Horror, id) for prop, id in played.made.items()}
    in_tray = {prop: horror.value for prop, horror in made.items() if horror and not horror.shock}
    values = {
        Prop(state, scene, "horrors", one).id: one.sanity_value for one in scene.horrors if one.sanity_value is not None
    }
    ahead = {prop: value for prop, value in values.items() if prop in in_tray or prop not in made}
    return None if ahead == in_tray else scene


def scenes_and_legs(state: State, chapter: KeptChapter) -> Iterator[tuple[KeptScene, Leg]]:
    return zip(scenes_of(state, chapter), Course(as_chapter(state, chapter)).legs, strict=True)


def prop_of(state: State, scene: KeptScene, dread: Dread) -> Prop:
    listed_in = _LISTED_IN[dread.source]
    return next(
        one for one in props(state, scene) if one.listed_in == listed_in and one.item.identity == dread.identity
    )


def scene_cast(state: State, scene: KeptScene) -> list[Character]:
    """Those of a prepared scene's NPCs who can still come."""
    npcs = (state.get(Person, one.thing) for one in scene.npcs)
    return [one for one in npcs if one.is_npc and one.members and not one.dead]
