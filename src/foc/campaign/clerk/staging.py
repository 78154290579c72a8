"""Putting what a scene has prepared into play, and taking back what was never used."""

from itertools import count

from msgspec.structs import asdict, replace

from foc.rules import chapters as written
from foc.rules.marks import read_any_mark, read_mark
from foc.rules.matching import folded
from foc.rules.names import fold

from ..chapters import Prop, called_for, latest_staging, props, staging_of
from ..effects import Add, Change
from ..events import event
from ..marking import unmarked_aspect, unmarked_npc, unmarked_zone
from ..sight import is_public
from ..table import Table
from ..things import (
    Aspect,
    Handout,
    Horror,
    Id,
    Item,
    KeptChapter,
    KeptScene,
    Person,
    Staging,
    Thing,
    Zone,
    dependencies,
)
from .sheets import enter, name_refusal

ZONES = event("stage.zones", "Zones: {zones}.")
ASPECTS = event("stage.aspects", "Aspects: {aspects}.")
ENTER = event("stage.npcs", "Enter {who:and}.", memorable=True)
WAITING = event("stage.waiting", "In the tray: {things:semicolons}.")
STAYS_DEAD = event("stage.dead", "Dead, and so left out: {who}.")
PICTURE = event("stage.picture", "{name} lacks its picture, {file}.")


def put_back(table: Table, *, but: KeptScene) -> list[Thing]:
    """Clear the tray of what scenes put there and nobody has touched. Gives what came from other scenes."""
    left: list[Thing] = []
    recent = called_for(table)  # the rest was put back when an earlier scene was staged, or has been used
    for staging in table.all(Staging):
        unused = {id: table.things[id] for id in staging.made.values() if id in recent and _is_unused(table, id)}
        for thing in unused.values():
            table.drop(thing)
        left += unused.values() if staging.parent != but.id else ()
        for other in table.all(Staging) if unused else ():  # an NPC may be in several
            table.change(other, made={prop: id for prop, id in other.made.items() if id not in unused})
    return left


def _is_unused(table: Table, id: Id) -> bool:
    thing = table.things.get(id)
    if thing is None or not thing.hidden or (born := _untouched_since(table, thing)) is None:
        return False
    leaning = (other for other in table.things.values() if id in _mentions(other))
    return all(_untouched_since(table, other) == born for other in leaning)


def _mentions(thing: Thing) -> list[Id]:
    named = (getattr(thing, trait, None) for trait in ("aspect", "person", "target", "attacker"))
    return [*dependencies(thing), *(id.partition(".")[0] for id in named if id)]


def _untouched_since(table: Table, thing: Thing) -> int | None:
    """The entry that made it, if nothing has been done to it since but to sweep its zone away."""
    swept = "parent" if isinstance(thing, Aspect) else "zone"
    born = None
    for record in table.context.history.touching(thing.id, after=0):
        for effect in (one for one in record.entry.effects if one.id == thing.id and record.is_plain):
            if isinstance(effect, Add):
                born = record.number
            elif not (isinstance(effect, Change) and effect.trait == swept):
                return None
    return born


def send_off(table: Table) -> None:
    """The chapters' NPCs leave with their scene, and keep all that has happened to them."""
    cast = {id for chapter in table.all(KeptChapter) for id in chapter.cast.values()}
    for person in table.living():
        if person.is_npc and person.id in cast:
            table.change(person, hidden=True)


