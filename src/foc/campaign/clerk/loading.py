"""Making a kept chapter what a file says, and finding each of the file's NPCs, things and handouts in the campaign."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from msgspec.structs import asdict, replace

from foc.rules import chapters as written
from foc.rules.character import Character, Role
from foc.rules.marks import read_any_mark, with_notes
from foc.rules.matching import folded
from foc.rules.names import fold, lettered, stem

from ..cast import (
    KINDS,
    MARKS_OF_PLAY,
    Entry,
    Kept,
    as_entry,
    blank_traits,
    cast_of,
    chapters_with,
    checksum,
    checksums,
    traits_of,
    with_traits,
)
from ..chapters import AS_WRITTEN, MENTIONED, as_scene, mentioned_in, plan_of, scenes_of, unplayed
from ..events import event
from ..marking import unmarked_sheet
from ..pictures import file_of
from ..table import Table
from ..things import Id, Item, KeptChapter, KeptScene, Person, Thing
from .cast import create, enlist, hand, note, npcs_called, release, write_on
from .planning import line_up, mention_of
from .plans import plan_for
from .revelations import take_pointers, take_revelations

KNOWN = event("chapter.known", "Known from before, with the sheets that they have: {names:semicolons}.")
TWICE = event("chapter.twice", "{name} is written in two ways, and the first counts. A key would make two of them.")
KEPT = event("chapter.kept", "As you or play left them, where the file has not changed: {names:semicolons}.")


class Loader:
    def __init__(self, table: Table, chapter: KeptChapter, read: written.Chapter) -> None:
        self.table, self.chapter, self.read = table, chapter, read
        self.scenes = {fold(scene.identity): scene for scene in scenes_of(table, chapter)}
        self.unclaimed = {thing.id: thing for thing in cast_of(table, chapter)}
        self.found: list[tuple[Entry, Kept]] = []
        self.pictures: list[tuple[Thing, str]] = []  # what the file names for each that it may set
        self.told: dict[str, list[str]] = {KNOWN: [], KEPT: []}

    def load(self) -> dict[str, list[str]]:
        """Gives the names of the scenes that are new, changed and gone."""
        table, wanted = self.table, {fold(scene.identity): scene for scene in self.read.scenes}
        before = {identity: as_scene(table, scene) for identity, scene in self.scenes.items()}
        for entry, first_in in self._entries():
            self.found.append((entry, self._take(entry, first_in)))
        line = {identity: self._scene(scene) for identity, scene in wanted.items()}
        gone = [scene for identity, scene in self.scenes.items() if identity not in wanted]
        for scene in gone:
            table.drop(scene)
        line_up(table, list(line.values()))
        release(table, self.chapter, self.unclaimed)
        take_revelations(table, self.chapter, self.read.revelations)
        take_pointers(table, self.chapter, [(entry, self._thing_for(entry)) for entry in self.read.cast])
        for code, names in self.told.items():
            if names:
                table.whisper(code, names=names)
        after = {identity: as_scene(table, scene) for identity, scene in line.items()}
        return {
            "new": [scene.name for identity, scene in after.items() if identity not in before],
            "changed": [scene.name for identity, scene in after.items() if before.get(identity, scene) != scene],
            "gone": [scene.name for scene in gone],
        }

    def _entries(self) -> list[tuple[Entry, str]]:
        """Each once, with the identity of the first scene that has it."""
        holders: list[tuple[written.Scene | written.Chapter, str]] = [(one, one.identity) for one in self.read.scenes]
        entries: list[tuple[Entry, str]] = []
        for entry, scene in ((one, at) for holder, at in (*holders, (self.read, "")) for one in _listed_by(holder)):
            place = next((place for place, (other, _) in enumerate(entries) if _are_one(entry, other)), None)
            if place is None:
                entries.append((entry, scene))
            elif isinstance(entry, written.Npc):
                first, at = entries[place]
                entries[place] = with_traits(first, _additions(first, entry)), at
                if _contradicts(entries[place][0], entry):
                    self.table.whisper(TWICE, name=entry.name)
        return entries

    def _scene(self, scene: written.Scene) -> KeptScene:
        traits = {trait: getattr(scene, trait) for trait in AS_WRITTEN}
        for trait in MENTIONED:
            traits[trait] = tuple(mention_of(one, self._thing_for(one)) for one in getattr(scene, trait))
        if known := self.scenes.get(fold(scene.identity)):
            kept = self.table.change(known, **traits)
        else:
            kept = self.table.add(KeptScene(**traits, parent=self.chapter.id, hidden=True))
        self.pictures.append((kept, scene.picture))
        if scene.plan or plan_of(self.table, kept.id):
            self.pictures.append((plan_for(self.table, kept), scene.plan))
        return kept

    def _thing_for(self, entry: Entry) -> Kept:
        return next(thing for other, thing in self.found if _are_one(entry, other))

    def _take(self, entry: Entry, scene: str) -> Kept:
        table, thing = self.table, self._member(_unmarked(entry), scene)
        entry = self._lettered_apart(entry, thing)
        plain = _unmarked(entry)
        if thing:
            del self.unclaimed[thing.id]
            self._update(thing, entry)
        elif isinstance(plain, written.Npc) and (thing := self._acquaintance(plain)):
            self._write(thing, entry, _additions(as_entry(table, thing), plain))
            self.told[KNOWN].append(thing.name)
        else:
            thing = create(table, entry)
            self.pictures.append((thing, entry.picture))
        enlist(table, self.chapter, thing, plain.identity)
        note(table, self.chapter, thing.id, key=plain.identity, loaded=checksums(plain))
        return thing

    def _lettered_apart(self, entry: Entry, own: Kept | None) -> Entry:
        """Two chapters may each have a `Creature K`. The later one takes the next free letter, and keeps it."""
        alias = re.fullmatch(r"(.+) [A-Z]\d?", entry.name)
        if not (alias and isinstance(entry, written.Npc) and entry.key and entry.sheet.true_name):
            return entry

        def is_free(name: str) -> bool:
            others = (one for one in npcs_called(self.table, name) if not own or one.id != own.id)
            return all(one.true_name == entry.sheet.true_name for one in others)

        kept = [own.name] if own and own.name.startswith(f"{alias[1]} ") else []
        names = chain(kept, [entry.name], lettered(alias[1], entry.sheet.true_name))
        return with_traits(entry, {"name": next(filter(is_free, names))})

    def _member(self, entry: Entry, scene: str) -> Kept | None:
        """Two scenes may each have a `Letter` of their own: then each keeps the one that it had."""
        alike = (one for one in self.unclaimed.values() if type(one) is KINDS[type(entry)])
        fitting = [one for one in alike if fold(self.chapter.cast[one.id].key) == fold(entry.identity)]
        rivals = (one.identity for one in self.read.scenes if any(_is_a_rival(it, entry) for it in _listed_by(one)))
        own, theirs = self._had(scene), {id for other in rivals if other != scene for id in self._had(other)}
        free = (one for one in fitting if one.id not in theirs)
        return next((one for one in fitting if one.id in own), next(free, None))

    def _had(self, scene: str) -> list[Id]:
        return mentioned_in(known) if (known := self.scenes.get(fold(scene))) else []

    def _acquaintance(self, npc: written.Npc) -> Person | None:
        """One whom the campaign has from elsewhere, and who is no mere namesake."""
        cast, key = self.table.fresh(self.chapter).cast, fold(npc.identity)
        others = (chapter for chapter in self.table.all(KeptChapter) if chapter.id != self.chapter.id)
        keyed = (id for chapter in others for id, member in chapter.cast.items() if fold(member.key) == key)
        by_key = [one for id in keyed if (one := self.table.find(Person, id))]
        for one in (*reversed(by_key), *npcs_called(self.table, npc.name)):
            is_free = not chapters_with(self.table, one.id)
            fits = is_free or one in by_key or not (npc.key or one.unmet)  # play may have given it this name
            if fits and one.id not in cast and _is_the_same(npc, one, is_free=is_free):
                return one
        return None

    def _update(self, thing: Kept, entry: Entry) -> None:
        """What was only ever this file's becomes what the file says. Of the rest, only what the file has changed."""
        table, plain = self.table, _unmarked(entry)
        if isinstance(thing, Person) and not thing.is_npc:
            return
        wanted = traits_of(plain)
        is_renamed = self.chapter.cast[thing.id].loaded.get("name") not in (None, checksum(plain.name))
        if isinstance(thing, Person) and not (thing.waiting or is_renamed) and stem(thing.name) == plain.name:
            wanted["name"] = thing.name  # its number tells it from a namesake at the table
        if thing.unmet and len(chapters_with(table, thing.id)) == 1:
            self._write(thing, entry, wanted, whole=True)
            return
        was = self.chapter.cast[thing.id].loaded or checksums(unplayed(table, self.chapter, thing.id))
        now = checksums(plain)
        written_traits = {trait: value for trait, value in wanted.items() if trait not in MARKS_OF_PLAY}
        self._write(thing, entry, {t: value for t, value in written_traits.items() if was.get(t) != now.get(t)})
        standing = traits_of(as_entry(table, table.fresh(thing)))
        if any(standing[trait] != value for trait, value in written_traits.items() if trait != "picture"):
            self.told[KEPT].append(thing.name)

    def _write(self, thing: Kept, entry: Entry, traits: dict[str, Any], *, whole: bool = False) -> None:
        table = self.table
        if "picture" in traits or (entry.picture and entry.picture == file_of(table, thing.id)):
            self.pictures.append((thing, entry.picture))
        standing = traits_of(as_entry(table, thing))
        thing = write_on(table, thing, traits)
        if not (isinstance(thing, Person) and isinstance(entry, written.Npc)):
            return
        if traits.get("possessions", standing["possessions"]) == standing["possessions"]:
            return
        if whole:
            for item in table.children(Item, thing.id):
                table.drop(item)
        # What it once carried may be in other hands by now.
        about = () if whole else (*table.all(Item), *table.children(Item, thing.id))
        carried = {fold(item.name): item for item in about if item.parent == thing.id}
        for marked, one in zip(entry.sheet.possessions, traits["possessions"], strict=True):
            if has := carried.get(fold(one.name)):
                table.change(has, **asdict(one))
            elif all(fold(item.name) != fold(one.name) for item in about):
                hand(table, thing, [marked])


