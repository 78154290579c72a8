"""A seat's sight together with its language."""

from typing import Any

import msgspec

from foc.rules.words import Phrase, Translate

from ..events import Secret, worded
from ..seats import Seat
from ..sight import Sight
from ..state import State

# Wording is the larger part of building a view, and one view says nearly all that the last did.
_SAID: dict[tuple[bytes, Translate], str] = {}
_MOST_SAID = 10_000
_KEY = msgspec.msgpack.Encoder(
    enc_hook=lambda fact: [fact.template, fact.facts] if isinstance(fact, Phrase) else str(fact)
)


class Viewer(Sight):
    def __init__(self, state: State, seat: Seat, translate: Translate) -> None:
        super().__init__(state, seat)
        self.translate = translate
        self.is_keeper = seat.is_keeper

    def text(self, fact: Any) -> str:
        """A fact of an event, or a phrase, as this seat reads it."""
        if isinstance(fact, Secret):
            fact = fact.keeper if self.is_keeper else fact.others
        key = _KEY.encode(fact), self.translate
        if (text := _SAID.get(key)) is None:
            if len(_SAID) >= _MOST_SAID:
                _SAID.clear()
            said = worded(fact)
            text = _SAID[key] = said.say(self.translate) if isinstance(said, Phrase) else str(said)
        return text