class Stagehand:
    """Sets out one scene's props, and tells of them together."""

    def __init__(self, table: Table, scene: KeptScene) -> None:
        self.table, self.scene = table, scene
        self.staging = staging_of(table, scene) or Staging(parent=scene.id, hidden=True)
        self.made = dict(self.staging.made)
        self.new: list[Thing] = []

    def set_the_scene(self, *, anew: bool) -> None:
        """What play has used up, such as a horror that was faced, does not come twice. `anew`, the scenery does."""
        scenery = (written.Zone, written.Aspect, written.Npc) if anew else ()
        for prop in props(self.scene):
            if prop.id not in self.made or isinstance(prop.item, scenery):
                self._set_out(prop, in_sight=True)
            self._dress(prop, anew=anew)
        self._join_zones()
        zones = (self._zone(plan.name) for plan in self.scene.zones)
        if first := next((zone for zone in zones if zone and not zone.hidden), None):
            for person in self.table.party():
                if first in self.new and not self.table.find(Zone, person.zone):
                    self.table.change(person, zone=first.id)
        self._finish(self.scene.name)

    def fetch(self, prop: Prop) -> None:
        """The present scene lists it too, or an NPC would count as offstage."""
        self._set_out(prop, in_sight=False)
        self._dress(prop, anew=True)
        if (present := latest_staging(self.table)) and prop.id in self.made:
            self.table.change(present, made=present.made | {prop.id: self.made[prop.id]})
        if self.staging.id:
            self.table.change(self.staging, made=self.made)
            self._tell()
        else:
            self._finish("")

    def _dress(self, prop: Prop, *, anew: bool) -> None:
        """A zone gets its aspects."""
        if isinstance(prop.item, written.Zone) and (zone := self.table.find(Zone, self.made.get(prop.id))):
            for aspect in prop.item.aspects:
                if (key := f"{prop.id}.{fold(aspect.identity)}") not in self.made or anew:
                    self.made[key] = self._aspect(aspect, zone.id, in_sight=True).id

    def _finish(self, name: str) -> None:
        """The newest staging is the present one."""
        if self.staging.id:
            self.table.drop(self.staging)
        self.table.add(replace(self.staging, name=name, made=self.made))
        self._tell()

    def _tell(self) -> None:
        seen = [thing for thing in self.new if is_public(self.table, thing)]
        if zones := [thing for thing in seen if isinstance(thing, Zone)]:
            self.table.say(ZONES, zones=zones)
        if aspects := [thing for thing in seen if isinstance(thing, Aspect)]:
            self.table.say(ASPECTS, aspects=aspects)
        if people := [thing for thing in seen if isinstance(thing, Person)]:
            self.table.say(ENTER, who=people)
        if waiting := [thing for thing in self.new if thing.hidden]:
            self.table.whisper(WAITING, things=waiting)

    def _set_out(self, prop: Prop, *, in_sight: bool) -> None:
        if thing := self._thing_for(prop, in_sight):
            self.made[prop.id] = thing.id

    def _thing_for(self, prop: Prop, in_sight: bool) -> Thing | None:
        match item := prop.item:
            case written.Zone():
                return self._lay_out(item, in_sight)
            case written.Aspect():
                return self.table.find(Aspect, self.made.get(prop.id)) or self._aspect(item, None, in_sight=in_sight)
            case written.Npc():
                return self._npc(item, in_sight)
            case written.Horror():
                return None if item.sanity_value is None else self._horror(item, item.sanity_value)
            case written.Shock():
                return self._horror(item, item.shock_value)
            case written.Find():
                return self._add(Item(**asdict(item.possession), hidden=True))
            case written.Handout():
                return self._handout(item)

    def _add(self, thing: Thing) -> Thing:
        self.new.append(self.table.add(thing))
        return self.new[-1]

    def _lay_out(self, plan: written.Zone, in_sight: bool) -> Thing:
        plan = unmarked_zone(plan)
        wanted = Zone(name=plan.name, hidden=plan.hidden or not in_sight, notes=plan.notes)
        standing = self._zone(plan.name)
        return standing if standing and (wanted.hidden or not standing.hidden) else self._add(wanted)

    def _zone(self, name: str) -> Zone | None:
        """The one of that name in plain sight, or else a hidden one that this scene made."""
        name, zones = read_any_mark(name).text, self.table.all(Zone)
        fitting = [zone for zone in zones if zone.name == name and (not zone.hidden or zone.id in self.made.values())]
        return min(fitting, key=lambda zone: zone.hidden, default=None)

    def _join_zones(self) -> None:
        """Only a new zone's borders are drawn, so that those which play has changed stay as they are."""
        for plan in self.scene.zones:
            if (zone := self._zone(plan.name)) is None:
                continue
            beside = [other for other in map(self._zone, plan.borders) if other]
            new = {thing.id for thing in self.new}
            drawn = [other.id for other in beside if new & {zone.id, other.id}]
            self.table.change(zone, borders=tuple(dict.fromkeys((*zone.borders, *drawn))))
        self.new = [self.table.things[thing.id] for thing in self.new]

    def _aspect(self, aspect: written.Aspect, on: Id | None, *, in_sight: bool) -> Thing:
        aspect = unmarked_aspect(aspect)
        wanted = Aspect(text=aspect.text, parent=on, hidden=aspect.hidden or not in_sight, notes=aspect.notes)
        alike = (one for one in self.table.children(Aspect, on) if fold(one.text) == fold(wanted.text))
        return next((one for one in alike if wanted.hidden or not one.hidden), None) or self._add(wanted)

    def _horror(self, plan: written.Horror | written.Shock, value: int) -> Thing:
        shock = isinstance(plan, written.Shock)
        return self._add(
            Horror(name=plan.name, value=value, shock=shock, notes=plan.notes, seen_by=plan.seen_by, hidden=True)
        )

    def _handout(self, plan: written.Handout) -> Thing | None:
        picture = self.table.get(KeptChapter, self.scene.parent).pictures.get(plan.picture, "")
        if plan.picture and not picture:
            self.table.whisper(PICTURE, name=plan.name, file=plan.picture)
        return self._add(Handout(name=plan.name, text=plan.text, language=plan.language, picture=picture, hidden=True))

    def _npc(self, npc: written.Npc, in_sight: bool) -> Person | None:
        table, chapter = self.table, self.table.get(KeptChapter, self.scene.parent)
        identity, npc = fold(npc.identity), unmarked_npc(npc)
        known = self._met(identity, npc, chapter)
        if known and known.dead:
            table.whisper(STAYS_DEAD, who=known)
        if known and (known.dead or not known.is_npc):
            return None
        if not (person := known):
            with table.secretly():
                person = enter(table, replace(npc.sheet, name=self._free_name(npc.name)))
        if person.id not in chapter.cast.values():  # each chapter tests anew
            table.change(person, faced_by=())
        table.change(chapter, cast=chapter.cast | {identity: person.id})
        zone = self._zone(npc.zone) if in_sight else None
        frightful = (person.sanity_value, person.shock_value) != (None, None)
        lurking = npc.hidden or bool(zone and zone.hidden)
        hidden = person.hidden and (zone is None or frightful or lurking)
        self.new.append(table.change(person, hidden=hidden, zone=zone.id if zone else person.zone, out=None))
        return person

    def _met(self, identity: str, npc: written.Npc, chapter: KeptChapter) -> Person | None:
        """Whom the chapter brought on before, under whatever name they go now; or else the campaign's namesake."""
        met = {read_mark(key).text: id for key, id in chapter.cast.items()} | chapter.cast  # format 1 kept the marks
        if known := self.table.find(Person, met.get(identity)):
            return known
        name, cast = fold(npc.name), set(chapter.cast.values())
        namesakes = [one for one in self.table.all(Person) if folded(one.name) == name]
        namesakes = [one for one in namesakes if one.is_npc and one.id not in cast]
        return next((one for one in namesakes if not one.dead), next(iter(namesakes), None))

    def _free_name(self, name: str) -> str:
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(free for free in names if not name_refusal(self.table, free))