def _listed_by(holder: written.Scene | written.Chapter) -> Iterator[Entry]:
    return (entry for trait in MENTIONED for entry in getattr(holder, trait))


def _are_one(one: Entry, other: Entry) -> bool:
    """In one file, an NPC is known by its identity alone. A thing or a handout must also read the same."""
    return _are_called_alike(one, other) and (isinstance(one, written.Npc) or traits_of(one) == traits_of(other))


def _is_a_rival(one: Entry, other: Entry) -> bool:
    return _are_called_alike(one, other) and not _are_one(_unmarked(one), other)


def _are_called_alike(one: Entry, other: Entry) -> bool:
    return type(one) is type(other) and folded(one.identity) == folded(other.identity)


def _is_the_same(npc: written.Npc, known: Character, *, is_free: bool) -> bool:
    """Whether an NPC of the same name or key is this one. `is_free`: no other chapter has it."""
    sheet, has_own_key = npc.sheet, bool(npc.key) and not re.fullmatch(rf"{re.escape(npc.name)} \d+", npc.key)
    agrees = sheet.skills in ({}, known.skills)
    if has_own_key and not is_free:
        return True
    if sheet.is_nameless or known.is_nameless:
        return is_free and agrees and not known.dead
    is_somebody = known.high_concept or known.true_name or (known.skills and not sheet.skills)
    tells_the_same = sheet.high_concept in ("", known.high_concept)
    return is_free or Role.MAIN in (sheet.role, known.role) or bool(is_somebody and agrees and tells_the_same)


