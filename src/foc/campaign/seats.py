"""Who is looking, and who is asking."""

from typing import Literal

from msgspec import Struct

from foc.rules.refusal import Refusal

from .things import Id


class Seat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The Keeper, the shared screen, or the player of one investigator."""

    role: Literal["keeper", "player", "screen"]
    character: Id | None = None

    @property
    def is_keeper(self) -> bool:
        return self.role == "keeper"

    @property
    def id(self) -> str:
        """`keeper`, `screen`, or the investigator's."""
        return self.character or self.role


KEEPER = Seat("keeper")
SCREEN = Seat("screen")


def player(character: Id) -> Seat:
    return Seat("player", character)


class Forbidden(Refusal):
    """Not this seat's to do."""
