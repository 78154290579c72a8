"""The lines of a recap that one witness's memory gives. Each is a fact of the trail, put into words."""

from collections import Counter
from collections.abc import Collection, Iterator
from textwrap import shorten
from typing import NamedTuple

from foc.rules.words import Phrase, Translate

from ..clerk.debts import LOOSE_END
from ..clerk.hits import AFFLICTED, CHANGED, WOUNDED
from ..clues import is_known, knows
from ..entries import sentence
from ..events import CATALOGUE, Part, worded
from ..labels import quoted
from ..seats import KEEPER, SCREEN
from ..state import State
from ..things import Handout, Id, Item, Person
from .facts import Sighting, Wound, Wounding
from .ids import id_from, place_id, told_id
from .jottings import is_of_a_note, jottings
from .memory import BOUNDARIES, Memory
from .shapes import Topic

_TOMES = ("study.banked", "tome.read")
_COSTS = ("insanity.begun", "sanity.gone")
_GIST = 140  # characters of a description or a clue


class Recalled(NamedTuple):
    """Its id is the same for every witness."""

    entry: int
    topic: Topic
    id: Id
    text: str
    page: Id | None = None
    lead: str = ""


class Recollection:
    def __init__(self, state: State, memory: Memory, session: int, translate: Translate) -> None:
        self._state, self._memory, self._translate = state, memory, translate
        self._entries, self._end = memory.entries_of(session), memory.ends.get(session)
        self._reader = KEEPER if memory.witness == KEEPER.id else SCREEN
        self.stays = [stay for stay in memory.stays if stay.arrival.entry in self._entries]
        self._told = [told for told in memory.tellings if told.entry in self._entries]

    def lines(self) -> dict[Id, Recalled]:
        """What is said twice is one line, in the later words."""
        lines: dict[Id, Recalled] = {}
        for line in (*self._scenes(), *self._sightings(), *self._wounds(), *self._events(), *self._notes()):
            lines[line.id] = line._replace(entry=lines.get(line.id, line).entry)
        return lines

    def dates(self) -> tuple[str, ...]:
        dates = sorted({stay.arrival.date for stay in self.stays} - {""})
        return tuple(dict.fromkeys(dates[:1] + dates[-1:]))

    def _say(self, phrase: Phrase) -> str:
        return sentence(phrase.say(self._translate))

    def _scenes(self) -> Iterator[Recalled]:
        named = {stay.setting.place for stay in self.stays if stay.setting.name}
        for stay in self.stays:
            entry, name, place = stay.arrival.entry, stay.setting.name or "", stay.setting.place
            if name or (place and place not in named):
                text = " — ".join(dict.fromkeys(filter(None, (name, place))))
                if is_downtime := not name and entry > (self._end or entry):
                    text = Phrase("{place}, afterwards", place=place).say(self._translate)
                yield Recalled(entry, "scenes", id_from(name, place, is_downtime), text, place_id(place), name or place)

    def _sightings(self) -> Iterator[Recalled]:
        """By their present names. Whoever was met before is only named."""
        for id, sightings in self._memory.sightings.items():
            first, look = sightings[0], sightings[-1].look
            is_new = first.entry in self._entries
            gist = shorten(look.text, _GIST, placeholder="…") if is_new else ""
            is_named_by_it = gist.startswith(look.name.removesuffix("…"))  # as a clue from selected words is
            text = gist if is_named_by_it and look.kind == "clue" else ": ".join(filter(None, (look.name, gist)))
            if look.kind == "person":
                if met := self._meeting(id, sightings):
                    yield Recalled(met.entry, "people", id, text, id, look.name)
            elif is_new and self._is_a_find(first):
                yield Recalled(first.entry, "found", id, text, id, look.name)

    def _is_a_find(self, first: Sighting) -> bool:
        """Not a thing that others found elsewhere, nor a clue or a handout that the Keeper has taken back."""
        if first.look.kind == "thing":
            return bool(first.setting) or first.look.holder == self._memory.witness
        return _still_has(self._state, self._memory.witness, first.id)

    def _meeting(self, id: Id, sightings: list[Sighting]) -> Sighting | None:
        stays = self._memory.stays_with.get(id, ())
        seen = (one for one in sightings if one.entry in self._entries)
        return next((one for one in seen if any(stay.setting == one.setting for stay in stays)), None)

    def _wounds(self) -> Iterator[Recalled]:
        woundings = self._memory.woundings
        for place, taken in enumerate(woundings):
            if taken.entry in self._entries and not taken.was and (who := self._state.find(Person, taken.who)):
                wound = taken.wound._replace(text=_present_name(taken, woundings[place + 1 :]))
                text = self._say(_taking(who.name, wound))
                yield Recalled(taken.entry, "wounds", id_from(who.id, *taken.wound), text, who.id)

    def _events(self) -> Iterator[Recalled]:
        """A second fight is a second line. Repeats are counted for each audience, so its members get the same ids."""
        times = Counter[Id]()
        for told in self._told:
            event = told.event
            if event.code in _TOMES:
                id = id_from(event.facts["who"], event.facts["tome"])
                yield Recalled(told.entry, "tomes", id, self._say(event.phrase(self._reader)))
            elif event.code not in (*BOUNDARIES, LOOSE_END) and not is_of_a_note(event):
                topic: Topic = "wounds" if event.code in _COSTS else "events"
                id = told_id(event) if event.public else id_from(told_id(event), *event.to)
                times[id] += 1
                id = id_from(id, times[id]) if times[id] > 1 else id
                yield Recalled(told.entry, topic, id, self._say(event.phrase(self._reader)))

    def _notes(self) -> Iterator[Recalled]:
        for note in jottings(self._memory):
            if note.entry in self._entries and not note.is_passed:
                yield Recalled(note.entry, "notes", note.id, self._say(note.event.phrase(self._reader)), note.page)

    def left_loose(self) -> list[Part]:
        """The Keeper's loose ends, as they stood when an earlier game session ended."""
        told = (one.event for one in self._memory.tellings if one.entry == self._end and one.event.code == LOOSE_END)
        return [what for one in told if isinstance(what := one.facts["what"], Part)]


