"""One client's regions, and the facts of its visit that they were made from."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import count
from operator import attrgetter
from typing import Any

from foc.campaign.memo import Pass, Pieces
from foc.web.live.visit import Visit

from ..names import Names

_BITS = count()


class Fact:
    """Something that templates read, such as `view.conflict.next`."""

    __slots__ = ("bit", "read")

    def __init__(self, read: Callable[[Names], Any]) -> None:
        self.read, self.bit = read, 1 << next(_BITS)


def truth(value: Any) -> Any:
    return value and True


@cache
def fact(path: str, summary: Callable[[Any], Any] | None = None) -> Fact:
    """What asks only for a `summary`, such as whether there is a conflict, outlasts the changes within it."""
    read = attrgetter(path)
    return Fact((lambda names: summary(read(names))) if summary else read)


class Rendering(Pass[int]):
    def __init__(self, visit: Visit, pieces: Pieces, earlier: dict[Fact, Any]) -> None:
        self._names = names = Names(visit)
        self.facts: dict[Fact, Any] = {}
        changed = 0
        for one, was in earlier.items():
            try:
                now = self.facts[one] = one.read(names)
            except (AttributeError, TypeError):  # what it was a trait or the length of has gone
                changed |= one.bit
                continue
            if now is not was and now != was:
                changed |= one.bit
        super().__init__(pieces, changed)

    def ask(self, one: Fact) -> Any:
        self.reads |= one.bit
        try:
            return self.facts[one]
        except KeyError:
            return self.facts.setdefault(one, one.read(self._names))


Region = Callable[[Rendering], str]


class Page:
    def __init__(self) -> None:
        self._pieces: Pieces = {}
        self._facts: dict[Fact, Any] = {}

    def render(self, visit: Visit, regions: Mapping[str, Region]) -> dict[str, str]:
        now = Rendering(visit, self._pieces, self._facts)
        html = {name: now.piece(region, region, now, ()) for name, region in regions.items()}
        self._pieces, self._facts = now.pieces, now.facts
        return html
