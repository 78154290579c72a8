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


AS_IT_IS = Treatment()