def no_longer_shared(state: State, shared: Memory, investigators: Collection[Memory]) -> set[Id]:
    """The clues and handouts that the whole table had, until the Keeper took them back from someone."""
    return {
        id
        for id, (first, *_) in shared.sightings.items()
        if first.look.kind in ("clue", "handout")
        for one in investigators
        if id in one.sightings and one.sightings[id][0].entry <= first.entry and not _still_has(state, one.witness, id)
    }


def _still_has(state: State, witness: Id, find: Id) -> bool:
    """Of a clue or a handout. The Keeper and the screen have it while anyone does."""
    thing, is_anyones = state.things.get(find), witness in (KEEPER.id, SCREEN.id)
    if isinstance(thing, Handout):
        return bool(thing.holders) if is_anyones else witness in thing.holders
    return isinstance(thing, Item) and (is_known(thing) if is_anyones else knows(witness, thing))


def _present_name(taken: Wounding, later: list[Wounding]) -> str:
    wound = taken.wound
    for one in (one for one in later if one.who == taken.who):
        if one.was == wound:
            wound = one.wound
        elif not one.was and one.wound == wound:  # it has healed, and another is in its slot
            break
    return wound.text


def _taking(who: str, wound: Wound) -> Phrase:
    code = {"sanity": AFFLICTED, "extreme": CHANGED}.get(wound.slot, WOUNDED)
    aspect = worded(quoted(wound.text)) if wound.text else Phrase("as yet unnamed")
    return Phrase(CATALOGUE[code], who=who, severity=wound.severity, aspect=aspect)
