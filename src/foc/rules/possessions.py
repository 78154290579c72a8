"""What can be carried and handed on: things, clues and tomes."""

from enum import StrEnum

from msgspec import Struct

from .ladder import Rank
from .spells import Spell


class PossessionKind(StrEnum):
    THING = "thing"
    CLUE = "clue"
    TOME = "tome"


class Possession(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    kind: PossessionKind = PossessionKind.THING
    text: str = ""
    notes: str = ""  # the Keeper's
    # A tome's:
    language: str = ""
    study_days: int = 0
    sanity_value: Rank | None = None
    mythos: int = 0
    spells: tuple[Spell, ...] = ()