def _additions(known: Entry, entry: Entry) -> dict[str, Any]:
    """What a second writing of an NPC says where the first is silent, and its notes."""
    has, blank = traits_of(known), blank_traits(entry)
    new = {trait: value for trait, value in traits_of(entry).items() if has[trait] == blank[trait] != value}
    if entry.notes not in known.notes:
        new["notes"] = with_notes(known.notes, entry.notes)
    return {trait: value for trait, value in new.items() if trait not in (*MARKS_OF_PLAY, "members", "role")}


def _contradicts(known: Entry, entry: Entry) -> bool:
    has, blank = traits_of(known), blank_traits(entry) | {"role": Role.SUPPORTING}
    return any(value not in (blank[t], has[t]) for t, value in traits_of(entry).items() if t not in ("notes", "name"))


def _unmarked(entry: Entry) -> Entry:
    """As the campaign keeps it."""

    def named(thing: Any) -> dict[str, str]:
        mark = read_any_mark(thing.name)
        return {"name": mark.text, "notes": with_notes(thing.notes, mark.notes)}

    if isinstance(entry, written.Npc):
        sheet, _ = unmarked_sheet(entry.sheet)
        carried = tuple(replace(one, **named(one)) for one in sheet.possessions)
        entry = replace(entry, sheet=replace(sheet, possessions=carried))
    return with_traits(entry, named(entry))
