"""One witness's trail at one moment, without what is undone. Each part is worked out when it is first asked for."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from sys import maxsize
from typing import TypeVar

from ..seats import KEEPER
from ..things import Id
from .facts import Fact, Presence, Setting, Sighting, Telling, Wounding
from .ids import place_id

F = TypeVar("F", bound=Fact)

_START, _END = BOUNDARIES = ("session.started", "session.ended")
_TIME_PASSED = "time.passed"


@dataclass(eq=False)
class RememberedStay:
    """A stay, in ids. The dicts are sets that keep their order."""

    arrival: Presence
    backdrop: str = ""
    party: dict[Id, None] = field(default_factory=dict)
    people: dict[Id, None] = field(default_factory=dict)
    found: dict[Id, None] = field(default_factory=dict)

    @property
    def setting(self) -> Setting:
        return self.arrival.setting


class Memory:
    """Its entry numbers are for ordering and counting. No seat but the Keeper's may be shown one."""

    def __init__(self, witness: Id, facts: list[Fact], tellings: list[Telling], undone: frozenset[int]) -> None:
        self.witness = witness
        self._facts, self._tellings, self._undone = facts, tellings, undone
        self._lengths = len(facts), len(tellings)

    def is_of(self, facts: list[Fact], tellings: list[Telling], undone: frozenset[int]) -> bool:
        return self._lengths == (len(facts), len(tellings)) and self._undone is undone

    def _standing(self, kind: type[F]) -> Iterator[F]:
        facts = islice(self._facts, self._lengths[0])
        return (fact for fact in facts if isinstance(fact, kind) and fact.entry not in self._undone)

    @cached_property
    def sightings(self) -> dict[Id, list[Sighting]]:
        """Of each person, thing, clue and handout. Both are oldest first."""
        found: dict[Id, list[Sighting]] = {}
        for fact in self._standing(Sighting):
            found.setdefault(fact.id, []).append(fact)
        return found

    @cached_property
    def woundings(self) -> list[Wounding]:
        return list(self._standing(Wounding))

    @cached_property
    def tellings(self) -> list[Telling]:
        """The memorable events that this seat may read, oldest first."""
        who, standing = self.witness, islice(self._tellings, self._lengths[1])
        return [
            one
            for one in standing
            if one.entry not in self._undone and (who == KEEPER.id or one.event.public or who in one.event.to)
        ]

    @cached_property
    def stays(self) -> list[RememberedStay]:
        """Oldest first. The time between two scenes is one only if something came of it."""
        stays: dict[Setting, RememberedStay] = {}
        for presence in self._standing(Presence):
            stay = stays.get(presence.setting) or stays.setdefault(presence.setting, RememberedStay(presence))
            stay.party |= dict.fromkeys(presence.party)
            stay.backdrop = presence.backdrop
        known: set[Id] = set()
        for seen in self._standing(Sighting):
            if seen.setting and (there := stays.get(seen.setting)):
                if seen.look.kind == "person":
                    there.people[seen.id] = None
                elif seen.id not in known:
                    there.found[seen.id] = None
            known.add(seen.id)
        downtimes = {told.entry for told in self.tellings if told.event.code == _TIME_PASSED}
        return list(_eventful(list(stays.values()), downtimes))

    @cached_property
    def arrivals(self) -> list[RememberedStay]:
        """Each time that someone came to a stay, or came back to it, with who was there just then."""
        eventful = {stay.setting for stay in self.stays}
        last: dict[Id, Setting] = {}
        found = []
        for now in self._standing(Presence):
            if now.setting in eventful and any(last.get(who) != now.setting for who in now.party):
                found.append(RememberedStay(now, party=dict.fromkeys(now.party)))
            last |= dict.fromkeys(now.party, now.setting)
        return found

    @cached_property
    def stays_with(self) -> dict[Id, list[RememberedStay]]:
        """By the id of each page."""
        found: dict[Id, list[RememberedStay]] = {}
        for stay in self.stays:
            for id in (place_id(stay.setting.place), *stay.party | stay.people | stay.found):
                found.setdefault(id, []).append(stay)
        return found

    def session_of(self, entry: int) -> int:
        """A game session runs to the next one's start, so it includes the downtime after it."""
        return bisect_right(self._starts, entry) - 1

    def entries_of(self, session: int) -> range:
        return range(*[*self._starts, maxsize][session : session + 2])

    @cached_property
    def ends(self) -> dict[int, int]:
        """The entry that ended each game session."""
        return self._boundaries(_END)

    @cached_property
    def _starts(self) -> list[int]:
        """One that was never started begins where the one before it ended."""
        started, starts = self._boundaries(_START), [0]
        for n in range(1, max((0, *started, *self.ends)) + 1):
            starts.append(started.get(n) or max(self.ends.get(n - 1, 0) + 1, starts[-1]))
        return starts

    def _boundaries(self, code: str) -> dict[int, int]:
        told = (one for one in islice(self._tellings, self._lengths[1]) if one.event.code == code)
        return {int(str(one.event.facts["n"])): one.entry for one in told if one.entry not in self._undone}


def _eventful(stays: list[RememberedStay], downtimes: set[int]) -> Iterator[RememberedStay]:
    """Between two scenes, nobody is met who is only left over from the one, or set out early for the other."""
    places = {stay.setting.place for stay in stays if stay.setting.name is not None} | {""}
    left_over: dict[Id, set[Id]] = {}
    for place, stay in enumerate(stays):
        scene = stay.setting.scene
        standing, left_over[scene] = left_over.get(scene, set()), set(stay.people)
        if stay.setting.name is None:
            after = (one for one in islice(stays, place + 1, None) if one.setting.scene == scene)
            started = next((one for one in after if one.setting.name is not None), None)
            stay.people = {id: None for id in stay.people if not (id in standing or (started and id in started.people))}
            is_preamble = started and stay.arrival.entry not in downtimes
            if not (stay.people or stay.found) and (is_preamble or stay.setting.place in places):
                continue
            places.add(stay.setting.place)
        yield stay
