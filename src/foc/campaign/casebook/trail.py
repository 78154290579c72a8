"""What each seat was there for: one pass over the log, which notes facts and who witnessed them. It is never stored.

A witness is a seat's id. An investigator witnesses their own scene, unless they are absent or dead. The screen
witnesses every scene in earshot, and the Keeper every scene, both just as the players in it do.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..clues import is_clue, knows
from ..earshot import is_unheard
from ..entries import Record
from ..events import MEMORABLE, Event
from ..seats import KEEPER, SCREEN
from ..sight import is_public
from ..things import Game, Handout, Id, Item, Person, Scene, Thing
from .facts import Fact, Look, Presence, Setting, Sighting, Telling, Wounding
from .memory import BOUNDARIES, F, Memory
from .stage import Stage
from .wounds import wound_changes


class _Gathering(NamedTuple):
    """A running scene, with whoever is at the table for it."""

    scene: Scene
    setting: Setting
    party: tuple[Id, ...]

    @property
    def witnesses(self) -> tuple[Id, ...]:
        return (*self.party, KEEPER.id) if self.scene.out_of_earshot else (*self.party, KEEPER.id, SCREEN.id)


class Trail:
    """It only grows, so a `Memory` of it can be read in any thread."""

    def __init__(self) -> None:
        self.latest = 0  # the last entry that it has followed
        self._stage = Stage()
        self._undone: frozenset[int] = frozenset()
        self._facts: defaultdict[Id, list[Fact]] = defaultdict(list)
        self._presences: defaultdict[Id, list[Presence]] = defaultdict(list)  # by witness and scene
        self._sightings: defaultdict[tuple[Id, Id], list[Sighting]] = defaultdict(list)  # by witness and thing
        self._tellings: list[Telling] = []  # each says for itself who may read it
        self._memories: dict[Id, Memory] = {}

    def memory(self, witness: Id) -> Memory:
        """The same one for as long as nothing is added or undone."""
        facts = self._facts[witness]
        known = self._memories.get(witness)
        if not (known and known.is_of(facts, self._tellings, self._undone)):
            known = self._memories[witness] = Memory(witness, facts, self._tellings, self._undone)
        return known

    def follow(self, records: Iterable[Record]) -> None:
        for record in records:
            entry, self.latest = record.entry, record.number
            if entry.is_undo:
                self._undone = self._undone.union(entry.undoes).difference(entry.restores)
            if changed := self._stage.follow(entry.effects):
                self._witness(changed, record)
            for event in entry.events:
                if event.code in MEMORABLE or event.code in BOUNDARIES:
                    self._tell(event, record)

    def _tell(self, event: Event, record: Record) -> None:
        self._tellings.append(Telling(record.number, event, record.entry.seat.character, self._stage.state.game.date))

    def _witness(self, changed: dict[Id, Thing | None], record: Record) -> None:
        stage, state = self._stage, self._stage.state
        things = (state.things.get(id) or old for id, old in changed.items())
        shown = (state.things.get(one.parent or "", one) if _is_a_detail(one) else one for one in things if one)
        subjects = sorted({one.id: one for one in shown}.values(), key=lambda one: (one.order, one.id))
        investigators = stage.investigators()
        gatherings = list(self._gatherings(investigators))
        has_moved = any(isinstance(one, Game | Scene) or _is_investigator(one) for one in subjects)
        for gathering in gatherings:
            is_new = has_moved and self._note_presence(gathering)
            for person in stage.within(Person, gathering.scene.id):
                is_due = is_new or record.entry.is_undo or any(one.id == person.id for one in subjects)
                if is_due and person.is_npc and not person.hidden:
                    self._note(gathering.witnesses, person.id, stage.look_of(person), gathering.setting)
        for subject in subjects:
            if isinstance(subject, Item | Handout) and subject.id in state.things:
                is_handed = not record.entry.is_undo and _hands(changed.get(subject.id, subject)) != _hands(subject)
                self._note_find(subject, investigators, gatherings, is_handed=is_handed)
                if is_handed and isinstance(subject, Item):
                    self._note_gift(subject, record.entry.seat.character)
            elif _is_investigator(subject) and not record.entry.is_undo:
                self._note_wounds(changed.get(subject.id), subject, investigators)

    def _gatherings(self, investigators: list[Person]) -> Iterator[_Gathering]:
        """With nobody at the table, the Keeper is only preparing."""
        present = [one for one in investigators if not one.absent]
        for id in dict.fromkeys(one.scene for one in present):
            if (scene := self._stage.state.find(Scene, id)) and scene.running:
                party = tuple(one.id for one in present if one.scene == id)
                yield _Gathering(scene, self._stage.setting(scene), party)

    def _last(self, facts: list[F]) -> F | None:
        """That stands."""
        return next((one for one in reversed(facts) if one.entry not in self._undone), None)

    def _note_presence(self, gathering: _Gathering) -> bool:
        """Whether it is news to anyone."""
        scene, game, is_news = gathering.scene, self._stage.state.game, False
        backdrop = self._stage.picture(scene.prepared) or self._stage.picture(scene.id)
        now = Presence(self.latest, gathering.setting, gathering.party, backdrop, game.date, game.time, scene.prepared)
        for witness in gathering.witnesses:
            # An investigator is in one scene at a time, so that coming back to one is news, to onlookers too.
            earlier = self._presences[witness if witness in gathering.party else f"{witness} {scene.id}"]
            last = self._last(earlier)
            was = last and (last.setting, last.party, last.backdrop)
            if (is_news and witness not in gathering.party) or was != (now.setting, now.party, now.backdrop):
                earlier.append(now)
                self._facts[witness].append(now)
                is_news = True
        return is_news or scene.out_of_earshot

    def _note(self, witnesses: Iterable[Id], id: Id, look: Look, setting: Setting | None) -> None:
        """Only what differs from the last that stands, so that an undo leaves nothing behind of its own."""
        now = Sighting(self.latest, id, look, setting)
        for witness in witnesses:
            earlier = self._sightings[witness, id]
            last = self._last(earlier)
            if not last or last.look != look or (look.kind == "person" and last.setting != setting):
                earlier.append(now)
                self._facts[witness].append(now)

    def _note_find(
        self, find: Item | Handout, investigators: list[Person], gatherings: list[_Gathering], *, is_handed: bool
    ) -> None:
        """Only what changes hands is found. A latecomer does not find what the party has because it is reworded."""
        stage, state = self._stage, self._stage.state
        settings = {who: gathering.setting for gathering in gatherings for who in gathering.party}
        if isinstance(find, Handout):
            knowers = [one.id for one in investigators if one.id in find.holders]
        elif is_clue(find) and not is_public(state, find):
            knowers = [one.id for one in investigators if knows(one.id, find)]
        else:
            scene = state.where(find)
            heard = (one for one in investigators if one.scene == scene or not is_unheard(state, find))
            knowers = [one.id for one in heard if is_public(state, find)]
            settings = {who: at for who, at in settings.items() if scene in (None, at.scene)}
        if not knowers:
            return
        where = next((settings[who] for who in knowers if who in settings), None)
        present = [who for gathering in gatherings for who in gathering.party]
        is_open = isinstance(find, Item) and is_public(state, find) and not is_unheard(state, find)
        is_shared = is_open or (len(present) > 1 and set(present) <= set(knowers))
        for witness in (*knowers, KEEPER.id, *([SCREEN.id] if is_shared else [])):
            if not (is_handed or self._last(self._sightings[witness, find.id])):
                continue
            if isinstance(find, Handout):
                look = Look("handout", find.name)
            else:
                reads = find.parent in (None, witness) or witness == KEEPER.id
                text, picture = (find.text, stage.picture(find.id)) if reads else ("", "")
                look = Look("clue" if is_clue(find) else "thing", find.name, text, picture, holder=find.parent)
            self._note([witness], find.id, look, settings.get(witness) if witness in knowers else where)

    def _note_gift(self, thing: Item, giver: Id | None) -> None:
        """Whoever hands a thing to an NPC knows who has it. The others are told only that it has left the party."""
        receiver = self._stage.state.find(Person, thing.parent)
        if giver and receiver and receiver.is_npc:
            last = self._last(self._sightings[giver, thing.id])
            look = last.look if last else Look("thing", thing.name)
            self._note([giver], thing.id, look._replace(holder=receiver.id), None)

    def _note_wounds(self, old: Thing | None, new: Thing, investigators: list[Person]) -> None:
        """As their card shows them: to all, unless they are out of earshot."""
        if not (isinstance(old, Person) and isinstance(new, Person)) or old.is_npc or new.hidden:
            return
        is_heard = not is_unheard(self._stage.state, new)
        hearers = [one.id for one in investigators if one.scene == new.scene or is_heard]
        for was, wound in wound_changes(old, new):
            for witness in {new.id, *hearers, KEEPER.id, *([SCREEN.id] if is_heard else [])}:
                self._facts[witness].append(Wounding(self.latest, new.id, wound, was))


def _hands(find: Thing | None) -> object:
    """All that settles who has it or knows of it."""
    if isinstance(find, Item):
        return find.hidden, find.parent, find.scene, find.known_by
    return find.holders if isinstance(find, Handout) else None


def _is_investigator(thing: Thing) -> bool:
    return isinstance(thing, Person) and not thing.is_npc


def _is_a_detail(thing: Thing) -> bool:
    """An aspect or a picture changes the look of what it is on."""
    return not isinstance(thing, Item | Handout | Person | Scene | Game)
