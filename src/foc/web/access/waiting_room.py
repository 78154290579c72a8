"""Devices at the door: those just seated, and those that wait for the Keeper's nod."""

import secrets
from dataclasses import dataclass, field
from time import monotonic

from foc.web.http.responses import Stale

FORGET_AFTER = 300.0  # seconds since the phone last asked


@dataclass
class Caller:
    seat: str
    token: str = ""  # once it is let in
    turned_away: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    heard: float = field(default_factory=monotonic)
    mark: str = field(default_factory=lambda: f"{secrets.randbelow(10_000):04}")  # a TV shows it, to be told apart


class WaitingRoom:
    def __init__(self, patience: float | None = None) -> None:
        self._patience = patience
        self.callers: dict[str, Caller] = {}  # by each phone's own random name, which nobody else learns

    @property
    def waiting(self) -> list[Caller]:
        return [caller for caller in self.callers.values() if not (caller.token or caller.turned_away)]

    def hear(self, phone: str) -> Caller | None:
        if caller := self.callers.get(phone):
            caller.heard = monotonic()
        return caller

    def make_room_for(self, device: str, seat: str, most: int) -> Caller:
        """A new caller. Past `most`, the one heard from longest ago is forgotten."""
        self.callers[device] = caller = Caller(seat)
        if len(self.callers) > most:
            del self.callers[min(self.callers, key=lambda other: self.callers[other].heard)]
        return caller

    def knocking(self, id: str) -> Caller:
        for caller in self.waiting:
            if caller.id == id:
                return caller
        raise Stale("stale", "That device is no longer waiting.")

    def forget_the_silent(self) -> bool:
        since = monotonic() - (self._patience or FORGET_AFTER)
        silent = [phone for phone, caller in self.callers.items() if caller.heard < since]
        for phone in silent:
            del self.callers[phone]
        return bool(silent)
