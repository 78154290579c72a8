"""A chapter as it is proposed, for the Keeper to review beside its source.

It holds no text of its own: everything in it points at the document's blocks by their indexes. What the Keeper can
edit has a `key`, made of the source's words, so that an edit still fits when the source is read anew.
"""

from enum import StrEnum

from msgspec import Struct

from foc.coc import StatBlock
from foc.documents.model import Block, Document
from foc.prose.model import Sight
from foc.prose.tokens import standard_amount
from foc.rules import Rank
from foc.rules.possessions import Possession


class Use(StrEnum):
    SCENE = "scene"
    PLOT = "plot"  # the chapter's own notes


class Sort(StrEnum):
    MYTHOS = "mythos"
    SHOCK = "shock"


class Part(Struct, frozen=True, kw_only=True):
    """A run of blocks. The parts follow each other, and cover the document."""

    key: str  # that of its first block
    name: str  # the Keeper's
    start: int
    stop: int
    use: Use
    shown_as: str = ""  # to the players, who see no name until the Keeper gives one
    dropped: bool = False

    @property
    def blocks(self) -> range:
        return range(self.start, self.stop)


class Piece(Struct, frozen=True, kw_only=True, tag_field="is"):
    """Something picked out of the text. If it is dropped, its blocks stay in the notes where they stood."""

    key: str
    name: str  # which the players see once they are given it
    at: int  # where it stands, or else is first mentioned
    blocks: tuple[int, ...] = ()  # those that it takes out of the notes
    mentions: tuple[int, ...] = ()  # the blocks whose scenes it belongs in
    picture: int | None = None
    dropped: bool = False


class Member(Piece, frozen=True, kw_only=True, tag="npc"):
    """One of the cast."""

    known_as: str = ""  # to the players, if its name would spoil, as a creature's does
    figures: StatBlock | None = None
    entry: tuple[int, ...] = ()  # the blocks of its description and its figures, which become its notes
    sort: Sort | None = None  # of the loss for seeing it

    def costs(self, loss: "Loss") -> bool:
        """To see, in whatever language's dice."""
        own = self.figures and self.figures.sanity_loss
        return bool(own and standard_amount(own) == standard_amount(loss.printed))


class Paper(Piece, frozen=True, kw_only=True, tag="handout"):
    """A handout or a picture. Of its blocks, the players get only the `text`."""

    title: str = ""  # what the source calls it
    text: tuple[Block, ...] = ()
    has_label: bool = False  # as the first line of that text, which the players do not get


class Lore(Piece, frozen=True, kw_only=True, tag="tome"):
    """A tome, or a spell that is in no tome and that nobody knows."""

    possession: Possession


class Loss(Struct, frozen=True, kw_only=True):
    """A Sanity loss in the running text."""

    key: str
    at: int
    printed: str  # as in 1/1D6, with the source's own letter for dice
    value: Rank
    sentence: str
    sight: Sight
    sort: Sort | None = None  # Mythos, until the Keeper says
    dropped: bool = False


class Edit(Struct, frozen=True, tag_field="do"):
    key: str


class Merge(Edit, frozen=True, tag="merge"):
    """The part joins the one before it."""


class Split(Edit, frozen=True, tag="split"):
    """A new part begins at the block."""


class Rename(Edit, frozen=True, tag="rename"):
    """Of a part, a piece, or the chapter by the key `TITLE`."""

    name: str


class ShowAs(Edit, frozen=True, tag="show-as"):
    name: str


class Drop(Edit, frozen=True, tag="drop"):
    """A loss, a piece, or a part with the pieces that stand in it."""


class TakeBack(Edit, frozen=True, tag="take-back"):
    pass


class UseAs(Edit, frozen=True, tag="use-as"):
    use: Use


class SortAs(Edit, frozen=True, tag="sort-as"):
    """Of a loss, or of one of the cast."""

    sort: Sort


AnyEdit = Merge | Split | Rename | ShowAs | Drop | TakeBack | UseAs | SortAs
AnyPiece = Member | Paper | Lore

TITLE = "title"


class Proposal(Struct, frozen=True, kw_only=True):
    document: Document
    keys: tuple[str, ...]  # of its blocks
    title: str
    key: str  # of the chapter: the title that it was proposed under
    parts: tuple[Part, ...]
    pieces: tuple[AnyPiece, ...]
    losses: tuple[Loss, ...]
    horror_name: str  # in the source's language, and telling nothing
    edits: tuple[AnyEdit, ...] = ()  # those that made it what it is
    unfit: tuple[AnyEdit, ...] = ()  # earlier ones, of what this edition lacks
