"""What is done to a picture before it is kept."""

from enum import StrEnum

from msgspec import Struct

from foc.rules.boxes import Box


class Tone(StrEnum):
    PLAIN = "plain"
    SEPIA = "sepia"
    SILVER = "silver"


class Treatment(Struct, frozen=True, kw_only=True):
    crop: Box | None = None  # of the picture turned upright
    tone: Tone = Tone.PLAIN
    exact: bool = False  # no pixel may take anything from its neighbours, which can be a secret room's


AS_IT_IS, EXACTLY = Treatment(), Treatment(exact=True)
