"""What was picked out of the source, what could not be read, and what is left out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import Struct

from foc.documents.model import Heading
from foc.rules import BadInput, Rank
from foc.rules.conversion import sanity_value
from foc.rules.possessions import Possession
from foc.scenarios.chapter import left_out, losses_in
from foc.scenarios.proposal import AnyPiece, Lore, Loss, Member, Paper, Part, Proposal, Sort, Use
from foc.scenarios.reading import Unread

LISTS = ("cast", "losses", "handouts", "tomes", "unread", "left")
_GIST = 140  # characters


class Row(Struct, frozen=True, kw_only=True):
    key: str
    name: str
    at: int
    dropped: bool
    scenes: tuple[int, ...]  # their numbers
    known_as: str | None = None  # to the players, if it is one of the cast
    title: str = ""  # what the source calls a handout, which its name withholds at first
    gist: str = ""
    picture: int | None = None
    is_doubtful: bool = False  # a name that is a guess, or a handout that is empty
    has_figures: bool = False
    tome: Possession | None = None


class LossRow(Struct, frozen=True, kw_only=True):
    key: str
    at: int
    printed: str
    value: Rank | None
    words: str
    sort: Sort | None
    dropped: bool
    is_creature: bool = False
    scenes: tuple[int, ...]


class Scrap(Struct, frozen=True, kw_only=True):
    words: str
    at: int | None = None
    kind: str = ""  # check, loss, figures or heading


class Lists(Struct, frozen=True, kw_only=True):
    cast: list[Row]
    losses: list[LossRow]
    handouts: list[Row]
    pictures: list[Row]
    tomes: list[Row]
    unread: list[Scrap]
    left: list[Scrap]
    furniture: list[str]


def scenes_in(proposal: Proposal) -> list[Part]:
    return [part for part in proposal.parts if part.use is Use.SCENE and not part.dropped]


def lists_of(proposal: Proposal, unread: Sequence[Unread]) -> Lists:
    scenes = scenes_in(proposal)
    blocks, cast = proposal.document.blocks, [one for one in proposal.pieces if isinstance(one, Member)]
    papers = [one for one in proposal.pieces if isinstance(one, Paper)]
    pictures = [one for one in papers if one.key.startswith("picture:")]
    first = {one.key: one.figures.name_in_doubt for one in cast if one.figures}
    rows = {one.key: _row(proposal, one, scenes) for one in proposal.pieces}
    return Lists(
        cast=[rows[one.key] for one in sorted(cast, key=lambda one: not first.get(one.key))],  # and stay there
        losses=sorted(_losses(proposal, cast, scenes), key=lambda row: (not row.scenes, row.at)),
        handouts=[rows[one.key] for one in papers if one not in pictures],
        pictures=[rows[one.key] for one in pictures],
        tomes=[rows[one.key] for one in proposal.pieces if isinstance(one, Lore)],
        unread=[
            *(Scrap(words=one.words, at=one.at, kind=one.kind) for one in unread),
            *(
                Scrap(words=f"{one.name}: {_gist(line)}", at=one.at, kind="figures")
                for one in cast
                for line in (one.figures.unread if one.figures and not one.dropped else ())
            ),
        ],
        left=[
            Scrap(words=_gist(blocks[at].text), at=at, kind="heading" if isinstance(blocks[at], Heading) else "")
            for at in left_out(proposal)
        ],
        furniture=list(dict.fromkeys(one.text for one in proposal.document.furniture if not one.text.isdecimal())),
    )


def _counted(proposal: Proposal) -> list[Loss]:
    """Those of the running text, but for any that only repeats a creature's."""
    return [loss for part in proposal.parts for loss in losses_in(proposal, part)]


def _numbers(scenes: Sequence[Part], blocks: Sequence[int]) -> tuple[int, ...]:
    return tuple(number for number, part in enumerate(scenes, 1) if any(at in part.blocks for at in blocks))


def _row(proposal: Proposal, piece: AnyPiece, scenes: Sequence[Part]) -> Row:
    figures = piece.figures if isinstance(piece, Member) else None
    gist, is_doubtful = "", False
    if figures:
        gist = figures.description
        is_doubtful = figures.name_in_doubt and all(edit.key != piece.key for edit in proposal.edits)
    elif isinstance(piece, Paper):
        gist = piece.title or " ".join(block.text for block in piece.text[:2])
        is_doubtful = not piece.text and piece.picture is None
    return Row(
        key=piece.key,
        name=piece.name,
        at=min(piece.blocks, default=piece.at),
        dropped=piece.dropped,
        scenes=_numbers(scenes, piece.mentions),
        known_as=piece.known_as if isinstance(piece, Member) else None,
        title=piece.title if isinstance(piece, Paper) else "",
        gist=_gist(gist),
        picture=piece.picture,
        is_doubtful=is_doubtful,
        has_figures=figures is not None,
        tome=piece.possession if isinstance(piece, Lore) else None,
    )


def _losses(proposal: Proposal, cast: Sequence[Member], scenes: Sequence[Part]) -> Iterator[LossRow]:
    for loss in _counted(proposal):
        yield LossRow(
            key=loss.key,
            at=loss.at,
            printed=loss.printed,
            value=loss.value,
            words=loss.sentence,
            sort=loss.sort,
            dropped=loss.dropped,
            scenes=_numbers(scenes, [loss.at]),
        )
    for one in cast:
        if one.figures and one.figures.sanity_loss and not one.dropped:
            yield LossRow(
                key=one.key,
                at=one.at,
                printed=one.figures.sanity_loss,
                value=_value_of(one.figures.sanity_loss),
                words=one.name,
                sort=one.sort,
                dropped=False,
                is_creature=True,
                scenes=_numbers(scenes, one.mentions),
            )


def _value_of(loss: str) -> Rank | None:
    with suppress(BadInput):  # a stat block's may be words
        return value.rank if (value := sanity_value(loss)) else None
    return None


def _gist(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _GIST else f"{text[:_GIST].rstrip()}…"
