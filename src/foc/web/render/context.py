"""All that a template is given: `page`, which is one context, and `seat`."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from msgspec import Struct

from foc.campaign.views.shapes import View


class Context(Struct, frozen=True, kw_only=True):
    """The data of one region. It holds values only, so that an equal context is sure to give the same HTML."""

    template: ClassVar[str]


# For a context that is too slow for the event loop. It is called in a thread, so it reads immutable values only.
Later = Callable[[], Context]
Regions = Mapping[str, Context | Later | None]


class Gone(LookupError):
    """What a page or a panel is about is not, or no longer, in this seat's view."""


class SeatContext(Struct, frozen=True, kw_only=True):
    role: str
    character: str | None = None
    dice: int = 3
    alive: bool = False
    sane: bool = False
    party: tuple[str, ...] = ()  # the investigators' names, which their short names must tell apart

    @classmethod
    def of(cls, view: View) -> "SeatContext":
        own = next((card for card in view.investigators if card.id == view.character), None)
        return cls(
            role=view.role,
            character=view.character,
            dice=int(view.house.get("dice", 3)),
            alive=own is not None,
            sane=own is not None and own.insane_days is None,
            party=tuple(card.name for card in view.investigators),
        )

    @property
    def is_keeper(self) -> bool:
        return self.role == "keeper"

    @property
    def is_screen(self) -> bool:
        return self.role == "screen"

    def plays(self, who: str | None) -> bool:
        """Whether it acts for a character. The Keeper acts for all, and for nobody: the NPCs' side."""
        return self.is_keeper or (self.sane and who == self.character)

    def keeps(self, who: str | None) -> bool:
        """Whether it may write on a sheet, which a player still does while their investigator is insane."""
        return self.is_keeper or (self.alive and who == self.character)
