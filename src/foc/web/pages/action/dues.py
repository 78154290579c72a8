"""A hit, landed or looming, as a card asks for it."""

from collections.abc import Sequence

from msgspec import Struct

from foc.campaign.views.shapes import Price, Way
from foc.rules.tracks import Severity


class Due(Struct, frozen=True, kw_only=True):
    id: str  # of the hit, or of the roll that will deal it
    price: Price
    payable: bool  # by this seat, and now
    leading: list[Way]  # the rest are in the panel

    @property
    def has_more(self) -> bool:
        """Other ways, or a wound to put into words."""
        return any(way.slots or way not in self.leading for way in self.price.ways or ())

    def paying(self, way: Way, words: object = "") -> dict[str, object]:
        """The arguments of “take”. The words go to the worst of the wounds."""
        wounds = [(slot, words if n == len(way.slots) else "") for n, slot in enumerate(way.slots, 1)]
        texts = {slot.value: [text for other, text in wounds if other is slot] for slot in way.slots}
        worded = {slot: each[0] if slot == Severity.EXTREME else each for slot, each in texts.items()}
        return {"who": self.price.who, "hit": self.id, "box": way.box or None, **worded}


def due(id: str, price: Price, *, payable: bool) -> Due:
    return Due(id=id, price=price, payable=payable and price.ways is not None, leading=_leading(price.ways or ()))


def _leading(ways: Sequence[Way]) -> list[Way]:
    """The cheapest, and the cheapest with no box."""
    lean = [way for way in ways if way.lean and Severity.EXTREME not in way.slots]
    boxless = [way for way in lean if not way.box]
    return lean[:1] + [way for way in boxless[:1] if way != lean[0]]
