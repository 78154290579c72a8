"""The players' board, in the casebook and on the TV."""

from foc.web.live.visit import Visit

from ..site import Panels
from .parts import cards, foot, line, offers, question
from .pinboard import pinboard

__all__ = ["PARTS", "foot", "line", "pinboard"]

PARTS: Panels[Visit] = {"board": cards, "question": question, "pins": offers}
