"""A seat's sight together with its language."""

from typing import Any

from foc.rules.words import Phrase, Translate

from ..events import Secret, worded
from ..seats import Seat
from ..sight import Sight
from ..state import State


class Viewer(Sight):
    def __init__(self, state: State, seat: Seat, translate: Translate) -> None:
        super().__init__(state, seat)
        self.translate = translate
        self.is_keeper = seat.is_keeper

    def text(self, fact: Any) -> str:
        """A fact of an event, or a phrase, as this seat reads it."""
        if isinstance(fact, Secret):
            fact = fact.keeper if self.is_keeper else fact.others
        said = worded(fact)
        return said.say(self.translate) if isinstance(said, Phrase) else str(said)
