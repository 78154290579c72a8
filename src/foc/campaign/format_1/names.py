"""Format 1 kept `Tyska` and `Lättväckt` as things of their own, and some marks such as `(secret)` as part of a name."""

from msgspec.structs import replace

from foc.rules import chapters as written
from foc.rules.compendium import Compendium
from foc.rules.listed import as_listed, listed_field, listed_language
from foc.rules.marks import read_any_mark, with_notes

from ..marking import unmarked_sheet
from ..things import Handout, Side, Task, Thing


def relisted(thing: Thing, compendium: Compendium) -> Thing:
    if isinstance(thing, Handout):
        return replace(thing, language=listed_language(thing.language, compendium))
    if isinstance(thing, Side | Task):
        return replace(thing, skill=listed_field(thing.skill, compendium))
    return as_listed(thing, compendium)


def unmarked_aspect(aspect: written.Aspect) -> written.Aspect:
    text, hidden, notes = read_any_mark(aspect.text)
    return replace(aspect, text=text, hidden=aspect.hidden or hidden, notes=with_notes(aspect.notes, notes))


def unmarked_zone(zone: written.Zone) -> written.Zone:
    name, hidden, notes = read_any_mark(zone.name)
    borders = tuple(read_any_mark(other).text for other in zone.borders)
    aspects = tuple(map(unmarked_aspect, zone.aspects))
    return replace(zone, name=name, hidden=hidden, notes=notes, borders=borders, aspects=aspects)


def unmarked_npc(npc: written.Npc) -> written.Npc:
    name, hidden, notes = read_any_mark(npc.name)
    sheet, _ = unmarked_sheet(replace(npc.sheet, name=name, notes=with_notes(npc.notes, notes)))
    return replace(npc, sheet=sheet, hidden=hidden, zone=read_any_mark(npc.zone).text)


def unmarked_find(find: written.Find) -> written.Find:
    name, _, notes = read_any_mark(find.name)
    return replace(find, possession=replace(find.possession, name=name, notes=with_notes(find.notes, notes)))


def unmarked_handout(handout: written.Handout) -> written.Handout:
    name, _, notes = read_any_mark(handout.name)
    return replace(handout, name=name, notes=with_notes(handout.notes, notes))
