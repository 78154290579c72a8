"""Spending what milestones have brought."""

from collections.abc import Mapping, Sequence

from foc.rules.advancement import advance, advancement_refusals, price, sheets_along
from foc.rules.moves import Currency, Fill, Move, Raise, Rename, Replace, Swap, TakeSpeciality, TakeStunt

from ..events import Part, event
from ..labels import quoted
from ..table import Table, part
from ..things import Person
from .sheets import revise

ADVANCED = event("sheet.advanced", "{who}: {move}.")
PAID = event("sheet.paid", "That takes {price:and}.")
_AMOUNTS = {
    Currency.SKILL_POINT: event("price.points", "{n:skill point|skill points}"),
    Currency.CHANGE: event("price.changes", "{n:minor change|minor changes}"),
    Currency.CAP_PASS: event("price.cap", "{n:step past the cap|steps past the cap}"),
    Currency.CONCEPT_RENAME: event("price.concept", "{n:new high concept|new high concepts}"),
    Currency.EXTREME_RENAME: event("price.extreme", "the renaming of an extreme consequence"),
    Currency.FATE_POINT: event("price.fate", "{n:fate point|fate points}"),
}
_RANKED = event("move.rank", "{name:term} at {rank:ladder}")
_SWAPPED = event("move.swap", "{one:term} and {other:term} trade ranks")
_REPLACED = event("move.replace", "{new:term} in place of {old:term}")
_STUNT = event("move.stunt", "the stunt {name:term}")
_SPECIALITY = event("move.speciality", "the {skill:term} speciality {name:term}")
_WRITTEN = event("move.write", "“{text}” fills a blank")


def spend_on(table: Table, person: Person, moves: Sequence[Move]) -> None:
    for move, sheet in zip(moves, sheets_along(person, moves, table.house), strict=False):
        if refusal := move.refusal(sheet):  # a move that makes no sense cannot be overridden
            raise refusal if refusal.allowed else refusal.typed("“moves” lists what can be done.")
        table.say_of(person, ADVANCED, move=described(sheet, move))
    table.obey(*advancement_refusals(person, moves, table.house))
    if cost := amounts(price(person, moves, table.house)):
        table.say_of(person, PAID, price=cost)
    revise(table, advance(person, moves, table.house))


def amounts(held: Mapping[Currency, int]) -> list[Part]:
    return [part(code, n=held[currency]) for currency, code in _AMOUNTS.items() if held.get(currency)]


def described(person: Person, move: Move) -> Part:
    match move:
        case Raise():
            return part(_RANKED, name=move.name, rank=move.pyramid.of(person).get(move.name, 0) + 1)
        case Fill():
            return part(_RANKED, name=move.name, rank=move.rank)
        case Swap():
            return part(_SWAPPED, one=move.one, other=move.other)
        case Rename():
            return part(_REPLACED, old=quoted(move.old), new=quoted(move.new))
        case Replace():
            return part(_REPLACED, old=move.old, new=move.new)
        case TakeStunt() | TakeSpeciality():
            name = move.stunt.name if isinstance(move, TakeStunt) else move.name
            if move.instead_of:
                return part(_REPLACED, old=move.instead_of, new=name)
            return (
                part(_STUNT, name=name)
                if isinstance(move, TakeStunt)
                else part(_SPECIALITY, skill=move.skill, name=name)
            )
    return part(_WRITTEN, text=move.text)
