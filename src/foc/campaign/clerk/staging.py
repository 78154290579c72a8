"""Putting what a scene has prepared into play."""

from foc.rules import chapters as written
from foc.rules.names import fold

from ..cast import can_come, kept
from ..chapters import Prop, props
from ..events import event
from ..pictures import picture_of
from ..sight import is_public
from ..table import Table
from ..things import Aspect, Horror, Id, KeptScene, Person, Scene, Thing, Zone
from .cast import bring_on
from .numbering import come_into_sight

ZONES = event("stage.zones", "Zones: {zones}.")
ASPECTS = event("stage.aspects", "Aspects: {aspects}.")
ENTER = event("stage.npcs", "Enter {who:and}.")
WAITING = event("stage.waiting", "In the tray: {things:semicolons}.")
PUT_BACK = event("stage.put-back", "Unused, and back in the chapter: {things:semicolons}.")
ELSEWHERE = event("stage.elsewhere", "In another running scene, and so left out: {who}.")
PICTURE = event("stage.picture", "{name} lacks its picture, {file}.")


class Stagehand:
    """Sets out a prepared scene's props in the present scene, and tells of them together."""

    def __init__(self, table: Table, scene: KeptScene) -> None:
        self.table, self.scene = table, scene
        self.played = table.playing(scene.id)
        self.made = dict(self.played.made) if self.played else {}
        self.new: list[Thing] = []

    def set_the_scene(self, *, arriving: bool = True) -> None:
        """What was set out before is as play left it. Only what has gone off to another scene is wanted again."""
        table = self.table
        for prop in props(table, self.scene):
            self._correct(prop)
            if prop.id not in self.made or (arriving and self._has_strayed(prop)):
                self._set_out(prop, in_sight=True)
            self._dress(prop)
        self._take_back()
        self._join_zones()
        zones = (self._zone(plan.name) for plan in self.scene.zones)
        if (first := next((zone for zone in zones if zone and not zone.hidden), None)) and (
            arriving or first in self.new
        ):
            for person in table.party():
                if not table.find(Zone, person.zone):
                    table.change(person, zone=first.id)
        table.change(table.scene, prepared=self.scene.id, made=self.made)
        self._tell()

    def _correct(self, prop: Prop) -> None:
        """What still waits in the tray is as its chapter now has it."""
        thing, plan = self._made(prop), prop.line
        if isinstance(thing, Horror) and isinstance(plan, written.Horror | written.Shock):
            value = plan.shock_value if isinstance(plan, written.Shock) else plan.sanity_value
            if value is None:
                self.table.drop(thing)
            else:
                self.table.change(thing, name=plan.name, value=value, notes=plan.notes, seen_by=plan.seen_by)
        elif isinstance(thing, Aspect) and thing.hidden and isinstance(plan, written.Aspect):
            self.table.change(thing, text=plan.text, notes=plan.notes)

    def _take_back(self) -> None:
        """What has been struck from the chapter goes, if it has not been shown."""
        written_in = tuple(prop.id for prop in props(self.table, self.scene))
        struck = [self.table.things.get(id) for key, id in self.made.items() if not key.startswith(written_in)]
        if unused := [thing for thing in struck if isinstance(thing, Horror | Aspect | Zone) and thing.hidden]:
            self.table.whisper(PUT_BACK, things=unused)
        for thing in unused:
            self.table.drop(thing)

    def _has_strayed(self, prop: Prop) -> bool:
        thing = self._made(prop)
        return thing is not None and self.table.where(thing) != self.table.focus

    def _made(self, prop: Prop) -> Thing | None:
        return self.table.things.get(self.made.get(prop.id, ""))

    def fetch(self, prop: Prop) -> None:
        """The scene that it is taken from notes that, even before it is played, so that nothing comes twice."""
        table = self.table
        if prop.thing or prop.id not in self.made or self._made(prop):  # a horror that was faced is gone for good
            self._set_out(prop, in_sight=False)
            self._dress(prop)
        table.change(self.played or table.add(Scene(prepared=self.scene.id, running=False)), made=self.made)
        self._tell()

    def _dress(self, prop: Prop) -> None:
        """A zone gets its aspects."""
        if isinstance(prop.item, written.Zone) and (zone := self.table.find(Zone, self.made.get(prop.id))):
            for aspect in prop.item.aspects:
                if (key := f"{prop.id}.{fold(aspect.identity)}") not in self.made or zone in self.new:
                    self.made[key] = self._aspect(aspect, zone.id, in_sight=True).id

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
        made = self._made(prop)
        match item := prop.item:
            case written.Horror() | written.Shock() if made:
                return made if self.table.is_onstage(made) else self._recall(made, hidden=True)
            case written.Aspect() if made and made.hidden and not self.table.is_onstage(made):
                return self._recall(made, hidden=item.hidden or not in_sight)
            case written.Zone():
                return self._lay_out(item, in_sight)
            case written.Aspect():
                return self._aspect(item, None, in_sight=in_sight)
            case written.Horror():
                return None if item.sanity_value is None else self._horror(item, item.sanity_value)
            case written.Shock():
                return self._horror(item, item.shock_value)
            case written.Npc() | written.Find() | written.Handout():
                return self._bring_on(prop, in_sight)

    def _add(self, thing: Thing) -> Thing:
        self.new.append(self.table.add(thing))
        return self.new[-1]

    def _recall(self, unused: Thing, *, hidden: bool) -> Thing:
        self.new.append(self.table.change(unused, scene=self.table.focus, hidden=hidden))
        return self.new[-1]

    def _lay_out(self, plan: written.Zone, in_sight: bool) -> Thing:
        wanted = Zone(name=plan.name, hidden=plan.hidden or not in_sight, notes=plan.notes)
        standing = self._zone(plan.name)
        return standing if standing and (wanted.hidden or not standing.hidden) else self._add(wanted)

    def _zone(self, name: str) -> Zone | None:
        """The one of that name in plain sight, or else a hidden one that this scene made."""
        zones = self.table.all(Zone)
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
        wanted = Aspect(text=aspect.text, parent=on, hidden=aspect.hidden or not in_sight, notes=aspect.notes)
        alike = (one for one in self.table.children(Aspect, on) if fold(one.text) == fold(wanted.text))
        return next((one for one in alike if wanted.hidden or not one.hidden), None) or self._add(wanted)

    def _horror(self, plan: written.Horror | written.Shock, value: int) -> Thing:
        shock = isinstance(plan, written.Shock)
        return self._add(
            Horror(name=plan.name, value=value, shock=shock, notes=plan.notes, seen_by=plan.seen_by, hidden=True)
        )

    def _bring_on(self, prop: Prop, in_sight: bool) -> Thing | None:
        table, item, thing = self.table, prop.item, kept(self.table, prop.thing)
        assert thing
        if can_come(thing) and table.is_onstage(thing) and thing.scene != table.focus:
            table.whisper(ELSEWHERE, who=thing)
            return None
        is_met = not thing.hidden and thing.scene == table.focus
        if not (come := bring_on(table, thing, self.scene)):
            return None if isinstance(thing, Person) else thing
        if isinstance(come, Person) and isinstance(thing, Person) and isinstance(item, written.Npc):
            zone = self._zone(item.zone) if in_sight else None
            hidden = not is_met and (zone is None or come.is_frightful or item.hidden or zone.hidden)
            come = come if hidden else come_into_sight(table, thing)
            come = table.change(come, hidden=hidden, zone=zone.id if zone else come.zone, out=None)
        if (picture := picture_of(table, come.id)) and not picture.digest:
            table.whisper(PICTURE, name=come.name, file=picture.file)
        self.new.append(come)
        return come
