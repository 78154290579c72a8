"""The players' board."""

from msgspec import Struct

from .placed import Id, Placed


class Pin(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A copy of what its pinner knew, so that it betrays no later change or removal."""

    page: Id  # of the casebook
    kind: str
    name: str
    picture: str = ""  # a person's portrait
    mob: bool = False

    @property
    def id(self) -> Id:
        """By which a line names it."""
        return self.page


class Question(Placed, frozen=True, kw_only=True, tag="question"):
    """Or a theory. It is the whole table's, whichever scene it was written in."""

    text: str
    by: str = ""  # a name; none if the Keeper wrote it
    asked_in: int = 0  # the game session
    pins: tuple[Pin, ...] = ()
    answered: bool = False
    answered_in: int = 0
    answer: str = ""
