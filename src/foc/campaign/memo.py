"""Work that is done again only where something that it read has changed.

The work is a tree of pieces, and each pass makes a new tree from the last. Whoever makes a pass says what has changed
since the last, and notes in `reads` whatever a piece reads: as members of a set, or as bits of a number.
"""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")
Reads = TypeVar("Reads", set[object], int)


class Piece(Struct):
    given: tuple[Any, ...]
    result: Any
    reads: Any  # with all that its parts read
    parts: "Pieces"


Pieces = dict[Hashable, Piece]


class Pass(Generic[Reads]):
    """The earlier tree is left as it was, so a pass that fails is simply thrown away."""

    def __init__(self, earlier: Pieces, changed: Reads) -> None:
        self._earlier = earlier
        self._changed: Reads = changed
        self.pieces: Pieces = {}
        self.reads: Reads = type(changed)()

    def piece(self, key: Hashable, make: Callable[..., T], reader: object, given: tuple[Any, ...]) -> T:
        """`make(reader, *given)`, which must read nothing else, and give the same for arguments that are equal.

        The key stands for `make`, and tells the piece from the others within the same piece.
        """
        kept = self._earlier.get(key)
        if kept is None or kept.reads & self._changed or kept.given != given:
            outer = self._earlier, self.pieces, self.reads
            self._earlier, self.pieces, self.reads = kept.parts if kept else {}, {}, type(self._changed)()
            made = make(reader, *given)
            # An equal result stays the same object, so that what is made from it is seen at a glance to stand.
            kept = Piece(given, kept.result if kept and kept.result == made else made, self.reads, self.pieces)
            self._earlier, self.pieces, self.reads = outer
        self.pieces[key] = kept
        self.reads |= kept.reads
        result: T = kept.result
        return result
