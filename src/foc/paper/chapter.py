"""A chapter for a Keeper with no screen: the notes to run it from."""

from collections.abc import Iterator, Mapping

from foc.rules.chapters import Aspect, Chapter, Find, Handout, Horror, Npc, Rest, Scene, Shock, Zone
from foc.rules.house import BY_THE_BOOK, HouseRules
from foc.rules.possessions import PossessionKind
from foc.rules.words import Phrase

from .notes import set_notes
from .pictures import embedded
from .pieces import Words, entry, series, term, written_in
from .press import Data, Document
from .revelations import pointers, revelation_sections
from .timetable import timetable_sections

_PLAN_DOTS = 1600
_RESTS = {
    Rest.NONE: Phrase("No breather follows: stress stays."),
    Rest.FULL: Phrase("A full rest follows: all stress clears."),
}


def chapter_notes(
    chapter: Chapter, house: HouseRules = BY_THE_BOOK, plans: Mapping[str, bytes] | None = None
) -> Document:
    """`plans` are the pictures, by the names that its scenes have for them."""
    kind = Phrase("For the Keeper's eyes")
    content = {
        "title": chapter.title,
        "kind": kind,
        "notes": set_notes(chapter.notes, house),
        "sections": [*revelation_sections(chapter), *timetable_sections(chapter), *_in_no_scene(chapter)],
        "scenes": [
            _scene(chapter, number, scene, house) | {"plan": _plan(scene, plans or {})}
            for number, scene in enumerate(chapter.scenes, 1)
        ],
    }
    return Document("chapter", chapter.title or kind, content)


def _in_no_scene(chapter: Chapter) -> list[tuple[Phrase, list[Data]]]:
    entries = [*map(_npc, chapter.npcs), *(_find(chapter, one) for one in chapter.possessions)]
    entries += [_handout(chapter, one) for one in chapter.handouts]
    return [(Phrase("In none of its scenes"), entries)] if entries else []


def _npc(npc: Npc) -> Data:
    sheet = npc.sheet
    value = None if sheet.sanity_value is None else Phrase("Sanity value {rank:ladder}", rank=sheet.sanity_value)
    return entry(sheet.name, aside=series((f"× {sheet.members}" if sheet.members > 1 else None, npc.zone, value)))


def _scene(chapter: Chapter, number: int, scene: Scene, house: HouseRules) -> Data:
    sections = (
        (Phrase("Aspects"), [entry(one.text, aside=about_aspect(one)) for one in scene.aspects]),
        (Phrase("Zones"), [entry(zone.name, aside=about_zone(zone)) for zone in scene.zones]),
        (Phrase("NPCs"), [_npc(npc) for npc in scene.npcs]),
        (Phrase("Horrors"), [*map(_sight, scene.horrors), *map(_sight, scene.shocks)]),
        (Phrase("To be found"), [_find(chapter, find) for find in scene.possessions]),
        (Phrase("Handouts"), [_handout(chapter, one) for one in scene.handouts]),
        *timetable_sections(chapter, scene.identity),
    )
    return {
        "number": number,
        "name": scene.name,
        "place": scene.place,
        "notes": set_notes(scene.notes, house, scene),
        "sections": [(title, entries) for title, entries in sections if entries],
        "rest": _RESTS.get(scene.rest, ""),
    }


def _plan(scene: Scene, plans: Mapping[str, bytes]) -> Data | None:
    picture = embedded(plans.get(scene.plan, b""), _PLAN_DOTS)
    rooms = [{"name": one.name, "box": list(one.box.shares), "hidden": one.hidden} for one in scene.zones if one.box]
    return picture and picture | {"rooms": rooms}


def about_aspect(aspect: Aspect) -> Words:
    return Phrase("hidden") if aspect.hidden else ""


def about_zone(zone: Zone) -> Words:
    aspects = [
        Phrase("“{text}” (hidden)", text=one.text) if one.hidden else Phrase("“{text}”", text=one.text)
        for one in zone.aspects
    ]
    return series((*aspects, Phrase("next to {zones:and}", zones=zone.borders) if zone.borders else None))


def about_sight(sight: Horror | Shock) -> Words:
    if isinstance(sight, Shock):
        value = Phrase("Shock {rank:ladder}", rank=sight.shock_value)
    elif sight.sanity_value is None:
        value = Phrase("no test")
    else:
        value = Phrase("Sanity value {rank:ladder}", rank=sight.sanity_value)
    seen = Phrase("seen by {who:and}", who=sight.seen_by) if sight.seen_by else None
    return series((value, seen))


def _sight(sight: Horror | Shock) -> Data:
    return entry(sight.name, aside=about_sight(sight)) | {
        "notes": set_notes(sight.notes, of=sight if isinstance(sight, Shock) else None)
    }


def _find(chapter: Chapter, find: Find) -> Data:
    thing = find.possession
    return entry(thing.name, thing.text, series((*_about_find(find), *pointers(chapter, find)))) | {
        "notes": set_notes(thing.notes)
    }


def _about_find(find: Find) -> Iterator[Words]:
    thing = find.possession
    if thing.kind is not PossessionKind.THING:
        yield term(thing.kind)
    yield written_in(thing.language)
    if thing.study_days:
        yield Phrase("{n:day|days} of study", n=thing.study_days)
    if thing.sanity_value is not None:
        yield Phrase("Sanity value {rank:ladder}", rank=thing.sanity_value)
    if thing.mythos:
        yield Phrase("Mythos {rank:signed}", rank=thing.mythos)
    if thing.spells:
        yield Phrase("teaches {spells:term and}", spells=[spell.name for spell in thing.spells])


def _handout(chapter: Chapter, handout: Handout) -> Data:
    picture = Phrase("with a picture") if handout.picture else None
    about = series((written_in(handout.language), picture, *pointers(chapter, handout)))
    return entry(handout.name, aside=about) | {"notes": set_notes(handout.notes)}
