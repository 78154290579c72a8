"""Spending what milestones have brought."""

from collections.abc import Sequence

from foc.rules.advancement import advance, advancement_refusals, price
from foc.rules.moves import Fill, Move, Raise, Rename, Replace, Swap, TakeSpeciality, TakeStunt

from ..events import Part, event
from ..table import Table, part
from ..things import Person
from .sheets import revise

ADVANCED = event("sheet.advanced", "{who}: {move}.", memorable=True)
PAID = event("sheet.paid", "That takes {n} × {currency:term}.")
_RANKED = event("move.rank", "{name:term} at {rank:ladder}")
_SWAPPED = event("move.swap", "{one:term} and {other:term} trade ranks")
_REPLACED = event("move.replace", "{new:term} in place of {old:term}")
_STUNT = event("move.stunt", "the stunt {name}")
_SPECIALITY = event("move.speciality", "the {skill:term} speciality {name}")
_WRITTEN = event("move.write", "“{text}”")


def spend_on(table: Table, person: Person, moves: Sequence[Move]) -> None:
    sheet = person
    for move in moves:
        if refusal := move.refusal(sheet):  # a move that makes no sense cannot be overridden
            raise refusal
        table.say_of(person, ADVANCED, move=described(sheet, move))
        sheet = move.made(sheet)
    table.obey(*advancement_refusals(person, moves, table.house))
    for currency, n in price(person, moves, table.house).items():
        table.say_of(person, PAID, n=n, currency=currency)
    revise(table, advance(person, moves, table.house))


def described(person: Person, move: Move) -> Part:
    match move:
        case Raise():
            return part(_RANKED, name=move.name or "…", rank=move.pyramid.of(person).get(move.name, 0) + 1)
        case Fill():
            return part(_RANKED, name=move.name or "…", rank=move.rank)
        case Swap():
            return part(_SWAPPED, one=move.one, other=move.other)
        case Replace() | Rename():
            return part(_REPLACED, old=move.old, new=move.new or "…")
        case TakeStunt() | TakeSpeciality():
            name = (move.stunt.name if isinstance(move, TakeStunt) else move.name) or "…"
            if move.instead_of:
                return part(_REPLACED, old=move.instead_of, new=name)
            return (
                part(_STUNT, name=name)
                if isinstance(move, TakeStunt)
                else part(_SPECIALITY, skill=move.skill, name=name)
            )
    return part(_WRITTEN, text=move.text or "…")
