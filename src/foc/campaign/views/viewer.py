"""A seat's sight together with its language. It notes what each piece of a view reads, so that pieces can be kept."""

from collections.abc import Callable
from functools import cached_property, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

import msgspec

from foc.rules.words import Phrase, Translate

from ..events import Secret, worded
from ..memo import Inquiry, Memo
from ..seats import KEEPER, SCREEN, Seat
from ..sight import Sight, seat_in
from ..state import State
from ..things import Id
from ..watched import Watched, answers_after

P = ParamSpec("P")
R = TypeVar("R")

# Wording is a large part of building a view, and one view says nearly all that the last did.
_SAID: dict[tuple[bytes, Translate], str] = {}
_MOST_SAID = 2_000
_KEY = msgspec.msgpack.Encoder(
    enc_hook=lambda fact: [fact.template, fact.facts] if isinstance(fact, Phrase) else str(fact)
)


class Viewer(Watched, Sight):
    """Each look-up is a question to the Keeper's sight, or to the one that all other seats share."""

    def __init__(self, state: State, seat: Seat, translate: Translate, memo: Memo) -> None:
        audience = KEEPER if seat.is_keeper else SCREEN
        if audience not in state.derived:
            answers = answers_after(memo.latest.get(audience), Sight(state, audience))
            state.derived[audience] = memo.latest[audience] = answers
        self.inquiry = Inquiry(state.derived[audience], memo)
        super().__init__(self.inquiry.ask)
        self.seat, self.is_keeper, self.translate = seat_in(state, seat), seat.is_keeper, translate
        self._as = partial(Viewer, state, translate=translate, memo=memo)

    def upon(self, *people: Id | None) -> "Viewer":
        """Who builds what concerns these people. A player who is not among them shares the screen's pieces.

        Not for use within a piece, which would not know what the other has read.
        """
        return self if self.seat.role != "player" or (self.seat.character or "") in people else self._onlooker

    @cached_property
    def _onlooker(self) -> "Viewer":
        return self._as(SCREEN)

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


def piece(make: Callable[Concatenate[Viewer, P], R]) -> Callable[Concatenate[Viewer, P], R]:
    """Keep what a function makes of a viewer and some things or ids, until something that it looked up changes."""

    @wraps(make)
    def kept(viewer: Viewer, *given: Any) -> Any:
        key = (make, viewer.seat, viewer.translate, *[getattr(one, "id", one) for one in given])
        return viewer.inquiry.piece(key, partial(make, viewer, *given), given)

    return cast(Callable[Concatenate[Viewer, P], R], kept)
