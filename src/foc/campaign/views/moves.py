"""The legal moves as a short menu: a line for each command, with like moves told together."""

from collections.abc import Hashable, Iterable, Iterator
from typing import TypeVar

from foc.rules.advancement import legal_moves, price
from foc.rules.character import Character
from foc.rules.house import HouseRules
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


def menu(who: Character, house: HouseRules) -> Iterator[Phrase]:
    moves = legal_moves(who, house)
    for pyramid in Pyramid:
        yield from _pyramid_lines(who, pyramid, [move for move in moves if getattr(move, "pyramid", None) is pyramid])
    if blanks := [_LINES[move.line] for move in moves if isinstance(move, Write)]:
        yield Phrase("set, for free: {lines:term or}", lines=blanks)
    if aspects := [Phrase("“{text}”", text=move.old) for move in moves if isinstance(move, Rename)]:
        yield Phrase("reword: {aspects:or}", aspects=aspects)
    for template, names in _grouped(_takings(who, moves, house)).items():
        yield Phrase(template, names=names)


def _pyramid_lines(who: Character, pyramid: Pyramid, moves: list[Move]) -> Iterator[Phrase]:
    ranks = pyramid.of(who)
    raises = _grouped((ranks.get(m.name, 0) + 1, m.name or _A_NEW_FIELD) for m in moves if isinstance(m, Raise))
    for rank, names in sorted(raises.items(), reverse=True):
        yield Phrase("raise to {rank:ladder}: {names:term or}", rank=rank, names=names)
    fills = _grouped((m.rank, m.name or _A_NEW_FIELD) for m in moves if isinstance(m, Fill))
    for rank, names in sorted(fills.items(), reverse=True):
        verb = "set" if pyramid is Pyramid.SKILLS else "field"
        yield Phrase("{verb} at {rank:ladder}, for free: {names:term or}", verb=verb, rank=rank, names=names)
    swaps = (sorted((m.one, m.other), key=lambda name: -ranks[name]) for m in moves if isinstance(m, Swap))
    for ones, others in _blocks(((higher, lower) for higher, lower in swaps), ranks):
        yield Phrase("swap: {ones:term or} with {others:term or}", ones=ones, others=others)
    for olds, news in _blocks(((m.old, m.new or _A_NEW_FIELD) for m in moves if isinstance(m, Replace)), ranks):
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
