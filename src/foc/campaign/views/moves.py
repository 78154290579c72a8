"""The legal moves as a short menu: a line for each command, with like moves told together."""

from collections.abc import Hashable, Iterable, Iterator
from typing import TypeVar

from msgspec import Struct

from foc.rules.advancement import legal_moves, price
from foc.rules.character import Character
from foc.rules.house import HouseRules
from foc.rules.ladder import Rank
from foc.rules.moves import Fill, Move, Pyramid, Raise, Rename, Replace, Swap, TakeSpeciality, TakeStunt, Write
from foc.rules.words import Phrase, translatable

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_A_NEW_FIELD = translatable("a new field")
_LINES = {
    "high_concept": translatable("high concept"),
    "trouble": translatable("trouble"),
    "aspects": translatable("aspect"),
    "native_language": translatable("native language"),
}


class PyramidMoves(Struct, frozen=True):
    """The moves in one pyramid, with like ones together and the best first."""

    raises: list[tuple[Rank, list[str]]]
    fills: list[tuple[Rank, list[str]]]
    swaps: list[tuple[list[str], tuple[str, ...]]]  # any of the first, with any of the second
    replacements: list[tuple[list[str], tuple[str, ...]]]


def in_pyramid(who: Character, pyramid: Pyramid, legal: Iterable[Move]) -> PyramidMoves:
    ranks, moves = pyramid.of(who), [move for move in legal if getattr(move, "pyramid", None) is pyramid]
    raises = _grouped((ranks.get(m.name, 0) + 1, m.name or _A_NEW_FIELD) for m in moves if isinstance(m, Raise))
    fills = _grouped((m.rank, m.name or _A_NEW_FIELD) for m in moves if isinstance(m, Fill))
    swaps = (sorted((m.one, m.other), key=lambda name: -ranks[name]) for m in moves if isinstance(m, Swap))
    return PyramidMoves(
        raises=sorted(raises.items(), reverse=True),
        fills=sorted(fills.items(), reverse=True),
        swaps=list(_blocks(((higher, lower) for higher, lower in swaps), ranks)),
        replacements=list(_blocks(((m.old, m.new or _A_NEW_FIELD) for m in moves if isinstance(m, Replace)), ranks)),
    )


def menu(who: Character, house: HouseRules) -> Iterator[Phrase]:
    moves = legal_moves(who, house)
    for pyramid in Pyramid:
        yield from _pyramid_lines(pyramid, in_pyramid(who, pyramid, moves))
    if blanks := [_LINES[move.line] for move in moves if isinstance(move, Write)]:
        yield Phrase("set, for free: {lines:term or}", lines=blanks)
    if aspects := [Phrase("“{text}”", text=move.old) for move in moves if isinstance(move, Rename)]:
        yield Phrase("reword: {aspects:or}", aspects=aspects)
    for template, names in _grouped(_takings(who, moves, house)).items():
        yield Phrase(template, names=names)


def _pyramid_lines(pyramid: Pyramid, moves: PyramidMoves) -> Iterator[Phrase]:
    for rank, names in moves.raises:
        yield Phrase("raise to {rank:ladder}: {names:term or}", rank=rank, names=names)
    for rank, names in moves.fills:
        verb = "set" if pyramid is Pyramid.SKILLS else "field"
        yield Phrase("{verb} at {rank:ladder}, for free: {names:term or}", verb=verb, rank=rank, names=names)
    for ones, others in moves.swaps:
        yield Phrase("swap: {ones:term or} with {others:term or}", ones=ones, others=others)
    for olds, news in moves.replacements:
        yield Phrase("replace: {olds:term or} with {news:term or}", olds=olds, news=news)


def _takings(who: Character, moves: list[Move], house: HouseRules) -> Iterator[tuple[str, str]]:
    """Each way to take a stunt or a speciality: its line, and what it adds to that line's list."""
    for move in moves:
        match move:
            case TakeStunt(instead_of="") if price(who, [move], house):
                yield translatable("stunt buy: one more, for a refresh"), ""
            case TakeStunt(instead_of=""):
                yield translatable("stunt add, for free: any stunt"), ""
            case TakeStunt():
                yield translatable("stunt buy: another --instead-of {names:or}"), move.instead_of
            case TakeSpeciality(instead_of="") if price(who, [move], house):
                yield translatable("speciality buy, for a refresh: in {names:term or}"), move.skill
            case TakeSpeciality(instead_of=""):
                yield translatable("speciality add, for free: in {names:term or}"), move.skill
            case TakeSpeciality():
                yield translatable("speciality buy: another --instead-of {names:or}"), move.instead_of


def _grouped(pairs: Iterable[tuple[K, V]]) -> dict[K, list[V]]:
    groups: dict[K, list[V]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def _blocks(pairs: Iterable[tuple[str, str]], ranks: dict[str, int]) -> Iterator[tuple[list[str], tuple[str, ...]]]:
    """Those that have the same partners, with those partners: the best first, and then by name."""
    in_order = sorted(pairs, key=lambda pair: [(-ranks.get(name, 0), name) for name in pair])
    alike = _grouped((tuple(partners), name) for name, partners in _grouped(in_order).items())
    return ((names, partners) for partners, names in alike.items())
